#include "bots/runner/players.h"
#include "replays/format/verify.h"
#include "tools/cli/printing.h"
#include "tools/cli/setup_flags.h"
#include "tools/cli/subcommands.h"
#include "tools/cli/table_run.h"

namespace ludo {
namespace {

struct HostFlags {
  SetupFlags setup;
  TableFlags table;
  std::optional<int> seats;
  int stand_in_after_s = 10;
  std::string resume;
  std::optional<int> resume_at;
};

Result<void> check_players(const MatchSetup& setup, const TableFlags& flags) {
  const Result<const Game*> game = find_rules(setup);
  LUDO_TRY(game);
  if (flags.players.size() > setup.seats) {
    return Error("there are %1 --seat flags, but the match has %2 seats", flags.players.size(), setup.seats);
  }
  for (const std::string& player : flags.players) LUDO_TRY(check_player(**game, player, flags.limits));
  return {};
}

Result<HostPlan> plan_new_match(const HostFlags& flags) {
  if (flags.setup.game.empty()) return Error("say which GAME to host, or --resume FILE");
  if (!flags.seats) return Error("say how many seats the table has, with --seats N");
  const Result<std::vector<ResolvedSetup>> matches = flags.setup.resolve_each(*flags.seats);
  LUDO_TRY(matches);
  return HostPlan{.setup = matches->front().setup,
                  .seed_chosen = flags.setup.seed.has_value(),
                  .seats = std::vector<SeatPlan>(*flags.seats),
                  .series = series_of(*matches)};
}

Result<NodeConfig> configure_host(const HostFlags& flags) {
  Result<NodeConfig> config = flags.table.configure();
  LUDO_TRY(config);
  const std::vector<SeatRequest> requests = flags.table.requests(config->profile);
  if (!flags.resume.empty() && (flags.setup.seed || !flags.setup.maps.empty() || !flags.setup.options.empty())) {
    return Error("--resume takes the seed, the map and the options from its file");
  }
  if (!flags.resume.empty() && !flags.resume_at) {
    if (const Result<Header> header = read_header(flags.resume)) LUDO_TRY(check_players(header->setup, flags.table));
    config->plan = ResumePlan{flags.resume, requests};
    return config;
  }
  Result<HostPlan> plan = flags.resume_at ? branch_plan(flags.resume, *flags.resume_at) : plan_new_match(flags);
  LUDO_TRY(plan);
  LUDO_TRY(check_players(plan->setup, flags.table));
  for (std::size_t seat = 0; seat < requests.size(); ++seat) plan->seats[seat].here = requests[seat];
  plan->stand_in_after_s = flags.stand_in_after_s;
  config->plan = std::move(*plan);
  return config;
}

}  // namespace

void add_host(Command& root) {
  const auto flags = std::make_shared<HostFlags>();
  Command command = root.subcommand("host", "Open a table on the LAN, or carry on a saved match",
                                    "ludostep host " + example_game() + " --seats 4 --seat bot:best --name Zoë");
  const Parameter game = flags->setup.declare(command, true);
  const Parameter seats =
      command.option("--seats", flags->seats, 1, kSeatsMax, "The match starts when this many seats are taken");
  const Parameter resume =
      command.option("--resume", flags->resume, "Carry on this saved match or its series, with the same keys")
          .value_name("FILE")
          .excludes(game)
          .excludes(seats);
  command
      .option("--at", flags->resume_at, 0, INT32_MAX,
              "Start a branch from this step, in a new file whose seats anyone may take")
      .value_name("STEP")
      .needs(resume);
  command
      .option("--stand-in-after", flags->stand_in_after_s, 0, UINT16_MAX,
              "How long a seat waits for a machine that is away (default: 10)")
      .value_name("SECONDS");
  flags->table.declare(command);
  command.action([flags] {
    Result<NodeConfig> config = configure_host(*flags);
    return config ? run_table(std::move(*config), flags->table) : stop(config.error());
  });
}

}  // namespace ludo
