#include "qtclient/model/saved_games.h"

#include <QDateTime>

#include "profiles/own_keys.h"
#include "replays/format/frames.h"
#include "replays/format/verify.h"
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
    if (has_end_entry(file.filePath())) continue;
    const Verification checked = verify_file(to_path(file.filePath()));
    if (checked.verdict != Verdict::unfinished || !checked.state) continue;
    const Header& header = checked.state->header();
    games.push_back(
        {to_path(file.filePath()), header, match_id(header), checked.state->match().step(),
         std::ranges::any_of(keys, [&](const PublicKey& key) { return header.machine_with(key).has_value(); })});
  }
  return games;
}

}  // namespace ludo
