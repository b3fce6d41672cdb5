#include "bots/runner/bot_check.h"

#include "bots/protocol/protocol.h"
#include "bots/runner/local_match.h"
#include "bots/runner/players.h"

namespace ludo {
namespace {

Text advice_on_time(BotStats::Delay delay) {
  switch (delay) {
    case BotStats::Delay::computing:
      return i18n("Look for an endless loop, or think less. --turn-ms and --match-ms are the limits.");
    case BotStats::Delay::reading:
      return i18n(
          "Read one line at a time, end each answer with a line end, and flush it: in Python, "
          "print(answer, flush=True).");
    case BotStats::Delay::asleep:
      return i18n("Look for a sleep, or for a wait on a thread, a lock or another program.");
    case BotStats::Delay::unknown:
      break;
  }
  return i18n("It must read each line and answer sooner. --turn-ms and --match-ms are the limits.");
}

Text advice_for(Fault fault, const BotStats& stats, const AnyMatch& match, bool is_hosted) {
  const Protocol& protocol = protocol_for(match.game());
  if (fault == Fault::never_started) {
    return is_hosted
               ? i18n(
                     "The jar needs a public class Cockpit that implements ICockpit, with a constructor that takes "
                     "nothing.")
               : i18n("Something that it runs is missing or is not executable: its log says what.");
  }
  if (fault == Fault::crashed && !stats.log_tail.empty() && stats.log_tail.back().starts_with("ModuleNotFoundError")) {
    return i18n("In grading, it can import only the files that are handed in with it and the system's own packages.");
  }
  if (fault == Fault::crashed) {
    return i18n("It must go on answering until its input ends. If it ran out of memory, --memory-mb is the limit.");
  }
  if (fault == Fault::out_of_time) return advice_on_time(stats.delay);
  if (!stats.last_answer.empty() && protocol.read_answer(match, stats.last_answer)) {
    return i18n("The answer is well formed, but the rules do not allow it now. \"legal\" lists orders that they do.");
  }
  return is_hosted ? i18n("nextRound must return JSON such as %1.", protocol.answer_form)
                   : i18n("Each answer is one line of JSON such as %1. Print everything else to stderr.",
                          protocol.answer_form);
}

Result<MatchState> play_trial(const BotTrial& trial, const TrialMatch& match, BotStats& stats) {
  std::vector<SeatRequest> seats;
  seats.reserve(trial.rivals.size() + 1);
  for (const std::string& rival : trial.rivals) seats.push_back({default_name(rival), rival});
  std::vector<BotLimits> limits(seats.size(), trial.rival_limits);
  seats.insert(seats.begin() + match.seat, {default_name(trial.player), trial.player});
  limits.insert(limits.begin() + match.seat, trial.limits);

  const Identity referee = Identity::generate();
  Header header = local_header(trial.resolved, true, seats, {"local", referee.key()});
  header.setup.seed = match.seed;
  const Result<Players> players = make_players(*trial.resolved.game, seats, match.replay, limits);
  LUDO_TRY(players);
  Result<SoloRecorder> recorder = SoloRecorder::create(match.replay, header, referee);
  LUDO_TRY(recorder);
  MatchState state(std::make_shared<Header>(header), trial.resolved.prepared->start(match.seed));
  LUDO_TRY(play_local_match(state, *players, &*recorder));
  LUDO_TRY(recorder->finish(state));
  if (const auto* const program = dynamic_cast<const ProgramPlayer*>((*players)[match.seat].get())) {
    stats = program->stats();
  }
  return state;
}

}  // namespace

Result<BotCheck> check_bot(const BotTrial& trial, const std::filesystem::path& folder) {
  BotCheck check;
  BotStats all;
  const BotLimits& limits = trial.limits;
  const bool is_hosted =
      trial.player.kind() == PlayerSpec::Kind::jar && protocol_for(*trial.resolved.game).java_host != nullptr;
  for (const auto& [seed, seat] : trial.seatings) {
    const std::filesystem::path replay = folder / (std::to_string(check.matches.size()) + ".replay");
    TrialMatch& match = check.matches.emplace_back(TrialMatch{seed, seat, replay});
    BotStats stats;
    const Result<MatchState> state = play_trial(trial, match, stats);
    LUDO_TRY(state);
    match.won = state->standings()[seat].outcome == Outcome::win;
    check.answers += stats.answers;
    check.first = std::max(check.first, stats.first);
    check.slowest = std::max(check.slowest, stats.slowest);
    all.outstayed = all.outstayed || stats.outstayed;
    if (all.skipped == 0) all.first_skipped = stats.first_skipped;
    all.skipped += stats.skipped;
    if (const MatchState::SeatRecord& record = state->seat(seat); record.fault) {
      check.problem = {record.fault_reason.str(), advice_for(*record.fault, stats, state->match(), is_hosted), stats};
      break;
    }
  }
  if (all.skipped > 0) {
    check.warnings.push_back(
        i18n("The rules skipped %1 of its actions. The first: %2", all.skipped, all.first_skipped));
  }
  if (all.outstayed) check.warnings.push_back(i18n("It did not exit when its input ended, and had to be stopped."));
  if (!check.problem && check.slowest.count() > limits.turn_ms / 2) {
    check.warnings.push_back(i18n("An answer took %1 ms of the %2 allowed: a busier machine may time it out.",
                                  check.slowest.count(), limits.turn_ms));
  }
  return check;
}

}  // namespace ludo
