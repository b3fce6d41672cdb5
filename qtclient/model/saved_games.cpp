#include "qtclient/model/saved_games.h"

#include <QDateTime>
#include <QDir>

#include "net/node/saved_table.h"
#include "platform/files.h"
#include "profiles/own_keys.h"
#include "qtclient/model/plan_file.h"
#include "replays/format/frames.h"
#include "replays/format/verify.h"
#include "replays/sidecars/bot_log.h"
#include "replays/sidecars/desync_report.h"
#include "replays/sidecars/step_notes.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

bool has_end_entry(const QString& path) {
  Bytes last_frame;
  append_frame(last_frame, encode_entry(End()));
  QFile file(path);
  return file.open(QIODevice::ReadOnly) && file.size() > std::ssize(last_frame) &&
         file.seek(file.size() - std::ssize(last_frame)) && file.readAll().toStdString() == last_frame;
}

bool discard(const std::filesystem::path& file) {
  return !file_exists(file) || QFile::moveToTrash(to_qt(file)) || QFile::remove(to_qt(file));
}

std::vector<std::filesystem::path> files_beside(const SavedGame& game) {
  std::vector<std::filesystem::path> files{plans_path(game.file), step_notes_path(game.file)};
  for (const Seat seat : SeatSet::first(game.header.setup.seats)) files.push_back(bot_log_path(game.file, seat));
  for (const QFileInfo& file : QDir(to_qt(game.file.parent_path())).entryInfoList({"*.txt"}, QDir::Files)) {
    const std::optional<ReportedDesync> report = desync_of_report(to_path(file.filePath()));
    if (report && report->replay.stem() == game.file.stem()) files.push_back(to_path(file.filePath()));
  }
  return files;
}

}  // namespace

QFileInfoList replays_under(const std::filesystem::path& folder) {
  QFileInfoList files;
  if (const Result<std::vector<std::filesystem::path>> found = find_replays(std::array{folder.string()})) {
    for (const std::filesystem::path& file : *found) files << QFileInfo(to_qt(file));
  }
  return files;
}

std::vector<PublicKey> keys_of(const Profile& profile) {
  std::vector<PublicKey> keys;
  std::ranges::transform(own_keys(profile), std::back_inserter(keys), &Identity::key);
  return keys;
}

std::vector<SavedGame> find_saved_games(const Profile& profile, std::size_t count) {
  std::vector<SavedGame> games;
  const std::vector<PublicKey> keys = keys_of(profile);
  std::multimap<qint64, QFileInfo, std::greater<>> latest_first;
  for (const QFileInfo& file : replays_under(profile.replays_folder()))
    latest_first.emplace(file.lastModified().toMSecsSinceEpoch(), file);
  for (const auto& [time, file] : latest_first) {
    if (games.size() == count) break;
    if (has_end_entry(file.filePath())) {
      const Result<Header> ended = read_header(to_path(file.filePath()));
      if (const std::optional<Table> table = ended ? waiting_series(profile, *ended) : std::nullopt)
        games.push_back({to_path(file.filePath()), *ended, match_id(*ended), 0, true, table->series});
      continue;
    }
    const Verification checked = verify_file(to_path(file.filePath()));
    if (checked.verdict != Verdict::unfinished || !checked.state) continue;
    const Header& header = checked.state->header();
    games.push_back(
        {to_path(file.filePath()), header, match_id(header), checked.state->match().step(),
         std::ranges::any_of(keys, [&](const PublicKey& key) { return header.machine_with(key).has_value(); })});
  }
  return games;
}

Result<void> delete_saved_game(const Profile& profile, const SavedGame& game) {
  if (!game.series) {
    if (const QFileInfo file(to_qt(game.file)); file.isWritable()) LUDO_TRY(OutputFile::reopen(game.file, file.size()));
    if (!discard(game.file))
      return Error("%1 cannot be deleted: check that its folder can be written", game.file.string());
    for (const std::filesystem::path& file : files_beside(game)) discard(file);
  }
  QDir journals(to_qt(profile.folder / "journals"));
  for (const QString& name : journals.entryList({to_qt(to_string(game.match)) + "-*"}, QDir::Files))
    discard(to_path(journals.filePath(name)));
  return {};
}

}  // namespace ludo
