#include "core/search/fatal.h"

#include <algorithm>

#include "core/search/hints.h"

namespace ludo {
namespace {

constexpr int kWorlds = 6;
constexpr int kStepsMax = 3000;

/// Plays a seat's orders out in imagined matches, as far as the end of its turn.
class Inquest {
 public:
  enum class Fate : std::uint8_t { out, unknown, alive };

  Inquest(const AnyMatch& match, Seat seat)
      : match_(match), hints_(*match.game().hints), random_(*match.game().find_bot("random")), seat_(seat) {}

  const AnyMatch& world(std::size_t number) {
    while (worlds_.size() <= number) worlds_.push_back(match_.imagine(Viewpoint::of(seat_), worlds_.size()));
    return *worlds_[number];
  }

  /// The other seats do nothing in every second world, and anything in the rest.
  Fate fate(int number, ByteView order) { return after(world(number), order, number % 2 == 0); }

 private:
  Fate after(const AnyMatch& before, ByteView order, bool others_idle) {
    if (++steps_ > kStepsMax) return Fate::unknown;
    std::vector<SeatOrder> orders;
    for (const Seat seat : before.to_play()) {
      orders.push_back({.seat = seat,
                        .order = seat == seat_ ? Bytes(order)
                                 : others_idle ? before.timeout_order(seat)
                                               : before.bot_order(random_, seat)});
    }
    const std::unique_ptr<AnyMatch> match = before.clone();
    if (!match->apply(orders)) return Fate::unknown;
    if (match->standings()[seat_].failed) return Fate::out;
    if (match->is_over()) return Fate::alive;
    if (hints_.is_doomed(*match, seat_)) return Fate::out;
    if (match->turn() != before.turn() || !match->to_play().contains(seat_)) return Fate::alive;

    // Ending the turn comes first, as it most often settles the question at once.
    const Bytes end = match->timeout_order(seat_);
    if (const Fate fate = after(*match, end, others_idle); fate != Fate::out) return fate;
    for (const Bytes& next : match->candidate_orders(seat_)) {
      if (next == end) continue;
      if (const Fate fate = after(*match, next, others_idle); fate != Fate::out) return fate;
    }
    return Fate::out;
  }

  const AnyMatch& match_;
  const AnyHints& hints_;
  BotId random_;
  Seat seat_;
  std::vector<std::unique_ptr<AnyMatch>> worlds_;
  int steps_ = 0;
};

}  // namespace

bool is_fatal(const AnyMatch& match, Seat seat, ByteView order) {
  if (order == match.resign_order() || !match.check(seat, order)) return false;
  Inquest inquest(match, seat);
  for (int world = 0; world < kWorlds; ++world) {
    if (inquest.fate(world, order) != Inquest::Fate::out) return false;
  }

  const auto saves = [&](const Bytes& other) {
    int saved = 0;
    for (int world = 0; world < kWorlds && world - saved <= kWorlds / 2 && saved < kWorlds / 2; ++world) {
      saved += inquest.fate(world, other) == Inquest::Fate::alive ? 1 : 0;
    }
    return saved >= kWorlds / 2;
  };
  const AnyMatch& known = inquest.world(0);
  return saves(known.timeout_order(seat)) || saves(known.bot_order(*known.game().find_bot("best"), seat)) ||
         std::ranges::any_of(known.candidate_orders(seat), saves);
}

}  // namespace ludo
