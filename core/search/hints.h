#pragma once

// What a game may tell the search about itself. All of it is optional. It decides what bot:easy and bot:search
// play, so a released game's hints must not change.

#include <array>
#include <optional>

#include "core/rules/rules.h"

namespace ludo {

/// A sure win. A draw is worth half of it.
inline constexpr int kSure = 10'000;

constexpr int chances_of(Outcome outcome) {
  return outcome == Outcome::win ? kSure : outcome == Outcome::draw ? kSure / 2 : 0;
}

/// For each seat, from 0 to kSure.
using Chances = std::array<int, kSeatsMax>;

/// Shares a win out among rivals, where a lead of `doubling` doubles the odds. One who has no merit has no chance.
Chances share_by_merit(std::span<const std::optional<std::int64_t>> merits, std::int64_t doubling);

/// How hard to think about one order. A unit of work is one order given in a playout.
struct Effort {
  int work = 200;     // For all the playouts together.
  int weight = 200;   // About how many microseconds a unit takes, so that a review can share its work out.
  int turns = 100;    // After which a playout stops, and its position is judged.
  int breadth = 16;   // The orders that bot:search compares. With 1, it plays as bot:best.
  int margin = 0;     // The least gain in chances for which it leaves bot:best's order.
  int notable = 300;  // The least loss of chances that a review calls a mistake.
  int lapses = 30;    // How many of 100 orders bot:easy gives on impulse.
  /// The candidates are ranked with more care than bot:best takes, so the first stands in for its order.
  bool trusts_ranking = false;
};

template <class G>
struct Hints {
  using View = typename G::View;
  using Order = typename G::Order;

  Effort (*effort)(const View&) = nullptr;
  /// At least one legal order that a person might give, the most promising first. By default, those that the rules
  /// list.
  std::vector<Order> (*candidates)(const View&, Dice&) = nullptr;
  /// How every seat plays in a playout. By default, as bot:best.
  Order (*playout)(const View&, Dice&) = nullptr;
  /// A legal order that would tempt a beginner. By default, one of the first few candidates.
  Order (*impulse)(const View&, Dice&) = nullptr;
  /// Judges a game that is not over. By default, the standings do.
  Chances (*chances)(const typename G::Setup&, const typename G::State&) = nullptr;
  /// Whether a seat that is still in the game has no way left to stay in it. In doubt, it has one.
  bool (*is_doomed)(const typename G::Setup&, const typename G::State&, Seat) = nullptr;
};

/// A game's Hints, for a match that came from imagine().
class AnyHints {
 public:
  virtual ~AnyHints() = default;
  virtual Effort effort(const AnyMatch& match, Seat seat) const = 0;
  virtual std::vector<Bytes> candidates(const AnyMatch& match, Seat seat, Dice& dice) const = 0;
  virtual Bytes best_order(const AnyMatch& match, Seat seat, Dice& dice) const = 0;
  virtual Bytes playout_order(const AnyMatch& match, Seat seat, Dice& dice) const = 0;
  virtual std::optional<Bytes> impulse(const AnyMatch& match, Seat seat, Dice& dice) const = 0;
  virtual std::optional<Chances> chances(const AnyMatch& match) const = 0;
  virtual bool is_doomed(const AnyMatch& match, Seat seat) const = 0;
};

}  // namespace ludo
