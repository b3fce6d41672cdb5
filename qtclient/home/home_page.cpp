#include "qtclient/home/home_page.h"

#include <QDateTime>

#include "core/rules/registry.h"
#include "qtclient/home/game_tile.h"
#include "qtclient/model/background.h"
#include "qtclient/profiles/avatar.h"
#include "ui/app/application.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/marks.h"

namespace ludo {
namespace {

constexpr int kLanPollMs = 250;
constexpr std::size_t kRowsMax = 40;

}  // namespace

HomePage::HomePage(const Profile& profile, std::optional<std::uint32_t> bind)
    : profile_(profile),
      bind_(bind),
      address_(make_line_edit(tr("Address of a table"), "address", tr("Or an address, such as 192.168.1.20"))),
      lan_list_(new RowList(tr("No table yet. One that someone hosts shows up here by itself."))),
      saved_list_(new RowList(tr("A game that you leave waits for you here."))) {
  lan_list_->setObjectName("lan_games");
  saved_list_->setObjectName("saved_games");
  QVBoxLayout* const page = centred_page(*this, {1560, 820});
  page->addLayout(make_masthead());
  page->addLayout(make_tiles());
  auto* const lists = new QHBoxLayout;
  page->addLayout(lists, 1);
  QVBoxLayout* const lan = add_panel(*lists, 1, tr("On the LAN"));
  lan->addWidget(lan_list_, 1);
  lan->addLayout(make_address_line());
  add_panel(*lists, 1, tr("Saved games"))->addWidget(saved_list_, 1);

  setFocusProxy(findChild<GameTile*>());
  lan_timer_.setInterval(kLanPollMs);
  connect(&lan_timer_, &QTimer::timeout, this, &HomePage::poll_lan);
}

QLayout* HomePage::make_masthead() {
  auto* const row = new QHBoxLayout;
  row->setSpacing(10);
  row->addWidget(new Drawing({42, 42}, draw_logo));
  auto* const words = new QVBoxLayout;
  words->setSpacing(0);
  words->addWidget(new ElidedLabel("Ludostep", {.pixels = 22, .bold = true}));
  words->addWidget(
      new ElidedLabel(tr("Play against bots, around one screen, or over the LAN"), {.pixels = 12, .muted = true}));
  row->addLayout(words, 1);

  QLineEdit* const name = make_line_edit(tr("Your name"), "player_name");
  name->setText(to_qt(profile_.name));
  name->setFixedWidth(140);
  QLabel* const caption = plain_label(tr("Your &name"), "muted");
  caption->setBuddy(name);
  connect(name, &QLineEdit::textEdited, this, [this, name] {
    if (const std::string typed = typed_line(*name, kNameBytesMax); check_name(typed)) emit renamed(typed);
  });
  connect(name, &QLineEdit::editingFinished, this, [this, name] { name->setText(to_qt(profile_.name)); });
  QPushButton* const assignment = make_button(tr("&Assignment…"), "assignment");
  QPushButton* const history = make_button(tr("&My games"), "my_games");
  connect(assignment, &QPushButton::clicked, this, &HomePage::assignment_asked);
  connect(history, &QPushButton::clicked, this, &HomePage::history_asked);
  row->addWidget(caption);
  row->addWidget(name);
  row->addWidget(make_profile_button());
  row->addWidget(history);
  row->addWidget(assignment);
  return row;
}

QPushButton* HomePage::make_profile_button() {
  QPushButton* const button = make_button(tr("P&rofiles"), "profiles");
  const auto show_avatar = [this, button] {
    if (const Result<ProfileCard> card = read_card(profile_.folder)) button->setIcon(avatar_icon(card->details));
  };
  button->setIconSize({20, 16});
  show_avatar();
  connect(this, &HomePage::renamed, button, show_avatar, Qt::QueuedConnection);
  connect(button, &QPushButton::clicked, this, &HomePage::profiles_asked);
  return button;
}

QLayout* HomePage::make_tiles() {
  auto* const row = new QHBoxLayout;
  row->setSpacing(10);
  for (const Game* const game : all_games()) {
    auto* const tile = new GameTile(*game);
    connect(tile, &GameTile::play_asked, this, [this, game] { emit play_asked(*game); });
    connect(tile, &GameTile::host_asked, this, [this, game] { emit host_asked(*game); });
    row->addWidget(tile, 1);
  }
  row->addStretch();
  return row;
}

QLayout* HomePage::make_address_line() {
  QPushButton* const join = make_button(tr("Join"), "join_address");
  QPushButton* const watch = make_button(tr("Watch"), "watch_address");
  auto* const row = new QHBoxLayout;
  row->setSpacing(6);
  row->addWidget(address_, 1);
  for (QPushButton* const button : {join, watch}) {
    row->addWidget(button);
    button->setEnabled(false);
    connect(address_, &QLineEdit::textChanged, button,
            [button](const QString& text) { button->setEnabled(!text.trimmed().isEmpty()); });
    connect(button, &QPushButton::clicked, this, [this, spectate = button == watch] {
      emit address_used(address_->text());
      emit join_asked(address_->text().trimmed(), spectate);
    });
  }
  connect(address_, &QLineEdit::returnPressed, join, &QPushButton::click);
  return row;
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
  in_background(
      this, [profile = profile_] { return find_saved_games(profile, kRowsMax); },
      [this, scan = ++scans_](const std::vector<SavedGame>& saved) {
        if (scan != scans_) return;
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
  std::vector<RowList::Row> rows;
  rows.reserve(found_.size());
  for (const FoundGame& found : found_) rows.push_back(lan_row(found));
  lan_list_->set_rows(std::exchange(rows, {}));
  for (const SavedGame& saved : saved_) rows.push_back(saved_row(saved));
  saved_list_->set_rows(rows);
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
  } else if (!table.started && table.seats_taken < table.seats) {
    row.choices.push_back({tr("Join"), "join", [this, address] { emit join_asked(address, false); }});
  }
  if (!row.choices.empty()) row.first_choice = Emphasis::primary;
  row.choices.push_back({tr("Watch"), "watch", [this, address] { emit join_asked(address, true); }});
  return row;
}

RowList::Row HomePage::saved_row(const SavedGame& saved) {
  const Header& header = saved.header;
  const bool shared = header.machines.size() > 1;
  const QString date = QLocale().toString(QDateTime::fromSecsSinceEpoch(header.date), tr("d MMM, HH:mm"));
  const QStringList facts{tr("Step %1").arg(saved.steps), date, shared ? tr("On the LAN") : tr("On this computer")};
  const Notice::Choice resume{shared ? tr("Rejoin") : tr("Resume"), "resume",
                              [this, file = saved.file] { emit resume_asked(file); }};
  const Notice::Choice branch{tr("Play on"), "branch",
                              [this, file = saved.file, step = saved.steps] { emit branch_asked(file, step); }};
  return {tr("%1: %2").arg(game_title(header.setup.game), name_list(header.seat_names())),
          facts.join(" · "),
          {saved.took_part ? resume : branch,
           {tr("Replay"), "replay", [this, file = saved.file] { emit watch_asked(file); }}},
          &saved == &saved_.front() ? Emphasis::primary : Emphasis::plain};
}

}  // namespace ludo
