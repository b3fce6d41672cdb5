#include "tools/cli/setup_flags.h"

#include "replays/format/keys.h"
#include "tools/cli/printing.h"

namespace ludo {

Parameter SetupFlags::declare(Command& command) {
  const Parameter argument = command.option("GAME", game, "One of those that `ludostep games` lists").value_name("");
  command.option("--seed", seed,
                 i18n("Seed of the dice (default: %1)", seed ? std::to_string(*seed) : "a random one").str());
  command.option("--map", map, "One of the game's maps, a map file, or FILE#N for a file's Nth map")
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

}  // namespace ludo
