#include <algorithm>

#include "bots/runner/players.h"
#include "core/rules/registry.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"
#include "tools/cli/table_run.h"

namespace ludo {
namespace {

struct JoinFlags {
  std::string address;
  TableFlags table;
  bool spectate = false;
};

/// The game is not known yet, so a player need only suit one of them.
Result<void> check_for_some_game(const PlayerSpec& player, const BotLimits& limits) {
  Result<void> checked;
  for (const Game* game : all_games()) {
    checked = check_player(*game, player, limits);
    if (checked) break;
  }
  return checked;
}

Result<NodeConfig> configure_join(const JoinFlags& flags) {
  for (const std::string& player : flags.table.players) LUDO_TRY(check_for_some_game(player, flags.table.limits));
  const Result<Address> address = resolve_address(flags.address);
  LUDO_TRY(address);
  Result<NodeConfig> config = flags.table.configure();
  LUDO_TRY(config);
  config->plan = JoinPlan{*address, flags.table.requests(config->profile)};
  return config;
}

}  // namespace

void add_join(Command& root) {
  const auto flags = std::make_shared<JoinFlags>();
  Command command = root.subcommand("join", "Take seats at a table, take them back, or watch",
                                    "ludostep join 192.168.1.20 --seat bot:best --name Zoë");
  command.option("ADDRESS", flags->address, "The table's ADDRESS[:PORT], as `ludostep find` lists it")
      .value_name("")
      .required();
  const Parameter seat = flags->table.declare(command);
  command.flag("--spectate", flags->spectate, "Only watch and record").excludes(seat);
  command.action([flags] {
    Result<NodeConfig> config = configure_join(*flags);
    return config ? run_table(std::move(*config), flags->table) : stop(config.error());
  });
}

}  // namespace ludo
