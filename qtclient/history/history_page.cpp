#include "qtclient/history/history_page.h"

#include <QDateTime>
#include <QDeadlineTimer>

#include "core/rules/registry.h"
#include "ui/app/background.h"

namespace ludo {
namespace {

constexpr int kMatchesPerPage = 50;
constexpr int kIndexingSliceMs = 1000;  // Then what is known so far is shown, and the program may end.

}  // namespace

HistoryPage::HistoryPage(Profile profile)
    : profile_(std::move(profile)),
      query_{.matches_max = kMatchesPerPage},
      game_(named(new QComboBox, "game_filter", tr("Game"))),
      matches_(new RowList(tr("Every game that you play or watch is kept here."))),
      by_game_(new TallyList(tr("Finish a game to see your wins."))),
      by_opponent_(new TallyList(tr("Nobody yet."))),
      state_(wrapped_label(tr("Reading your replays…"), "muted")),
      more_(make_button(tr("Show &more"), "more")) {
  game_->addItem(tr("All games"), QString());
  for (const Game* const game : all_games()) game_->addItem(game_title(game->name), to_qt(game->name));

  QLayout* const tallies =
      vbox({{make_panel({plain_label(tr("Wins by game"), "heading"), {named(by_game_, "by_game"), 1}}), 1},
            {make_panel({plain_label(tr("Against each opponent"), "heading"), {named(by_opponent_, "by_opponent"), 1}}),
             1}});
  centre_page(
      *this, {1240, 860},
      {hbox({{plain_label(tr("My games"), "title"), 1}, game_}),
       {hbox({{make_panel({named(matches_, "matches")}), 3}, {tallies, 2}}), 1},
       hbox({make_button(tr("&Back"), "back", this, &HistoryPage::left), {named(state_, "history_state"), 1}, more_})});
  more_->hide();
  setFocusProxy(game_);

  connect(game_, &QComboBox::currentIndexChanged, this, [this] {
    query_ = {game_->currentData().toString().toStdString(), kMatchesPerPage};
    refresh();
  });
  connect(more_, &QPushButton::clicked, this, [this] {
    query_.matches_max += kMatchesPerPage;
    refresh();
  });
  refresh();
}

void HistoryPage::refresh() {
  query_.out_of_time = [end = QDeadlineTimer(kIndexingSliceMs)] { return end.hasExpired(); };
  reading_.run([profile = profile_, query = query_] { return read_history(profile, query); },
               [this](const Result<History>& history) {
                 if (!history) return state_->setText(sentence(history.error().text()));
                 show_history(*history);
                 if (history->files_waiting > 0) refresh();
               });
}

void HistoryPage::show_history(const History& history) {
  matches_->clear();
  for (const PastMatch& match : history.matches) matches_->add_row(match_row(match));
  by_game_->set_tallies(history.by_game);
  by_opponent_->set_tallies(history.by_opponent);
  more_->setVisible(history.match_count > std::ssize(history.matches));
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

QString HistoryPage::result_words(const PastMatch& match) {
  if (!match.finished) return tr("Unfinished");
  if (!match.outcome) return match.took_part ? tr("Played by your bots") : tr("Watched");
  if (match.outcome != Outcome::loss) return match.outcome == Outcome::win ? tr("★ Won") : tr("Drawn");
  // The rules' own opponents take ranks too, so a rank may be beyond the last seat's.
  const bool placed = match.sides > 2 && match.rank > 1 && match.rank <= match.sides;
  return placed ? tr("Ranked %1 of %2").arg(match.rank).arg(match.sides) : tr("Lost");
}

RowList::Row HistoryPage::match_row(const PastMatch& match) {
  const QString date = QLocale().toString(QDateTime::fromSecsSinceEpoch(match.date), tr("d MMM yyyy, HH:mm"));
  QStringList facts{date};
  if (!match.allies.empty()) facts << tr("With %1").arg(name_list(match.allies));
  if (!match.others.empty()) {
    const QString names = name_list(match.others);
    facts << (match.outcome ? tr("Against %1").arg(names) : names);
  }
  RowList::Row row{game_title(match.game) + " · " + result_words(match), facts.join(" · ")};
  if (!match.finished && match.took_part) {
    row.choices.push_back({tr("Resume"), "resume", [this, file = match.file] { emit resume_asked(file); }});
    row.first_is_primary = true;
  }
  row.choices.push_back({tr("Watch"), "replay", [this, file = match.file] { emit watch_asked(file); }});
  return row;
}

}  // namespace ludo
