#pragma once

// What a game is written with. rules_concept.h lists what it must have.

#include <span>
#include <vector>

#include "core/math/dice.h"
#include "core/rules/game.h"

namespace ludo {

/// An order that has passed check().
template <class Order>
struct Given {
  Seat seat = 0;
  Order order{};
};

/// Where the rules report what happens in a step. When nobody is watching it keeps nothing.
template <class Event>
class Events {
 public:
  Events() = default;
  explicit Events(std::vector<Event>& kept) : kept_(&kept) {}

  /// Ask before working out an event that is costly to build.
  bool wanted() const { return kept_ != nullptr; }

  template <class Happening>
  void add(Happening&& event) {
    if (wanted()) kept_->emplace_back(std::forward<Happening>(event));
  }

 private:
  std::vector<Event>* kept_ = nullptr;
};

/// A pure function of a seat's view and of dice of its own, bounded by work and never by a clock. Once released, a
/// change to what it plays is a new version, listed after the old one.
template <class View, class Order>
struct Bot {
  BotInfo info;
  Order (*choose)(const View&, Dice&);
};

/// What a game may tell the search, through `static Hints<G> hints()`: see core/search/hints.h.
template <class G>
struct Hints;

/// Every version of a game's rules, from version 1 on. Each game names its own list `Versions`.
template <class... G>
struct VersionList {};

}  // namespace ludo
