#include <fmt/format.h>

#include <algorithm>

#include "bots/protocol/protocol.h"
#include "classroom/grading/assignment.h"
#include "replays/sidecars/bot_log.h"
#include "tools/cli/debuggers.h"
#include "tools/cli/limit_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/reader_flag.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct DebugFlags {
  std::string file;
  std::string program;
  std::string assignment;
  std::optional<int> step;
  std::optional<int> seat;
  bool alone = false;
  std::string save_input;
  int port = 5005;
  BotLimits limits = unstated_limits();
  ReaderFlag reader;
  bool json = false;
};

/// The steps for which a seat's player was asked.
struct SeatTurns {
  Seat seat = 0;
  std::vector<std::uint32_t> steps;
  bool failed = false;  // In the last of them.

  bool has(std::uint32_t step) const { return std::ranges::binary_search(steps, step); }
};

SeatTurns turns_of(const Timeline& timeline, Seat seat) {
  SeatTurns turns{seat};
  const auto is_fault = [&](const Entry& entry) {
    const auto* const change = std::get_if<SeatChange>(&entry);
    return change != nullptr && change->seat == seat && change->kind == SeatChange::Kind::fault;
  };
  const auto is_asked = [&](const SeatOrder& order) {
    return order.seat == seat && (order.origin == Origin::player || order.origin == Origin::timed_out);
  };
  // An unfinished match may have stopped while the program was thinking.
  for (std::uint32_t step = 1; step <= timeline.steps() + 1 && !turns.failed; ++step) {
    turns.failed = std::ranges::any_of(timeline.entries_after(step - 1), is_fault);
    const bool asked = step <= timeline.steps() ? std::ranges::any_of(timeline.step(step).orders, is_asked)
                                                : timeline.last_position().to_play().contains(seat);
    if (asked || turns.failed) turns.steps.push_back(step);
  }
  return turns;
}

/// Without --seat, the likeliest one: it fits the step, a program played it, and it has a log.
Result<SeatTurns> choose_turns(const Timeline& timeline, const DebugFlags& flags) {
  const int seats = timeline.last_position().seats();
  if (flags.seat >= seats) return Error("there is no seat %1: the match has seats 0 to %2", *flags.seat, seats - 1);
  std::vector<SeatTurns> all;
  for (const Seat seat : SeatSet::first(seats)) {
    if (seat == flags.seat.value_or(seat)) all.push_back(turns_of(timeline, seat));
  }
  const auto fits = [&](const SeatTurns& turns) { return flags.step ? turns.has(*flags.step) : turns.failed; };
  const SeatTurns& best = *std::ranges::max_element(all, {}, [&](const SeatTurns& turns) {
    return std::tuple(timeline.header().seats[turns.seat].player.is_program(), fits(turns),
                      file_exists(bot_log_path(flags.file, turns.seat)));
  });
  if (fits(best)) return best;
  if (!flags.step) {
    return Error("there is no fault to look at, so choose a step with --step. `ludostep review` finds the costliest");
  }
  if (best.steps.empty()) return Error("seat %1 was never asked for an order", best.seat);
  const auto distance = [&](std::uint32_t step) { return std::abs(std::int64_t{step} - *flags.step); };
  return Error("seat %1 was not asked at step %2: its nearest step is %3", best.seat, *flags.step,
               std::ranges::min(best.steps, {}, distance));
}

/// What the program was sent for each of its steps up to that one.
std::vector<std::string> questions_up_to(const Timeline& timeline, const SeatTurns& turns, std::uint32_t last) {
  std::vector<std::string> questions;
  const std::unique_ptr<AnyMatch> match = timeline.match_at(0);
  for (std::uint32_t step = 1;; ++step) {
    if (turns.has(step))
      questions.push_back(protocol_for(timeline.game()).question(*match, turns.seat, questions.empty()));
    if (step == last) return questions;
    timeline.advance(*match);
  }
}

Json step_json(const Timeline& timeline, const std::string& file, const SeatTurns& turns, std::uint32_t step) {
  const Seat seat = turns.seat;
  const std::string sent =
      protocol_for(timeline.game()).question(*timeline.match_at(step - 1), seat, step == turns.steps.front());
  Json json{{"step", step}, {"seat", seat}, {"sent", sent}, {"log", Json::array()}, {"refused", Json::array()}};
  const std::vector<BotLogLine> log = read_bot_log(file, seat);
  for (const BotLogLine& line : lines_of_step(log, step)) {
    if (line.kind == BotLogLine::Kind::referee) continue;
    json[line.kind == BotLogLine::Kind::log ? "log" : "refused"].push_back(line.text);
  }
  if (turns.failed && step == turns.steps.back()) {
    json["fault"] = timeline.verification().state->seat(seat).fault_reason.str();
  } else if (step <= timeline.steps()) {
    const SeatOrder& given = *std::ranges::find(timeline.step(step).orders, seat, &SeatOrder::seat);
    json["order"] = *timeline.last_position().order_words(given.order);
  }
  return json;
}

void print_debugged_step(const Json& json, const SeatInfo& seat) {
  fmt::print("At step {}, {} in seat {} was sent:\n{}", json["step"].dump(), seat.name, json["seat"].dump(),
             json["sent"].get<std::string>());
  for (const auto& [key, title] : {std::pair("log", "It logged"), {"refused", "The rules refused"}}) {
    if (!json[key].empty()) fmt::print("{}:\n", title);
    for (const Json& line : json[key]) fmt::print("  {}\n", line.get<std::string>());
  }
  if (json.contains("fault")) fmt::print("It failed: {}\n", plain_line(json["fault"].get<std::string>()));
  if (json.contains("order")) fmt::print("It played: {}\n", json["order"].get<std::string>());
}

Result<void> debug_step(const DebugFlags& flags, const Timeline& timeline) {
  const Result<SeatTurns> turns = choose_turns(timeline, flags);
  LUDO_TRY(turns);
  if (!timeline.visibility().allows(Viewpoint::of(turns->seat))) {
    return Error(
        "what seat %1 was sent is secret until the match ends, unless --profile names the profile that played it",
        turns->seat);
  }
  const std::uint32_t step = flags.step ? *flags.step : turns->steps.back();
  const Json json = step_json(timeline, flags.file, *turns, step);
  flags.json ? print_json(json) : print_debugged_step(json, timeline.header().seats[turns->seat]);
  if (flags.program.empty() && flags.save_input.empty()) return {};

  const std::vector<std::string> questions =
      questions_up_to(timeline, flags.alone ? SeatTurns{turns->seat, {step}} : *turns, step);
  if (!flags.save_input.empty()) LUDO_TRY(write_new_file(flags.save_input, join(questions, "")));
  if (flags.program.empty()) return {};
  const Result<Assignment> assignment = flags.assignment.empty() ? Assignment() : read_assignment(flags.assignment);
  LUDO_TRY(assignment);
  const Result<ProgramArgument> program = read_program_argument(flags.program, timeline.game(), assignment->program,
                                                                with_limit_flags(assignment->limits, flags.limits));
  LUDO_TRY(program);
  if (!program->player.is_program()) return Error("%1 is built in, so there is nothing to debug", flags.program);
  return run_step_again({*timeline.match_at(step - 1), turns->seat, questions}, *program, flags.port);
}

Exit run_debug(const DebugFlags& flags) {
  const Result<std::vector<Identity>> keys = flags.reader.keys();
  if (!keys) return stop(keys.error());
  const Timeline timeline = open_and_warn(flags.file, *keys);
  if (!timeline.playable()) return Exit::bad_usage;
  const Result<void> done = debug_step(flags, timeline);
  return done ? Exit::done : stop(done.error());
}

}  // namespace

void add_debug(Command& root) {
  const auto flags = std::make_shared<DebugFlags>();
  Command command = root.subcommand("debug", "Show what a program was sent at a step, and run it again in a debugger",
                                    "ludostep debug duel.replay bot.py --step 12");
  command.option("FILE", flags->file, "A replay").value_name("").required();
  const Parameter program =
      command.option("PLAYER", flags->program, "The program to run again, as for check-bot").value_name("");
  command.option("--step", flags->step, 1, INT32_MAX, "The step, counted from 1 (default: that of the fault)");
  command.option("--seat", flags->seat, 0, kSeatsMax - 1, "The seat, counted from 0 (default: the program's)");
  command.flag("--alone", flags->alone, "Leave out the earlier steps, for a program that remembers nothing");
  command.option("--save-input", flags->save_input, "Write all that it was sent up to that step to this file")
      .value_name("FILE");
  command.option("--port", flags->port, 1, 65535, "Where a Java program waits for its debugger (default: 5005)");
  command.option("--assignment", flags->assignment, "Start the program as this assignment says").value_name("FILE");
  declare_java_flags(command, flags->limits);
  flags->reader.add_to(command);
  command.json_flag(flags->json).excludes(program);
  command.action([flags] { return run_debug(*flags); });
}

}  // namespace ludo
