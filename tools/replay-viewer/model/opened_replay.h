#pragma once

#include <QString>

#include "replays/analysis/timeline.h"
#include "replays/sidecars/bot_log.h"

namespace ludo {

/// A replay, and the logs that its seats' programs left beside it. It never changes: a file that grows is read anew.
struct OpenedReplay {
  std::filesystem::path path;
  std::uintmax_t file_bytes = 0;
  Timeline timeline;
  std::vector<std::vector<BotLogLine>> bot_logs;  // For each seat.
  std::vector<DesyncNote> desyncs;
  std::vector<Identity> keys;  // The reader's.
  bool is_preview = false;     // It holds only the start of a long file, and its verdict means nothing yet.

  QString file_name() const;
  /// Whether the game hides things and may still be going on, so that looking could spoil it.
  bool has_live_secrets() const;
  /// The report of a desync at that step, if there was one.
  const DesyncNote* desync_at(std::uint32_t step) const;
};

using SharedReplay = std::shared_ptr<const OpenedReplay>;

/// Takes as long as verifying does. An error gives the file, the verdict and the reason.
Result<SharedReplay> open_replay(const std::filesystem::path& path, std::vector<Identity> keys = {});

/// The same for a short file. Of a long one it reads only the start, so that there is a picture at once.
Result<SharedReplay> preview_replay(const std::filesystem::path& path, std::vector<Identity> keys);

/// The key of the profile in that folder, if it has one yet.
std::optional<PublicKey> key_in_profile(const std::filesystem::path& folder);

/// The secret keys of that profile. None if it has a passphrase that is not in the environment.
std::vector<Identity> secret_keys_in_profile(const std::filesystem::path& folder);

/// A seat's number or name, "all" or "spectator".
Result<Viewpoint> parse_viewpoint(const Header& header, const std::string& words);

/// As parse_viewpoint() reads it.
QString viewpoint_name(Viewpoint viewpoint);

/// In a word or two.
Text verdict_title(Verdict verdict);

}  // namespace ludo
