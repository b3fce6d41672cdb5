#include "tools/cli/setup_flags.h"

#include "replays/format/keys.h"
#include "tools/cli/printing.h"

namespace ludo {

Parameter SetupFlags::declare(Command& command, bool series) {
  const Parameter argument = command.option("GAME", game, "One of those that `ludostep games` lists").value_name("");
  command.option("--seed", seed,
                 i18n("Seed of the dice (default: %1)", seed ? std::to_string(*seed) : "a random one").str());
  const std::string help = "One of the game's maps, a map file, or FILE#N for a file's Nth map";
  (series ? command.option("--map", maps, help + "; repeat it for a series") : command.option("--map", map, help))
      .value_name("FILE|NAME");
  command.option("--set", options, "An option of the game; may be repeated").value_name("KEY=VALUE");
  return argument;
}

Result<ResolvedSetup> SetupFlags::resolve(int seats) const {
  // Halved, so that the seeds of later matches stay below 2^53 too.
  SetupRequest request{.game = game, .seats = seats, .seed = seed ? *seed : random_seed() / 2, .map = map};
  for (const std::string& option : options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) return Error("--set takes KEY=VALUE, not \"%1\"", option);
    request.options.push_back({option.substr(0, equals), option.substr(equals + 1)});
  }
  Result<ResolvedSetup> resolved = resolve_setup(request);
  LUDO_TRY(resolved);
  for (const Text& notice : resolved->notices) tell(i18n("%1: %2", map, notice));
  return resolved;
}

Result<std::vector<ResolvedSetup>> SetupFlags::resolve_each(int seats) const {
  if (maps.size() > kSeriesMatchesMax) return Error("a series has at most %1 maps", kSeriesMatchesMax);
  std::vector<ResolvedSetup> matches;
  SetupFlags one = *this;
  for (const std::string& name : maps.empty() ? std::vector{map} : maps) {
    one.map = name;
    Result<ResolvedSetup> resolved = one.resolve(seats);
    LUDO_TRY(resolved);
    one.seed = resolved->setup.seed;
    matches.push_back(std::move(*resolved));
  }
  return matches;
}

Series series_of(std::span<const ResolvedSetup> matches) {
  Series series;
  for (const ResolvedSetup& match : matches.subspan(1))
    series.to_come.push_back({match.setup.map_name, match.setup.map});
  return series;
}

}  // namespace ludo
