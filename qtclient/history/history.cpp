#include "qtclient/history/history.h"

#include <QFile>
#include <algorithm>

#include "qtclient/history/replay_index.h"
#include "qtclient/model/saved_games.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

/// One row for each match, from its longest file, with the player's seat and its result if there are any.
constexpr const char* kPlayedTable = R"(
  CREATE TEMP TABLE played AS
  WITH copies AS (
    SELECT *, row_number() OVER (PARTITION BY match_id ORDER BY finished DESC, steps DESC, file) AS copy FROM matches),
  seated AS (
    SELECT *, (SELECT min(seat) FROM seats s WHERE s.file = c.file AND is_owner AND key IN own_keys) AS seat
    FROM copies c WHERE copy = 1)
  SELECT * FROM seated LEFT JOIN results USING (file, seat))";

constexpr const char* kByGame = R"(
  SELECT game, '', '', sum(fortune = 'won'), sum(fortune = 'drawn'), sum(fortune = 'lost') FROM played
  WHERE fortune NOT NULL GROUP BY game ORDER BY count(*) DESC, game)";

/// An ally is no opponent. One with several seats in a match, such as a bot, counts once, by the best of them.
/// A seat that lost is behind any that did not, whatever its rank.
constexpr const char* kByOpponent = R"(
  SELECT '', name, key, sum(mine < theirs), sum(mine = theirs), sum(mine > theirs)
  FROM (SELECT s.player, p.rank + 100 * (p.fortune = 'lost') AS mine, min(r.rank + 100 * (r.fortune = 'lost')) AS theirs
        FROM played p JOIN results r ON r.file = p.file AND r.side <> p.side
                      JOIN seats s ON s.file = r.file AND s.seat = r.seat
        WHERE ? IN ('', game) GROUP BY p.file, s.player)
  JOIN players ON id = player GROUP BY player ORDER BY count(*) DESC, name LIMIT 100)";

std::string text_at(const QSqlQuery& row, int column) {
  return row.value(column).toString().toStdString();
}

std::vector<Tally> tallies_of(QSqlQuery row) {
  std::vector<Tally> tallies;
  while (row.next()) {
    tallies.push_back({text_at(row, 0), text_at(row, 1), text_at(row, 2), row.value(3).toInt(), row.value(4).toInt(),
                       row.value(5).toInt()});
  }
  return tallies;
}

std::optional<Outcome> stored_outcome(const std::string& name) {
  const auto* const found = std::ranges::find(kStoredOutcomes, name);
  if (found == kStoredOutcomes.end()) return std::nullopt;
  return static_cast<Outcome>(found - kStoredOutcomes.begin());
}

std::vector<PastMatch> latest_matches(Database& database, const Profile& profile, const QString& game, int count) {
  std::vector<PastMatch> matches;
  QSqlQuery row = database.run(
      "SELECT name, game, date, steps, finished, fortune, rank, file, seat, side,"
      " (SELECT count(DISTINCT side) FROM results r WHERE r.file = played.file)"
      " FROM played JOIN files ON id = file WHERE ? IN ('', game) ORDER BY date DESC, name DESC LIMIT ?",
      {game, count});
  while (row.next()) {
    PastMatch match{.file = profile.replays_folder() / text_at(row, 0),
                    .game = text_at(row, 1),
                    .date = row.value(2).toLongLong(),
                    .steps = row.value(3).toUInt(),
                    .finished = row.value(4).toBool(),
                    .outcome = stored_outcome(text_at(row, 5)),
                    .rank = row.value(6).toInt(),
                    .sides = row.value(10).toInt()};
    QSqlQuery seat = database.run(
        "SELECT name, seat IS ?, side = ?, key IN own_keys FROM seats LEFT JOIN results USING (file, seat)"
        " WHERE file = ? ORDER BY seat",
        {row.value(8), row.value(9), row.value(7)});
    while (seat.next()) {
      if (!seat.value(1).toBool()) (seat.value(2).toBool() ? match.allies : match.others).push_back(text_at(seat, 0));
      match.took_part = match.took_part || seat.value(3).toBool();
    }
    matches.push_back(std::move(match));
  }
  return matches;
}

/// Nothing if a later program wrote the index.
std::optional<History> history_in(const QString& file, const Profile& profile, const HistoryQuery& query) {
  Database database(file);
  if (!prepare_index(database)) return std::nullopt;
  History history;
  history.files_waiting = update_index(database, profile.replays_folder(), query.out_of_time);

  database.run("BEGIN");  // So that all that follows sees one state. It writes only temporary tables.
  database.run("CREATE TEMP TABLE own_keys (key TEXT PRIMARY KEY)");
  for (const PublicKey& key : keys_of(profile)) database.run("INSERT INTO own_keys VALUES (?)", {to_qt(to_hex(key))});
  database.run(kPlayedTable);
  const QString game = query.game.empty() ? QString("") : to_qt(query.game);  // A null string would bind as NULL.
  history.files_unusable =
      database.value("SELECT count(*) FROM files WHERE id NOT IN (SELECT file FROM matches)").toInt();
  history.match_count = database.value("SELECT count(*) FROM played WHERE ? IN ('', game)", {game}).toInt();
  history.matches = latest_matches(database, profile, game, query.matches_max);
  history.by_game = tallies_of(database.run(kByGame));
  history.by_opponent = tallies_of(database.run(kByOpponent, {game}));
  return history;
}

Result<History> history_in_memory(History::Storage why, const Profile& profile, const HistoryQuery& query) {
  try {
    History history = *history_in(Database::kInMemory, profile, {query.game, query.matches_max});
    history.storage = why;
    return history;
  } catch (const Database::Failure& failure) {
    return Error("your games cannot be listed: %1", failure.what());
  }
}

}  // namespace

Result<History> read_history(const Profile& profile, const HistoryQuery& query) {
  const QString file = to_qt(std::filesystem::absolute(history_file(profile)));
  // A second try also serves a client whose file another has just removed as damaged.
  for (int attempt = 0; attempt < 2; ++attempt) {
    try {
      if (const std::optional<History> history = history_in(file, profile, query)) return *history;
      return history_in_memory(History::Storage::newer_schema, profile, query);
    } catch (const Database::Failure& failure) {
      if (failure.damaged && QFile::remove(file)) QFile::remove(file + "-journal");
    }
  }
  return history_in_memory(History::Storage::unwritable, profile, query);
}

}  // namespace ludo
