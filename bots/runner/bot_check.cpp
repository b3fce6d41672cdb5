#include "bots/runner/bot_check.h"

#include "bots/protocol/protocol.h"
#include "bots/runner/local_match.h"
#include "bots/runner/players.h"

namespace ludo {
namespace {

Text advice_for(Fault fault, const BotStats& stats, const AnyMatch& match, bool is_hosted) {
  const Protocol& protocol = protocol_for(match.game());
  if (fault == Fault::never_started) {
    return is_hosted
               ? i18n(
                     "The jar needs a public class Cockpit that implements ICockpit, with a constructor that takes "
                     "nothing.")
               : i18n("Something that it runs is missing or is not executable: its log says what.");
  }
  if (fault == Fault::crashed) {
    return i18n("It must go on answering until its input ends. If it ran out of memory, --memory-mb is the limit.");
  }
  if (fault == Fault::out_of_time) {
    return stats.answers > 0 || is_hosted
               ? i18n("Look for an endless loop, or think less. --turn-ms and --match-ms are the limits.")
               : i18n(
                     "Read one line at a time, end each answer with a line end, and flush it: in Python, "
                     "print(answer, flush=True).");
  }
  if (!stats.last_answer.empty() && protocol.read_answer(match, stats.last_answer)) {
    return i18n("The answer is well formed, but the rules do not allow it now. \"legal\" lists orders that they do.");
  }
  return is_hosted ? i18n("nextRound must return JSON such as %1.", protocol.answer_form)
                   : i18n("Each answer is one line of JSON such as %1. Print everything else to stderr.",
                          protocol.answer_form);
}

}  // namespace

Result<BotCheck> check_bot(const ResolvedSetup& resolved, const PlayerSpec& player, const BotLimits& limits) {
  BotCheck check;
  BotStats all;
  const bool is_hosted = player.kind() == PlayerSpec::Kind::jar && protocol_for(*resolved.game).java_host != nullptr;
  for (const Seat seat : SeatSet::first(resolved.setup.seats)) {
    std::vector<SeatRequest> seats(resolved.setup.seats, {"rival", "bot:random"});
    seats[seat] = {default_name(player), player};
    Header header = local_header(resolved, true, seats, {"local"});
    header.setup.seed += seat;
    const Result<Players> players = make_players(*resolved.game, seats, {}, std::span(&limits, 1));
    LUDO_TRY(players);
    MatchState state(std::make_shared<Header>(header), resolved.prepared->start(header.setup.seed));
    LUDO_TRY(play_local_match(state, *players, nullptr));
    ++check.matches;
    if (state.standings()[seat].outcome == Outcome::win) ++check.wins;

    const auto* const program = dynamic_cast<const ProgramPlayer*>((*players)[seat].get());
    if (program == nullptr) continue;
    const BotStats& stats = program->stats();
    check.answers += stats.answers;
    check.first = std::max(check.first, stats.first);
    check.slowest = std::max(check.slowest, stats.slowest);
    all.outstayed = all.outstayed || stats.outstayed;
    if (all.skipped == 0) all.first_skipped = stats.first_skipped;
    all.skipped += stats.skipped;
    if (const MatchState::SeatRecord& record = state.seat(seat); record.fault) {
      check.problem = {record.fault_reason.str(), advice_for(*record.fault, stats, state.match(), is_hosted),
                       header.setup.seed, seat, stats};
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
