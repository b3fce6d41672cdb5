#include "classroom/grading/seat_audit.h"

#include <algorithm>

#include "core/log/seat_request.h"

namespace ludo {
namespace {

/// How many orders a sensible player had to choose from. One of those listed is a pass or an end of turn, which few
/// would choose.
double real_choices(const AnyMatch& match, const SeatOrder& given) {
  constexpr double kUnlistedChoices = 4;  // For orders that are too many to list, though players often agree on them.
  const std::vector<Bytes> listed = match.candidate_orders(given.seat);
  if (listed.size() > 1) return static_cast<double>(listed.size() - 1);
  const bool forced = given.order == (listed.empty() ? match.timeout_order(given.seat) : listed.front());
  return forced ? 1 : kUnlistedChoices;
}

}  // namespace

SeatAudit::SeatAudit(const MatchState& start, SeatSet compared) : orders_{start.header().setup.seed} {
  const Game& game = start.match().game();
  resignation_ = start.match().resign_order();
  for (const SeatInfo& seat : start.header().seats) {
    const bool is_compared = compared.contains(static_cast<Seat>(seats_.size()));
    SeatPlay& play = seats_.emplace_back();
    if (const auto bot = built_in_bot(game, seat.player, seat.bot_version)) play.claimed_bot = *bot;
    for (std::size_t bot = 0; is_compared && !play.claimed_bot && bot < game.bots.size(); ++bot) {
      play.look_alikes.push_back(static_cast<BotId>(bot));
    }
  }
}

void SeatAudit::see(const MatchState& before, const Entry& entry) {
  if (const Step* const step = std::get_if<Step>(&entry)) {
    SeatSet awaited = before.match().to_play();
    for (const SeatOrder& given : step->orders) {
      if (!awaited.contains(given.seat)) return;
      awaited.erase(given.seat);
      see_order(before.match(), given);
    }
  }
  const SeatChange* const change = std::get_if<SeatChange>(&entry);
  if (change == nullptr || change->seat >= seats_.size()) return;
  SeatPlay& play = seats_[change->seat];
  if (change->kind == SeatChange::Kind::hint) ++play.hints;
  // Whichever seat asked, every seat of the machine had the second chance and the time.
  for (SeatPlay& any : seats_) {
    if (change->kind == SeatChange::Kind::took_back) ++any.take_backs;
    if (change->kind == SeatChange::Kind::paused) ++any.pauses;
  }
  if (change->kind == SeatChange::Kind::resigned) play.resigned = true;
  if (change->kind != SeatChange::Kind::fault) return;
  play.fault_step = before.match().step() + 1;
  play.look_alikes.clear();
  // A built-in bot never fails, and a fault would rank it last whatever it played.
  if (play.strayed_at == 0) play.strayed_at = play.fault_step;
}

void SeatAudit::see_order(const AnyMatch& match, const SeatOrder& given) {
  SeatPlay& play = seats_[given.seat];
  orders_ = hash_bytes(given.order, orders_.value);
  ++play.orders;
  play.last_step = match.step() + 1;
  if (given.origin == Origin::stand_in || given.origin == Origin::substitute) ++play.stand_in_orders;
  if (given.origin == Origin::forfeit) ++play.forfeits;
  if (given.order == resignation_) play.resigned = true;
  const auto differs = [&](BotId bot) { return match.bot_order(bot, given.seat) != given.order; };
  if (play.claimed_bot && play.strayed_at == 0 && differs(*play.claimed_bot)) play.strayed_at = match.step() + 1;
  const auto searches = [&](BotId bot) { return match.game().bots[static_cast<std::size_t>(bot)].searches; };
  std::erase_if(play.look_alikes, [&](BotId bot) { return !searches(bot) && differs(bot); });
  std::vector<Unasked>& unasked = unasked_[given.seat];
  if (std::ranges::any_of(play.look_alikes, searches)) unasked.push_back({match.clone(), given.order});
  if (std::ranges::all_of(play.look_alikes, searches) || unasked.size() == kUnaskedMax) {
    for (; !unasked.empty(); unasked.pop_back()) {
      const Unasked& last = unasked.back();
      std::erase_if(play.look_alikes,
                    [&](BotId bot) { return searches(bot) && last.match->bot_order(bot, given.seat) != last.order; });
    }
  }
  if (!play.look_alikes.empty()) play.odds *= real_choices(match, given);
}

}  // namespace ludo
