#include "qtclient/history/history_page.h"

#include <QDateTime>
#include <QDeadlineTimer>

#include "core/rules/registry.h"
#include "qtclient/model/background.h"

namespace ludo {
namespace {

constexpr int kMatchesPerHelping = 50;
constexpr int kIndexingSliceMs = 1000;  // Then what is known so far is shown, and the program may end.

}  // namespace

HistoryPage::HistoryPage(Profile profile)
    : profile_(std::move(profile)),
      query_{.matches_max = kMatchesPerHelping},
      game_(new QComboBox),
      matches_(new RowList(tr("Every game that you play or watch is kept here."))),
      by_game_(new TallyList(tr("Finish a game to see your wins."))),
      by_opponent_(new TallyList(tr("Nobody yet."))),
      state_(wrapped_label(tr("Reading your replays…"), "muted")),
      more_(make_button(tr("Show &more"), "more")) {
  matches_->setObjectName("matches");
  by_game_->setObjectName("by_game");
  by_opponent_->setObjectName("by_opponent");
  state_->setObjectName("history_state");
  game_->setObjectName("game_filter");
  game_->setAccessibleName(tr("Game"));
  game_->addItem(tr("All games"), QString());
  for (const Game* const game : all_games()) game_->addItem(game_title(game->name), to_qt(game->name));

  QVBoxLayout* const page = centred_page(*this, {1240, 860});
  auto* const heading = new QHBoxLayout;
  heading->addWidget(plain_label(tr("My games"), "title"), 1);
  heading->addWidget(game_);
  page->addLayout(heading);
  auto* const row = new QHBoxLayout;
  page->addLayout(row, 1);
  add_panel(*row, 3)->addWidget(matches_);
  auto* const side = new QVBoxLayout;
  row->addLayout(side, 2);
  add_panel(*side, 1, tr("Wins by game"))->addWidget(by_game_, 1);
  add_panel(*side, 1, tr("Against each opponent"))->addWidget(by_opponent_, 1);
  QPushButton* const back = make_button(tr("&Back"), "back");
  auto* const foot = new QHBoxLayout;
  foot->addWidget(back);
  foot->addWidget(state_, 1);
  foot->addWidget(more_);
  page->addLayout(foot);
  more_->hide();
  setFocusProxy(game_);

  connect(back, &QPushButton::clicked, this, &HistoryPage::left);
  connect(game_, &QComboBox::currentIndexChanged, this, [this] {
    query_ = {game_->currentData().toString().toStdString(), kMatchesPerHelping};
    refresh();
  });
  connect(more_, &QPushButton::clicked, this, [this] {
    query_.matches_max += kMatchesPerHelping;
    refresh();
  });
  refresh();
}

void HistoryPage::refresh() {
  query_.out_of_time = [end = QDeadlineTimer(kIndexingSliceMs)] { return end.hasExpired(); };
  in_background(
      this, [profile = profile_, query = query_] { return read_history(profile, query); },
      [this, reading = ++readings_](const Result<History>& history) {
        if (reading != readings_) return;
        if (!history) return state_->setText(sentence(history.error().text()));
        show_history(*history);
        if (history->files_waiting > 0) refresh();
      });
}

void HistoryPage::show_history(const History& history) {
  std::vector<RowList::Row> rows;
  rows.reserve(history.matches.size());
  for (const PastMatch& match : history.matches) rows.push_back(match_row(match));
  matches_->set_rows(rows);
  by_game_->set_tallies(history.by_game);
  by_opponent_->set_tallies(history.by_opponent);
  more_->setVisible(history.match_count > std::ssize(rows));
  state_->setText(state_words(history));
}

QString HistoryPage::state_words(const History& history) {
  QStringList facts{tr("Matches: %1").arg(history.match_count)};
  if (history.files_waiting > 0) facts << tr("Replays still to read: %1").arg(history.files_waiting);
  if (history.files_unusable > 0) facts << tr("Files left out, as they do not verify: %1").arg(history.files_unusable);
  if (history.storage == History::Storage::newer_schema) {
    facts << tr("A later Ludostep wrote the index, so it is left as it is.");
  } else if (history.storage == History::Storage::unwritable) {
    facts << tr("The index cannot be saved in your profile's folder.");
  }
  return facts.join(" · ");
}

QString HistoryPage::outcome_words(const PastMatch& match) {
  if (!match.finished) return tr("Unfinished");
  if (!match.fortune) return match.took_part ? tr("Played by your bots") : tr("Watched");
  switch (*match.fortune) {
    case Fortune::won:
      return tr("★ Won");
    case Fortune::drawn:
      return tr("Drawn");
    case Fortune::unopposed:
      return tr("Played alone");
    case Fortune::lost:
      break;
  }
  // The rules' own opponents take ranks too, so a rank may be beyond the last seat's.
  const bool placed = match.sides > 2 && match.rank <= match.sides;
  return placed ? tr("Ranked %1 of %2").arg(match.rank).arg(match.sides) : tr("Lost");
}

RowList::Row HistoryPage::match_row(const PastMatch& match) {
  const QString date = QLocale().toString(QDateTime::fromSecsSinceEpoch(match.date), tr("d MMM yyyy, HH:mm"));
  QStringList facts{date};
  if (!match.allies.empty()) facts << tr("With %1").arg(name_list(match.allies));
  if (!match.others.empty()) {
    const QString names = name_list(match.others);
    facts << (match.fortune ? tr("Against %1").arg(names) : names);
  }
  RowList::Row row{game_title(match.game) + " · " + outcome_words(match), facts.join(" · ")};
  if (!match.finished && match.took_part) {
    row.choices.push_back({tr("Resume"), "resume", [this, file = match.file] { emit resume_asked(file); }});
    row.first_choice = Emphasis::primary;
  }
  row.choices.push_back({tr("Watch"), "replay", [this, file = match.file] { emit watch_asked(file); }});
  return row;
}

}  // namespace ludo
