#pragma once

#include "formats/maps/setup_request.h"
#include "net/lobby/table.h"
#include "tools/cli/command.h"

namespace ludo {

/// `GAME [--seed N] [--map FILE|NAME]... [--set KEY=VALUE]...`
struct SetupFlags {
  std::string game;
  std::optional<std::uint64_t> seed;
  std::string map;
  std::vector<std::string> maps;  // In place of `map`, for a command that plays series.
  std::vector<std::string> options;

  /// Returns the GAME argument. With `series`, the command plays a match on each of several maps.
  Parameter declare(Command& command, bool series = false);
  /// Picks a seed if none was given, and tells the map's notices.
  Result<ResolvedSetup> resolve(int seats) const;
  /// The same for each map in turn, all with one seed.
  Result<std::vector<ResolvedSetup>> resolve_each(int seats) const;
};

/// The series of those matches, as it stands at the first.
Series series_of(std::span<const ResolvedSetup> matches);

}  // namespace ludo
