#include "net/node/take_back_step.h"

#include <algorithm>

namespace ludo {

std::optional<TakeBack> last_move_of(const ReplicatedLog& log, SeatSet people) {
  const auto is_theirs = [&](const SeatOrder& order) {
    return people.contains(order.seat) && is_from_own_machine(order.origin);
  };
  const std::unique_ptr<AnyMatch> match = log.replayed_to(0).match().clone();
  std::optional<TakeBack> last;
  std::uint32_t turn = 0;
  std::uint32_t turn_start = 0;
  while (match->step() < log.match().step()) {
    const Step step = log.step(match->step() + 1);
    if (const auto order = std::ranges::find_if(step.orders, is_theirs); order != step.orders.end()) {
      if (!last || last->seat != order->seat || match->turn() != turn) turn_start = match->step();
      last = {order->seat, match->step()};
      turn = match->turn();
    }
    if (!play_step(*match, step.orders, step.proof)) return std::nullopt;
  }
  if (last && match->turn() != turn && match->timing().tick_ms == 0) last->steps = turn_start;
  return last;
}

}  // namespace ludo
