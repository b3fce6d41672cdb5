#include <fmt/format.h>

#include <algorithm>

#include "bots/runner/bot_check.h"
#include "bots/runner/command_words.h"
#include "bots/runner/players.h"
#include "bots/sandbox/sandbox.h"
#include "classroom/grading/marking.h"
#include "formats/common/archive.h"
#include "formats/common/table.h"
#include "platform/system.h"
#include "replays/format/frames.h"
#include "tools/cli/debug_hints.h"
#include "tools/cli/limit_flags.h"
#include "tools/cli/printing.h"
#include "tools/cli/program_argument.h"
#include "tools/cli/setup_flags.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

constexpr std::size_t kQuotedBytesMax = 600;

struct CheckBotFlags {
  SetupFlags setup{.seed = 1};
  std::string player;
  std::optional<int> seats;
  BotLimits limits = unstated_limits();
  bool no_sandbox = false;
  std::string record;
  bool json = false;
};

template <class Lines>
void print_quoted(std::string_view title, const Lines& lines) {
  if (!lines.empty()) fmt::print("\n{}:\n", title);
  for (const std::string_view line : lines) {
    fmt::print("  {}{}\n", plain_line(line, kQuotedBytesMax), line.size() > kQuotedBytesMax ? "..." : "");
  }
}

/// Grading would not have a Python or a Java of the student's own, and in the sandbox it would lack its libraries.
Result<void> check_interpreter(const PlayerSpec& player) {
  const Result<std::vector<std::string>> words = program_words(player);
  LUDO_TRY(words);
  const std::filesystem::path first = words->front();
  if (!is_interpreter(words->front()) || !first.has_parent_path() || is_system_file(first)) return {};
  return Error("%1 is not one of the system's own programs", shown(first));
}

/// One run of the command.
class BotChecker {
 public:
  explicit BotChecker(const CheckBotFlags& flags) : flags_(flags) {}

  Result<void> run() {
    if (flags_.no_sandbox && flags_.limits.sandbox) return Error("--sandbox and --no-sandbox exclude each other");
    if (!flags_.record.empty()) LUDO_TRY(check_unused(flags_.record));
    LUDO_TRY(has_extension(flags_.setup.game, ".toml") ? plan_from_assignment() : plan_from_flags());
    LUDO_TRY(choose_player());
    const Result<TemporaryFolder> folder = TemporaryFolder::create();
    LUDO_TRY(folder);
    Result<BotCheck> check = check_bot(trial_, folder->path());
    LUDO_TRY(check);
    check_ = std::move(*check);
    check_.warnings.insert(check_.warnings.begin(), program_.warnings.begin(), program_.warnings.end());
    if (assignment_ && !check_.problem) predict_grade();
    const auto lost = std::ranges::find(check_.matches, false, &TrialMatch::won);
    kept_ = check_.problem || lost == check_.matches.end() ? check_.matches.back() : *lost;
    if (const Result<void> kept = keep_replay(); !kept) {
      check_.warnings.push_back(kept.error().text());
      kept_.replay.clear();
    }
    flags_.json ? print_json(as_json()) : print_words();
    return {};
  }

  bool is_ready() const { return !check_.problem; }

 private:
  Result<void> plan_from_flags() {
    const Result<const Game*> game = find_game(flags_.setup.game);
    LUDO_TRY(game);
    // A map that was asked for may have room for few.
    const int seats = flags_.seats.value_or(flags_.setup.map.empty() ? (*game)->seats_usual : (*game)->seats_min);
    SetupFlags setup = flags_.setup;
    setup.seed = setup.seed.value_or(1);
    const Result<ResolvedSetup> resolved = setup.resolve(seats);
    LUDO_TRY(resolved);
    trial_ = {.resolved = *resolved, .limits = with_limit_flags({}, flags_.limits)};
    trial_.rivals.assign(seats - 1, "bot:random");
    for (const Seat seat : SeatSet::first(seats)) trial_.seatings.emplace_back(*setup.seed + seat, seat);
    return {};
  }

  Result<void> plan_from_assignment() {
    if (flags_.seats || !flags_.setup.map.empty() || !flags_.setup.options.empty()) {
      return Error("the assignment says what is played, so leave out --seats, --map and --set");
    }
    Result<Assignment> read = read_assignment(flags_.setup.game);
    LUDO_TRY(read);
    const Assignment& assignment = assignment_.emplace(std::move(*read));
    trial_ = {.resolved = assignment.resolved,
              .limits = with_limit_flags(assignment.limits, flags_.limits),
              .rivals = assignment.opponents,
              .rival_limits = assignment.limits};
    for (const std::uint64_t seed : flags_.setup.seed ? std::vector{*flags_.setup.seed} : assignment.open_seeds()) {
      for (const Seat seat : SeatSet::first(assignment.resolved.setup.seats)) trial_.seatings.emplace_back(seed, seat);
    }
    return {};
  }

  Result<void> choose_player() {
    const Game& game = *trial_.resolved.game;
    trial_.limits.sandbox = flags_.limits.sandbox;
    Result<ProgramArgument> program =
        read_program_argument(flags_.player, game, assignment_ ? assignment_->program : "", trial_.limits);
    LUDO_TRY(program);
    program_ = std::move(*program);
    trial_.player = program_.player;
    trial_.limits = program_.limits;
    LUDO_TRY(check_player(game, trial_.player, trial_.limits));
    if (!flags_.no_sandbox && !flags_.limits.sandbox && trial_.player.is_program()) {
      trial_.limits.sandbox = true;
      Result<void> possible = check_player(game, trial_.player, trial_.limits);
      if (possible) possible = check_interpreter(trial_.player);
      if (!possible) {
        trial_.limits.sandbox = false;
        tell(i18n("running it without the sandbox, with all your rights: %1", possible.error().text()));
      }
    }
    if (!trial_.limits.sandbox && trial_.player.is_program()) {
      program_.warnings.push_back(
          i18n("It ran without the sandbox. In grading it has no network, and no files but the system's and its own."));
    }
    trial_.rival_limits.sandbox = trial_.limits.sandbox;
    return {};
  }

  void predict_grade() {
    double points = 0;
    for (const TrialMatch& match : check_.matches) {
      points += mark_own_match(*assignment_, match.replay.string(), match.seat, false).grade;
    }
    grade_ = points / static_cast<double>(check_.matches.size());
  }

  /// Without --record, each check of a game takes the place of the last, away from the files that will be handed in.
  Result<void> keep_replay() {
    std::filesystem::path replay = flags_.record;
    if (replay.empty()) replay = data_folder() / "check-bot" / (trial_.resolved.game->name + ".replay");
    for (const Seat seat : SeatSet::first(kSeatsMax)) {
      std::error_code ignored;
      std::filesystem::remove(bot_log_path(replay, seat), ignored);
    }
    const Result<Bytes> match = read_file(kept_.replay, kReplayBytesMax);
    LUDO_TRY(match);
    LUDO_TRY((flags_.record.empty() ? replace_file : write_new_file)(replay, *match, OutputFile::Access::shared,
                                                                     Sync::skip));
    if (std::error_code ignored; std::filesystem::is_character_file(replay, ignored)) {
      kept_.replay.clear();
      return {};
    }
    if (const Result<Bytes> log = read_file_start(bot_log_path(kept_.replay, kept_.seat), kBotLogBytesMax)) {
      LUDO_TRY(replace_file(bot_log_path(replay, kept_.seat), *log, OutputFile::Access::shared, Sync::skip));
    }
    kept_.replay = replay;
    return {};
  }

  std::ptrdiff_t wins() const { return std::ranges::count(check_.matches, true, &TrialMatch::won); }

  Json as_json() const {
    Json json{{"game", trial_.resolved.game->name},
              {"player", trial_.player.text()},
              {"ok", !check_.problem},
              {"matches", check_.matches.size()},
              {"wins", wins()},
              {"answers", check_.answers},
              {"first_ms", check_.first.count()},
              {"slowest_ms", check_.slowest.count()},
              {"warnings", Json::array()},
              {"sandbox", trial_.limits.sandbox},
              {"replay", kept_.replay.string()}};
    for (const Text& warning : check_.warnings) json["warnings"].push_back(warning.str());
    if (grade_) json["grade"] = std::round(*grade_ * 100) / 100;
    if (const auto& problem = check_.problem) {
      json.update({{"fault", problem->fault},
                   {"advice", problem->advice.str()},
                   {"seed", kept_.seed},
                   {"seat", kept_.seat},
                   {"step", problem->stats.last_step},
                   {"sent", problem->stats.last_question},
                   {"answer", problem->stats.last_answer},
                   {"log", problem->stats.log_tail}});
    }
    return json;
  }

  void print_words() const {
    check_.problem ? print_problem(*check_.problem) : print_success();
    if (trial_.player.is_program()) {
      const std::filesystem::path& project = trial_.limits.own_folder;
      const std::string files =
          shown(program_.unpacked ? std::filesystem::path(flags_.player) : project.lexically_normal());
      const bool is_alone = project.empty() && program_.is_hand_in;
      const bool has_all = !trial_.limits.sandbox && !trial_.limits.scratch;
      fmt::print("\nIt ran as {}{}{}.\n", plain_line(trial_.player.text(), 200),
                 trial_.limits.sandbox ? " in the sandbox" : "",
                 is_alone                   ? ", with no other file: name its folder if it has more"
                 : has_all || files.empty() ? ""
                                            : ", with a copy of the files in " + files);
    }
    for (const Text& warning : check_.warnings) fmt::print("Warning: {}\n", plain_line(warning.str()));
    if (kept_.replay.empty()) return;
    if (check_.problem) {
      fmt::print("To run that step again under a debugger:\n  {}{}\n",
                 debug_command(kept_.replay, kept_.seat, check_.problem->stats.last_step, flags_.player),
                 flags_to_start());
    } else if (!kept_.won) {
      fmt::print("To find its costliest moves in a match that it did not win, in seat {}:\n  ludostep review {}\n",
                 kept_.seat, shell_word(shown(kept_.replay)));
    }
  }

  /// What `debug` must also be told, to start the program as we did.
  std::string flags_to_start() const {
    std::string words = assignment_ ? " --assignment " + shell_word(shown(flags_.setup.game)) : "";
    for (const std::string& option : flags_.limits.java_options) words += " --java-option=" + shell_word(option);
    const std::string& class_path = flags_.limits.java_class_path;
    return class_path.empty() ? words : words + " --class-path " + shell_word(class_path);
  }

  void print_problem(const BotCheck::Problem& problem) const {
    fmt::print("Not ready: {}\n{}\n\nThis was at step {}, in seat {} with seed {}; answers until then: {}.\n",
               problem.fault, problem.advice.str(), problem.stats.last_step, kept_.seat, kept_.seed,
               problem.stats.answers);
    print_quoted("It was last sent", split(problem.stats.last_question, "\n"));
    print_quoted("It answered", split(problem.stats.last_answer, "\n"));
    print_quoted("Its log ends with", problem.stats.log_tail);
  }

  void print_success() const {
    fmt::print("Ready: it speaks the protocol of {}, and won {} of {} matches against {}.\n",
               trial_.resolved.game->name, wins(), check_.matches.size(),
               assignment_ ? "the assignment's opponents" : "bot:random");
    if (check_.answers > 0) {
      fmt::print("It gave {} answers: the first within {} ms of its start, the others within {} ms.\n", check_.answers,
                 check_.first.count(), check_.slowest.count());
    }
    if (!grade_) return;
    const bool on_other_seeds = assignment_->seed_count > 0 || flags_.setup.seed;
    fmt::print("These matches earn {} of {} points.{}\n", short_number(*grade_),
               short_number(assignment_->points_max()),
               on_other_seeds ? " Grading plays other seeds, so its result may differ." : "");
  }

  const CheckBotFlags& flags_;
  std::optional<Assignment> assignment_;
  ProgramArgument program_;
  BotTrial trial_;
  BotCheck check_;
  TrialMatch kept_;  // The match with the fault, or else the first that it did not win.
  std::optional<double> grade_;
};

Exit run_bot_check(const CheckBotFlags& flags) {
  BotChecker checker(flags);
  if (const Result<void> checked = checker.run(); !checked) return stop(checked.error());
  return checker.is_ready() ? Exit::done : Exit::failed;
}

}  // namespace

void add_check_bot(Command& root) {
  const auto flags = std::make_shared<CheckBotFlags>();
  Command command = root.subcommand(
      "check-bot", "Try a bot program as grading will run it, and say what it gets wrong",
      "ludostep check-bot " + example_game() + " bot.py\n  ludostep check-bot assignment.toml my-folder");
  flags->setup.declare(command).required();
  flags->setup.seed.reset();  // The help has its default. An assignment has seeds of its own.
  command.option("PLAYER", flags->player, "The file, folder or archive to hand in; or cmd:COMMAND or jar:FILE")
      .value_name("")
      .required();
  command.option("--seats", flags->seats, 1, kSeatsMax, "The number of seats (default: the game's usual one)");
  command.option("--record", flags->record, "Where to keep the match that it failed in, or else did not win")
      .value_name("FILE");
  declare_limit_flags(command, flags->limits);
  command.flag("--no-sandbox", flags->no_sandbox, "Run it without bubblewrap, with all your rights");
  command.json_flag(flags->json);
  command.action([flags] { return run_bot_check(*flags); });
}

}  // namespace ludo
