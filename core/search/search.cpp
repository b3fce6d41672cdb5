#include "core/search/search.h"

#include <algorithm>
#include <bit>

#include "core/search/playout.h"

namespace ludo {
namespace {

/// An order's gains over the one that it challenges.
struct Challenger {
  std::size_t place = 0;
  std::int64_t sum = 0;
  std::int64_t squares = 0;

  void add(std::int64_t gain) {
    sum += gain;
    squares += gain * gain;
  }
};

std::int64_t whole_root(std::int64_t square) {
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 20; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return root;
}

Gain gain_of(const Challenger& challenger, std::int64_t worlds) {
  const std::int64_t mean = challenger.sum / worlds;
  const std::int64_t spread = challenger.squares - challenger.sum * challenger.sum / worlds;
  return {static_cast<int>(mean), static_cast<int>(worlds > 1 ? whole_root(spread / (worlds - 1) / worlds) : 0)};
}

}  // namespace

Search::Search(const AnyMatch& match, Seat seat, Dice& dice)
    : seat_(seat), best_dice_(dice), dice_(dice), match_(match.imagine(Viewpoint::of(seat), dice.next())) {
  match_->keep_events(false);
}

Bytes Search::usual_order() const {
  Dice dice = best_dice_;
  return match_->game().hints->best_order(*match_, seat_, dice);
}

std::vector<Bytes> Search::candidates(std::vector<Bytes> orders, int count) {
  if (std::ssize(orders) >= count) return orders;
  for (Bytes& order : match_->game().hints->candidates(*match_, seat_, dice_)) {
    if (std::ssize(orders) >= count) break;
    if (std::ranges::find(orders, order) == orders.end()) orders.push_back(std::move(order));
  }
  return orders;
}

std::vector<int> Search::try_orders(std::span<const Bytes* const> orders, int turns, int& work, const Bytes* sequel) {
  const std::unique_ptr<AnyMatch> world = match_->imagine(Viewpoint::of(seat_), dice_.next());
  const std::uint64_t luck = dice_.next();
  std::vector<SeatOrder> step;
  for (const Seat seat : world->to_play()) {
    step.push_back({.seat = seat});
    if (seat != seat_) step.back().order = world->game().hints->playout_order(*world, seat, dice_);
  }
  work += static_cast<int>(step.size() * (orders.size() + 1));  // Judging a position counts as an order a seat.

  std::vector<int> chances;
  chances.reserve(orders.size());
  for (const Bytes* const order : orders) {
    std::ranges::find(step, seat_, &SeatOrder::seat)->order = *order;
    const std::unique_ptr<AnyMatch> match = world->clone();
    const bool is_legal = static_cast<bool>(match->apply(step));
    if (is_legal && sequel != nullptr && order == orders.front() && match->turn() == world->turn()) {
      std::ignore = match->apply(std::array{SeatOrder{.seat = seat_, .order = *sequel}});  // A refusal changes nothing.
    }
    if (is_legal) work += play_on(*match, match->turn() == world->turn() ? turns : turns - 1, luck);
    chances.push_back(is_legal ? chances_in(*match)[seat_] : 0);
  }
  return chances;
}

std::optional<Advice> Search::challenge(const std::vector<Bytes>& orders, const Effort& effort) {
  if (orders.size() < 2) return std::nullopt;
  std::vector<Challenger> challengers;
  for (std::size_t place = 1; place < orders.size(); ++place) challengers.push_back({place});

  const int rounds = static_cast<int>(std::bit_width(challengers.size() - 1)) + 1;
  int work = 0;
  int worlds = 0;
  for (int round = 1; round <= rounds; ++round) {
    std::vector<const Bytes*> tried{&orders.front()};
    for (const Challenger& challenger : challengers) tried.push_back(&orders[challenger.place]);
    for (; work < effort.work * round / rounds || worlds == 0; ++worlds) {
      const std::vector<int> chances = try_orders(tried, effort.turns, work);
      for (std::size_t i = 0; i < challengers.size(); ++i) challengers[i].add(chances[i + 1] - chances.front());
    }
    std::ranges::sort(challengers, {}, [](const Challenger& one) { return std::pair(-one.sum, one.place); });
    challengers.resize((challengers.size() + 1) / 2);
  }
  if (challengers.front().sum <= 0) return std::nullopt;
  return Advice{orders[challengers.front().place], gain_of(challengers.front(), worlds)};
}

Gain Search::compare(const Bytes& order, const Bytes& challenger, const Effort& effort, const Bytes* sequel) {
  constexpr int kWorldsMin = 3;
  const std::array tried{&order, &challenger};
  Challenger gains;
  int worlds = 0;
  for (int work = 0; work < effort.work || worlds < kWorldsMin; ++worlds) {
    const std::vector<int> chances = try_orders(tried, effort.turns, work, sequel);
    gains.add(chances.back() - chances.front());
  }
  return gain_of(gains, worlds);
}

}  // namespace ludo
