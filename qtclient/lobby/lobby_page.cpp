#include "qtclient/lobby/lobby_page.h"

#include "bots/runner/players.h"
#include "core/rules/registry.h"
#include "qtclient/model/match_request.h"
#include "qtclient/model/table_text.h"
#include "ui/app/stored_words.h"
#include "ui/app/thumbnail.h"

namespace ludo {
namespace {

QString rules_words(const Game& game, const Lobby& lobby) {
  const MatchSetup& setup = lobby.setup;
  QStringList facts;
  if (!setup.map_name.empty()) facts << LobbyPage::tr("Map: %1").arg(map_title(setup.map_name));
  for (const Option& option : setup.options) {
    const OptionSpec& spec = *std::ranges::find(game.options, option.key, &OptionSpec::key);
    facts << LobbyPage::tr("%1: %2").arg(display(spec.label), option_value_words(spec, plain_line(option.value, 60)));
  }
  if (setup.options.empty()) facts << LobbyPage::tr("The usual rules");
  if (!lobby.hints) facts << LobbyPage::tr("No hints");
  return facts.join(" · ");
}

}  // namespace

LobbyPage::LobbyPage(const Lobby& lobby, Place place, ChatBox& chat)
    : game_(**find_rules(lobby.setup)),
      place_(std::move(place)),
      lobby_(lobby),
      spectators_(wrapped_label({}, "muted")),
      resumed_(named(wrapped_label(tr("Only one player resumes a series. If someone else has resumed it too, press "
                                      "Leave, and join their table from the home screen."),
                                   "problem"),
                     "resumed")),
      state_(wrapped_label({}, "muted")),
      bots_(make_button(tr("Fill with &bots"), "fill")),
      go_(make_button(tr("&Start"), place_.rights.host ? "start" : "ready", {.primary = true})) {
  const Result<std::unique_ptr<AnyMatch>> match = game_.start(lobby.setup);
  real_time_ = match && (*match)->timing().tick_ms > 0;

  const QString title = display(game_.title);
  auto* const heading =
      new ElidedLabel(place_.rights.host ? title : tr("%1, hosted by %2").arg(title, to_qt(lobby.host.name)),
                      {.pixels = 22, .bold = true});
  QLabel* const where = wrapped_label(
      place_.addresses.isEmpty()
          ? display(game_.summary)
          : tr("Others find this table on their home screen, or join it at %1").arg(place_.addresses.join(", ")),
      "muted");
  where->setTextInteractionFlags(Qt::TextSelectableByMouse);
  centre_page(
      *this, {1240, 760},
      {vbox({heading, where}, 0), {hbox({{make_seats_panel(), 2}, {make_side_panel(chat), 1}}), 1}, make_buttons()});
  setFocusProxy(go_);
}

QWidget* LobbyPage::make_seats_panel() {
  auto* const list = new ScrollList(6);
  for (Seat seat = 0; seat < lobby_.setup.seats; ++seat) {
    rows_.push_back(new SeatRow(game_, seat, place_.rights,
                                [this, seat](const PlayerSpec& player) { return name_for(seat, player); }));
    list->add(rows_.back());
    connect(rows_.back(), &SeatRow::problem_changed, this, &LobbyPage::show_state);
    connect(rows_.back(), &SeatRow::chosen, this,
            [this, seat](const std::optional<SeatRequest>& occupant) { emit seat_chosen(seat, occupant); });
  }
  QLabel* const standing = named(wrapped_label(TableText::standing(lobby_.table, false)), "standing");
  QWidget* const panel = make_panel({plain_label(tr("Seats"), "heading"), standing, {list, 1}, resumed_, spectators_});
  if (standing->text().isEmpty()) standing->hide();
  return panel;
}

QWidget* LobbyPage::make_side_panel(ChatBox& chat) {
  auto* const picture = new ThumbnailView;
  picture->setFixedHeight(160);
  QString about = rules_words(game_, lobby_);
  if (place_.branch) {
    const auto& [parent, steps, deal] = *place_.branch->inheritance;
    picture->set_setup(place_.branch->setup, steps, deal);
    about += "\n" + tr("Plays on from step %1 of %2").arg(parent.steps).arg(to_qt(parent.file_name));
  } else {
    picture->set_setup(lobby_.setup);
  }
  QPushButton* const change = make_button(tr("&Change game, map or rules…"), "change", this, &LobbyPage::change_asked);
  if (!place_.may_change) change->hide();
  return make_panel({picture, named(wrapped_label(about), "rules"), secrecy_, change, {&chat, 1}, Stretch()});
}

QLayout* LobbyPage::make_buttons() {
  state_->setObjectName("lobby_state");
  state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  go_->setMinimumWidth(130);
  connect(go_, &QPushButton::clicked, this, [this] {
    if (place_.rights.host) {
      go_->setFocus();  // Whatever is being typed is taken first.
      emit start_asked();
    } else {
      emit ready_changed(!is_ready());
    }
  });
  connect(bots_, &QPushButton::clicked, this, [this] {
    for (Seat seat = 0; seat < lobby_.setup.seats; ++seat) {
      if (lobby_.seats[seat].occupant) continue;
      lobby_.seats[seat].occupant = SeatRequest{name_for(seat, place_.level), place_.level};
      emit seat_chosen(seat, lobby_.seats[seat].occupant);
    }
  });
  QPushButton* const review = make_button(tr("R&eview the last match"), "review_last", this, &LobbyPage::review_asked);
  if (!place_.may_review) review->hide();
  return hbox({make_button(tr("&Leave"), "leave", this, &LobbyPage::left),
               make_button(tr("How to play"), "guide", this, &LobbyPage::guide_asked),
               review,
               {state_, 1},
               bots_,
               go_});
}

std::string LobbyPage::name_for(Seat seat, const PlayerSpec& player) const {
  std::vector<std::string> taken;
  for (std::size_t other = 0; other < lobby_.seats.size(); ++other) {
    if (other != seat && lobby_.seats[other].occupant) taken.push_back(lobby_.seats[other].occupant->name);
  }
  if (player.is_bot()) return bot_name(taken);
  if (!player.is_human()) return unused_name(default_name(player), taken);
  const bool seated = std::ranges::find(taken, place_.player_name) != taken.end();
  return unused_name(seated ? tr("Guest").toStdString() : place_.player_name, taken);
}

bool LobbyPage::is_ready() const {
  return TableText::wants_next(lobby_, own_key_);
}

void LobbyPage::show_lobby(const Lobby& lobby, const PublicKey& own_key) {
  lobby_ = lobby;
  own_key_ = own_key;
  for (Seat seat = 0; seat < lobby_.setup.seats; ++seat) {
    rows_[seat]->show_seat(lobby.seats[seat], own_seats().contains(seat));
  }
  const Text secrecy = lobby.secrecy_line();
  secrecy_->setText(display(secrecy));
  secrecy_->setToolTip(lobby.face_down()
                           ? tr("No computer can read another's cards or orders early, or foresee the dice.")
                           : tr("Every computer can work out every hand and roll."));
  secrecy_->setVisible(place_.rights.lan && !secrecy.empty());
  spectators_->setVisible(!lobby.spectators.empty());
  spectators_->setText(tr("Watching: %1").arg(name_list(lobby.spectators)));
  show_state();
}

void LobbyPage::show_known(const KnownPlayers& known) {
  for (Seat seat = 0; seat < lobby_.setup.seats; ++seat) {
    rows_[seat]->known_badge().show_seat(lobby_.seats[seat], own_seats().contains(seat), known);
  }
}

QString LobbyPage::waiting_words() const {
  const std::size_t open = lobby_.open_seats();
  if (!place_.rights.host && !own_seats().empty() && !is_ready()) return tr("Say when you are ready.");
  if (open > 0) return open == 1 ? tr("Waiting for one more player.") : tr("Waiting for %1 more players.").arg(open);
  std::vector<std::string> unready;
  for (const LobbySeat& seat : lobby_.seats) {
    if (!seat.ready) unready.push_back(seat.occupant->name);
  }
  if (!unready.empty()) return tr("Not ready yet: %1").arg(name_list(unready));
  return place_.rights.host ? tr("Everyone is ready.") : tr("Waiting for %1 to start.").arg(to_qt(lobby_.host.name));
}

void LobbyPage::show_state() {
  QString problem;
  for (const SeatRow* const row : rows_) {
    if (problem.isEmpty()) problem = row->problem();
  }
  int people = 0;
  for (const Seat seat : own_seats()) people += lobby_.seats[seat].occupant->player.is_human() ? 1 : 0;
  if (real_time_ && people > 1) problem = tr("In real time, each person needs a computer of their own.");
  state_->setText(problem.isEmpty() ? waiting_words() : problem);

  resumed_->setVisible(place_.resumes_series && place_.rights.lan && lobby_.open_seats() > 0);
  bots_->setVisible(place_.rights.host && lobby_.open_seats() > 0);
  if (place_.rights.host) return go_->setEnabled(problem.isEmpty() && lobby_.can_start());
  go_->setVisible(!own_seats().empty());
  go_->setEnabled(problem.isEmpty() || is_ready());
  go_->setText(is_ready() ? tr("Not &ready") : tr("I am &ready"));
  set_role(*go_, "primary", !is_ready());
}

}  // namespace ludo
