#include <fmt/format.h>

#include "bots/runner/bot_check.h"
#include "tools/cli/limit_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/setup_flags.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

constexpr std::size_t kQuotedBytesMax = 600;

struct CheckBotFlags {
  SetupFlags setup{.seed = 1};
  std::string player;
  std::optional<int> seats;
  BotLimits limits;
  bool json = false;
};

Json check_json(const CheckBotFlags& flags, const Game& game, const BotCheck& check) {
  Json json{{"game", game.name},
            {"player", flags.player},
            {"ok", !check.problem},
            {"matches", check.matches},
            {"wins", check.wins},
            {"answers", check.answers},
            {"first_ms", check.first.count()},
            {"slowest_ms", check.slowest.count()},
            {"warnings", Json::array()}};
  for (const Text& warning : check.warnings) json["warnings"].push_back(warning.str());
  if (check.problem) {
    const BotCheck::Problem& problem = *check.problem;
    json.update({{"fault", problem.fault},
                 {"advice", problem.advice.str()},
                 {"seed", problem.seed},
                 {"seat", problem.seat},
                 {"sent", problem.stats.last_question},
                 {"answer", problem.stats.last_answer},
                 {"log", problem.stats.log_tail}});
  }
  return json;
}

template <class Lines>
void print_quoted(std::string_view title, const Lines& lines) {
  if (!lines.empty()) fmt::print("\n{}:\n", title);
  for (const std::string_view line : lines) {
    fmt::print("  {}{}\n", plain_line(line, kQuotedBytesMax), line.size() > kQuotedBytesMax ? "..." : "");
  }
}

void print_check(const Game& game, const BotCheck& check) {
  if (check.problem) {
    const BotCheck::Problem& problem = *check.problem;
    fmt::print("Not ready: {}\n{}\n\nThis was in seat {} with seed {}; answers until then: {}.\n", problem.fault,
               problem.advice.str(), problem.seat, problem.seed, problem.stats.answers);
    print_quoted("It was last sent", split(problem.stats.last_question, "\n"));
    print_quoted("It answered", split(problem.stats.last_answer, "\n"));
    print_quoted("Its log ends with", problem.stats.log_tail);
  } else {
    fmt::print("Ready: it speaks the protocol of {}, and won {} of {} matches against bot:random.\n", game.name,
               check.wins, check.matches);
    if (check.answers > 0) {
      fmt::print("It gave {} answers: the first within {} ms of its start, the others within {} ms.\n", check.answers,
                 check.first.count(), check.slowest.count());
    }
  }
  for (const Text& warning : check.warnings) fmt::print("Warning: {}\n", warning.str());
}

Exit run_bot_check(const CheckBotFlags& flags) {
  const Result<const Game*> game = find_game(flags.setup.game);
  if (!game) return stop(game.error());
  // A map that was asked for may have room for few.
  const int seats = flags.seats.value_or(flags.setup.map.empty() ? (*game)->seats_usual : (*game)->seats_min);
  const Result<ResolvedSetup> resolved = flags.setup.resolve(seats);
  if (!resolved) return stop(resolved.error());
  const Result<BotCheck> check = check_bot(*resolved, flags.player, flags.limits);
  if (!check) return stop(check.error());
  if (flags.json) {
    print_json(check_json(flags, **game, *check));
  } else {
    print_check(**game, *check);
  }
  return check->problem ? Exit::failed : Exit::done;
}

}  // namespace

void add_check_bot(Command& root) {
  const auto flags = std::make_shared<CheckBotFlags>();
  Command command = root.subcommand("check-bot", "Try a bot program in each seat, and say what it gets wrong",
                                    "ludostep check-bot " + example_game() + " 'cmd:python3 bot.py'");
  flags->setup.declare(command).required();
  command.option("PLAYER", flags->player, "cmd:COMMAND or jar:FILE").value_name("").required();
  command.option("--seats", flags->seats, 1, kSeatsMax, "The number of seats (default: the game's usual one)");
  declare_limit_flags(command, flags->limits);
  command.json_flag(flags->json);
  command.action([flags] { return run_bot_check(*flags); });
}

}  // namespace ludo
