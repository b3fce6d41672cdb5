#include "qtclient/history/replay_index.h"

#include <QDateTime>

#include "net/node/build_info.h"
#include "qtclient/model/saved_games.h"
#include "replays/format/keys.h"
#include "replays/format/verify.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr std::size_t kFilesPerTransaction = 200;

constexpr std::array kIndexTables{
    "CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL)",
    "CREATE TABLE players (id INTEGER PRIMARY KEY, key TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (key, name))",
    "CREATE TABLE matches (file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE, match_id TEXT NOT NULL,"
    " game TEXT NOT NULL, date INTEGER NOT NULL, steps INTEGER NOT NULL, finished INTEGER NOT NULL)",
    "CREATE TABLE seats (file INTEGER REFERENCES matches ON DELETE CASCADE, seat INTEGER, name TEXT NOT NULL,"
    " player INTEGER NOT NULL REFERENCES players, key TEXT NOT NULL, is_owner INTEGER NOT NULL,"
    " PRIMARY KEY (file, seat))",
    "CREATE TABLE results (file INTEGER REFERENCES matches ON DELETE CASCADE, seat INTEGER, rank INTEGER NOT NULL,"
    " score INTEGER, fortune TEXT NOT NULL, side INTEGER NOT NULL, PRIMARY KEY (file, seat))"};

struct IndexedFile {
  QString name;
  QString stamp;
  std::optional<MatchState> state;  // Nothing if it cannot be trusted.
};

/// Another build may be able to play a file that this one cannot.
QString stamp_of(const QFileInfo& file) {
  static const QString build = to_qt(to_string(hash_bytes(build_description())));
  return QString("%1 %2 %3").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()).arg(build);
}

/// Among the people at one machine, the one with the machine's name, or else the first.
bool is_owners_seat(const Header& header, Seat seat) {
  const MachineId machine = header.seats[seat].machine;
  std::optional<Seat> owner;
  for (const Seat other : header.seats_of(machine)) {
    const SeatInfo& info = header.seats[other];
    if (info.player.is_human() && (!owner || info.name == header.machines[machine].name)) owner = other;
  }
  return owner == seat;
}

/// A built-in bot is the same opponent on any machine and under any name.
QVariant player_id(Database& database, const SeatInfo& info, const QString& key) {
  const QVariantList who =
      info.player.is_bot() ? QVariantList{QString(""), to_qt(info.player.text())} : QVariantList{key, to_qt(info.name)};
  database.run("INSERT OR IGNORE INTO players (key, name) VALUES (?, ?)", who);
  return database.value("SELECT id FROM players WHERE key = ? AND name = ?", who);
}

/// A side goes by its lowest seat.
void store_results(Database& database, const QVariant& file, const MatchState& state) {
  const std::vector<Standing> standings = state.standings();
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    const Standing& standing = standings[seat];
    database.run(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
        {file, int{seat}, standing.rank, standing.score ? QVariant(qint64{*standing.score}) : QVariant(),
         kStoredOutcomes.at(static_cast<std::size_t>(*standing.outcome)), int{side_of(standings, seat).front()}});
  }
}

void store_file(Database& database, const IndexedFile& file) {
  database.run("DELETE FROM files WHERE name = ?", {file.name});
  const QVariant id = database.run("INSERT INTO files VALUES (NULL, ?, ?)", {file.name, file.stamp}).lastInsertId();
  if (!file.state) return;
  const Header& header = file.state->header();
  const bool finished = file.state->ended();
  database.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?)",
               {id, to_qt(to_string(match_id(header))), to_qt(header.setup.game), qint64{header.date},
                file.state->match().step(), finished});
  for (Seat seat = 0; seat < header.setup.seats; ++seat) {
    const SeatInfo& info = header.seats[seat];
    const QString key = to_qt(to_hex(header.machines[info.machine].key));
    database.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                 {id, int{seat}, to_qt(info.name), player_id(database, info, key), key, is_owners_seat(header, seat)});
  }
  if (finished) store_results(database, id, *file.state);
}

/// The replays have been played before the write lock is taken, so that another client waits little.
void store_files(Database& database, const std::vector<IndexedFile>& files, const QStringList& gone = {}) {
  if (files.empty() && gone.isEmpty()) return;
  database.run("BEGIN IMMEDIATE");
  for (const QString& name : gone) database.run("DELETE FROM files WHERE name = ?", {name});
  for (const IndexedFile& file : files) store_file(database, file);
  database.run("COMMIT");
}

}  // namespace

bool prepare_index(Database& database) {
  const auto version = [&] { return database.value("PRAGMA user_version").toInt(); };
  if (version() > kHistorySchema) return false;
  if (database.value("PRAGMA quick_check(1)") != "ok") throw Database::Failure("the index is damaged");
  database.run("PRAGMA foreign_keys = ON");
  if (version() == 0) {
    database.run("BEGIN IMMEDIATE");
    if (version() == 0) {  // Another client may have got there first.
      for (const char* const table : kIndexTables) database.run(table);
      database.run(QString("PRAGMA user_version = %1").arg(kHistorySchema));
    }
    database.run("COMMIT");
  }
  if (version() < kHistorySchema) throw Database::Failure("the index has an older schema");
  return version() == kHistorySchema;
}

int update_index(Database& database, const std::filesystem::path& folder, const std::function<bool()>& out_of_time) {
  QHash<QString, QString> stamps;
  for (QSqlQuery row = database.run("SELECT name, stamp FROM files"); row.next();) {
    stamps.insert(row.value(0).toString(), row.value(1).toString());
  }
  std::vector<IndexedFile> waiting;
  for (const QFileInfo& file : replays_under(folder)) {
    IndexedFile found{to_qt(to_path(file.filePath()).lexically_relative(folder)), stamp_of(file)};
    if (stamps.take(found.name) != found.stamp) waiting.push_back(std::move(found));
  }
  std::ranges::sort(waiting, {}, &IndexedFile::name);  // Names start with the date, and the last is read first.

  std::vector<IndexedFile> batch;
  while (!waiting.empty()) {
    batch.push_back(std::move(waiting.back()));
    waiting.pop_back();
    Verification checked = verify_file(folder / to_path(batch.back().name));
    if (checked.verdict == Verdict::valid || checked.verdict == Verdict::unfinished) {
      batch.back().state = std::move(checked.state);
    }
    if (out_of_time()) break;
    if (batch.size() == kFilesPerTransaction) store_files(database, std::exchange(batch, {}));
  }
  store_files(database, batch, stamps.keys());
  return static_cast<int>(waiting.size());
}

}  // namespace ludo
