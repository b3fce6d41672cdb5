#pragma once

#include "formats/maps/setup_request.h"
#include "tools/cli/command.h"

namespace ludo {

/// `GAME [--seed N] [--map FILE|NAME] [--set KEY=VALUE]...`
struct SetupFlags {
  std::string game;
  std::optional<std::uint64_t> seed;
  std::string map;
  std::vector<std::string> options;

  /// Returns the GAME argument.
  Parameter declare(Command& command);
  /// Picks a seed if none was given, and tells the map's notices.
  Result<ResolvedSetup> resolve(int seats) const;
};

}  // namespace ludo
