#include "qtclient/model/saved_games.h"

#include <QDir>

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

/// A second copy of the program on one profile plays with a key derived from the profile's.
bool has_key_of(const Header& header, const Identity& identity) {
  constexpr int kCopiesTried = 8;
  for (int copy = 0; copy < kCopiesTried; ++copy) {
    if (header.machine_with((copy == 0 ? identity : identity.derive(copy)).key())) return true;
  }
  return false;
}

}  // namespace

std::vector<SavedGame> find_saved_games(const Profile& profile, std::size_t count) {
  std::vector<SavedGame> games;
  const QDir folder(to_qt(profile.replays_folder()));
  for (const QFileInfo& file : folder.entryInfoList({"*.replay"}, QDir::Files, QDir::Time)) {
    if (games.size() == count) break;
    if (has_end_entry(file.filePath())) continue;
    const Verification checked = verify_file(to_path(file.filePath()));
    if (checked.verdict != Verdict::unfinished || !checked.state) continue;
    const Header& header = checked.state->header();
    games.push_back({to_path(file.filePath()), header, match_id(header), checked.state->match().step(),
                     has_key_of(header, profile.identity)});
  }
  return games;
}

}  // namespace ludo
