#pragma once

#include "replays/analysis/timeline.h"
#include "tools/cli/command.h"

namespace ludo {

/// `--profile`, for a command that shows a replay.
class ReaderFlag {
 public:
  void add_to(Command& command);
  /// None without the flag, which makes the reader a spectator. It makes no profile.
  Result<std::vector<Identity>> keys() const;

 private:
  std::string profile_;
};

void warn_unless_valid(const std::string& file, const Verification& found);
/// Also says whose eyes it is read with, if it still has secrets.
Timeline open_and_warn(const std::string& file, std::span<const Identity> keys);

}  // namespace ludo
