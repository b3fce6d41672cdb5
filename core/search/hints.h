#pragma once

// What a game may tell the search about itself. All of it is optional, and all of it but is_doomed decides what
// bot:easy and bot:search play.

#include <array>
#include <optional>

#include "core/rules/rules.h"

namespace ludo {

/// A sure win. A draw is worth half of it.
inline constexpr int kSure = 10'000;

/// For each seat, from 0 to kSure.
using Chances = std::array<int, kSeatsMax>;

/// Shares a win out among rivals, where a lead of `doubling` doubles the odds. One who has no merit has no chance.
Chances share_by_merit(std::span<const std::optional<std::int64_t>> merits, std::int64_t doubling);

int lab_knob(const char* name, int value);  // LAB
#define K(name, value) ([] { static const int v = ::ludo::lab_knob(#name, value); return v; }())  // LAB

/// How hard to think about one order.
struct Effort {
  int work = 200;   // The orders that all the playouts together may give.
  int turns = 100;  // After which a playout stops, and the position is judged.
  int margin = 0;   // The least gain in chances for which bot:best's order is left.
  int breadth = 16; // How many of the candidates are played out.
  int lapses = 30;  // How often in 100 bot:easy overlooks bot:best's order,
  int slip = 16;  // and how far down the candidates it may then go.
};

template <class G>
struct Hints {
  using View = typename G::View;
  using Order = typename G::Order;

  Effort (*effort)(const View&) = nullptr;
  /// The legal orders that a person might give, the most promising first. By default, those that the rules list.
  std::vector<Order> (*candidates)(const View&, Dice&) = nullptr;
  /// How every seat plays in a playout. By default, as bot:best.
  Order (*playout)(const View&, Dice&) = nullptr;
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
  virtual Bytes playout_order(const AnyMatch& match, Seat seat, Dice& dice) const = 0;
  virtual std::optional<Chances> chances(const AnyMatch& match) const = 0;
  virtual bool is_doomed(const AnyMatch& match, Seat seat) const = 0;
};

}  // namespace ludo
