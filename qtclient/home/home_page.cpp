#include "qtclient/home/home_page.h"

#include <QDateTime>

#include "core/rules/registry.h"
#include "qtclient/home/game_tile.h"
#include "qtclient/profiles/avatar.h"
#include "ui/app/application.h"
#include "ui/app/background.h"
#include "ui/app/stored_words.h"

namespace ludo {
namespace {

constexpr int kLanPollMs = 250;
constexpr std::size_t kRowsMax = 40;

bool has_open_seat(const Announcement& table) {
  return !table.started && table.seats_taken < table.seats;
}

/// A lobby does not announce the match that it follows, so it is known by its host and its map.
bool carries_on(const Announcement& table, const SavedGame& saved) {
  const Header& header = saved.header;
  return saved.series && header.machines.size() > 1 && has_open_seat(table) && table.game == header.setup.game &&
         table.map_name == saved.series->to_come.front().name &&
         std::ranges::count(header.machines, table.host_name, &Machine::name) > 0;
}

}  // namespace

HomePage::HomePage(const Profile& profile, std::optional<std::uint32_t> bind, QSettings& settings)
    : profile_(profile),
      bind_(bind),
      address_(make_line_edit(tr("Address of a table"), "address", tr("Or an address, such as 192.168.1.20"))),
      lan_list_(new RowList(tr("No table yet. One that someone hosts shows up here by itself."))),
      saved_list_(new RowList(tr("A game that you leave waits for you here."))) {
  QWidget* const lan =
      make_panel({plain_label(tr("On the LAN"), "heading"), {named(lan_list_, "lan_games"), 1}, make_address_line()});
  QWidget* const saved =
      make_panel({plain_label(tr("Saved games"), "heading"), {named(saved_list_, "saved_games"), 1}});
  centre_page(*this, {1560, 820}, {make_header(), make_tiles(settings), {hbox({{lan, 1}, {saved, 1}}), 1}});

  setFocusProxy(findChild<GameTile*>());
  lan_timer_.setInterval(kLanPollMs);
  connect(&lan_timer_, &QTimer::timeout, this, &HomePage::poll_lan);
}

QLayout* HomePage::make_header() {
  QLineEdit* const name = make_line_edit(tr("Your name"), "player_name");
  name->setText(to_qt(profile_.name));
  name->setFixedWidth(140);
  QLabel* const caption = plain_label(tr("Your &name"), "muted");
  caption->setBuddy(name);
  connect(name, &QLineEdit::textEdited, this, [this, name] {
    if (const std::string typed = typed_line(*name, kNameBytesMax); check_name(typed)) emit renamed(typed);
  });
  connect(name, &QLineEdit::editingFinished, this, [this, name] { name->setText(to_qt(profile_.name)); });
  return hbox({make_drawing({42, 42}, draw_logo),
               {page_heading("Ludostep", tr("Play against bots, around one screen, or over the LAN")), 1},
               caption,
               name,
               make_profile_button(),
               make_button(tr("&My games"), "my_games", this, &HomePage::history_asked),
               make_button(tr("&Assignment…"), "assignment", this, &HomePage::assignment_asked)},
              10);
}

QPushButton* HomePage::make_profile_button() {
  QPushButton* const button = make_button(tr("P&rofiles"), "profiles", this, &HomePage::profiles_asked);
  const auto show_avatar = [this, button] {
    if (const Result<ProfileCard> card = read_card(profile_.folder)) button->setIcon(avatar_icon(card->details));
  };
  button->setIconSize({20, 16});
  show_avatar();
  connect(this, &HomePage::renamed, button, show_avatar, Qt::QueuedConnection);
  return button;
}

QLayout* HomePage::make_tiles(QSettings& settings) {
  QBoxLayout* const row = hbox({}, 10);
  for (const Game* const game : all_games()) {
    auto* const tile = new GameTile(*game, settings);
    connect(tile, &GameTile::learn_asked, this, [this, game] { emit learn_asked(*game); });
    connect(tile, &GameTile::play_asked, this, [this, game] { emit play_asked(*game); });
    connect(tile, &GameTile::set_up_asked, this, [this, game] { emit set_up_asked(*game); });
    connect(tile, &GameTile::host_asked, this, [this, game] { emit host_asked(*game); });
    row->addWidget(tile, 1);
  }
  row->addStretch();
  return row;
}

QLayout* HomePage::make_address_line() {
  QPushButton* const join = make_button(tr("Join"), "join_address");
  QPushButton* const watch = make_button(tr("Watch"), "watch_address");
  for (QPushButton* const button : {join, watch}) {
    button->setEnabled(false);
    connect(address_, &QLineEdit::textChanged, button,
            [button](const QString& text) { button->setEnabled(!text.trimmed().isEmpty()); });
    connect(button, &QPushButton::clicked, this, [this, spectate = button == watch] {
      emit address_used(address_->text());
      emit join_asked(address_->text().trimmed(), spectate);
    });
  }
  connect(address_, &QLineEdit::returnPressed, join, &QPushButton::click);
  return hbox({{address_, 1}, join, watch}, 6);
}

const Game& HomePage::game_in_focus() const {
  for (const GameTile* const tile : findChildren<GameTile*>()) {
    if (tile->isAncestorOf(focusWidget())) return tile->game();
  }
  return *all_games().front();
}

void HomePage::showEvent(QShowEvent* /*event*/) {
  finder_.emplace(bind_);
  lan_timer_.start();
  poll_lan();
  refresh_saved_games();
}

void HomePage::hideEvent(QHideEvent* /*event*/) {
  lan_timer_.stop();
  finder_.reset();
}

void HomePage::refresh_saved_games() {
  scanning_.run([profile = profile_] { return find_saved_games(profile, kRowsMax); },
                [this](const std::vector<SavedGame>& saved) {
                  saved_ = saved;
                  show_lists();
                });
}

void HomePage::poll_lan() {
  std::vector<FoundGame> found = finder_->poll();
  std::ranges::sort(
      found, {}, [](const FoundGame& game) { return std::pair(game.announcement.started, game.announcement.table); });
  if (found.size() > kRowsMax) found.resize(kRowsMax);
  if (found == found_) return;
  found_ = std::move(found);
  show_lists();
}

void HomePage::show_lists() {
  lan_list_->clear();
  for (const FoundGame& found : found_) lan_list_->add_row(lan_row(found));
  saved_list_->clear();
  for (const SavedGame& saved : saved_) saved_list_->add_row(saved_row(saved));
}

RowList::Row HomePage::lan_row(const FoundGame& found) {
  const Announcement& table = found.announcement;
  const QString address = to_qt(to_string(found.address));
  QStringList facts{table.started ? tr("Under way")
                                  : tr("%1 of %2 seats taken").arg(table.seats_taken).arg(table.seats)};
  if (table.has_password) facts << tr("Password");
  if (!table.map_name.empty()) facts << map_title(plain_line(table.map_name, kNameBytesMax));
  facts << address;
  const QString host = to_qt(plain_line(table.host_name, kNameBytesMax));
  RowList::Row row{tr("%1, hosted by %2").arg(game_title(table.game), host), facts.join(" · ")};

  const auto mine = std::ranges::find_if(
      saved_, [&](const SavedGame& saved) { return saved.took_part && saved.match == table.table; });
  if (mine != saved_.end()) {
    row.choices.push_back({tr("Rejoin"), "rejoin", [this, file = mine->file] { emit resume_asked(file); }});
  } else if (has_open_seat(table)) {
    row.choices.push_back({tr("Join"), "join", [this, address] { emit join_asked(address, false); }});
  }
  row.first_is_primary = !row.choices.empty();
  row.choices.push_back({tr("Watch"), "watch", [this, address] { emit join_asked(address, true); }});
  return row;
}

RowList::Row HomePage::saved_row(const SavedGame& saved) {
  const Header& header = saved.header;
  const bool shared = header.machines.size() > 1;
  const QString date = QLocale().toString(QDateTime::fromSecsSinceEpoch(header.date), tr("d MMM, HH:mm"));
  const QString place = saved.series
                            ? tr("After match %1 of %2").arg(saved.series->number()).arg(saved.series->length())
                            : tr("Step %1").arg(saved.steps);
  const QStringList facts{place, date, shared ? tr("On the LAN") : tr("On this computer")};
  const Notice::Choice resume{shared && !saved.series ? tr("Rejoin") : tr("Resume"), "resume",
                              [this, file = saved.file] { emit resume_asked(file); }};
  const Notice::Choice branch{tr("Play on"), "branch",
                              [this, file = saved.file, step = saved.steps] { emit branch_asked(file, step); }};
  const QString title = tr("%1: %2").arg(game_title(header.setup.game), name_list(header.seat_names()));
  RowList::Row row{
      title,
      facts.join(" · "),
      {saved.took_part ? resume : branch,
       {tr("Replay"), "replay", [this, file = saved.file] { emit watch_asked(file); }},
       {tr("Delete…"), "delete", [this, saved, title, date] { emit delete_asked(saved, title + " · " + date); }}},
      &saved == &saved_.front()};
  const auto open =
      std::ranges::find_if(found_, [&](const FoundGame& found) { return carries_on(found.announcement, saved); });
  if (open != found_.end()) {
    const QString address = to_qt(to_string(open->address));
    row.choices.front() = {tr("Join"), "join", [this, address] { emit join_asked(address, false); }};
    row.advice = tr("%1 has the table open.").arg(to_qt(open->announcement.host_name));
  } else if (shared && saved.series) {
    row.advice = tr("One player resumes, and the others join.");
  }
  return row;
}

}  // namespace ludo
