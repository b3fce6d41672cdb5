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

/// Tells the verdict, unless the file is valid.
Timeline open_and_warn(const std::string& file, std::span<const Identity> keys);

}  // namespace ludo
