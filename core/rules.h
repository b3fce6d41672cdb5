#pragma once

#include <concepts>
#include <span>
#include <vector>

#include "core/dice.h"
#include "core/game.h"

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

/// The last step as one viewpoint saw it. At the start, or when events are not kept, `before` equals `view`.
template <class G>
struct SceneOf {
  typename G::View before;
  typename G::View view;
  std::vector<typename G::Event> events;
};

/// A game is a struct of types and pure functions. State, Order and View have a serialize(); Setup (the options and
/// the map, which never change) and Event need none.
template <class G>
concept Rules = std::regular<typename G::State> && std::regular<typename G::Order> &&
                requires(const typename G::Setup& setup, const typename G::State& state, typename G::State& next,
                         const typename G::Order& order, std::span<const Given<typename G::Order>> orders,
                         const typename G::View& view, const typename G::Event& event,
                         Events<typename G::Event>& events, const OptionValues& options, ByteView map,
                         std::string_view words, Seat seat, Viewpoint viewpoint, Dice& dice, int seats) {
                  { G::describe() } -> std::same_as<Game>;
                  {
                    G::bots()
                  } -> std::same_as<std::vector<Bot<typename G::View, typename G::Order>>>;  // With random and best.

                  // The map's bytes may come from anyone, so this checks every limit that the rules rely on.
                  { G::prepare(seats, options, map) } -> std::same_as<Result<typename G::Setup>>;
                  { G::timing(setup) } -> std::same_as<Timing>;
                  { G::start(setup, dice) } -> std::same_as<typename G::State>;

                  {
                    G::to_play(setup, state)
                  } -> std::same_as<SeatSet>;  // Several seats: a simultaneous step. None: game over.
                  {
                    G::check(setup, state, seat, order)
                  } -> std::same_as<Result<void>>;  // The seat is to play; any order at all.
                  { G::advance(setup, next, orders, dice, events) } -> std::same_as<void>;  // Cannot fail.
                  { G::standings(setup, state) } -> std::same_as<std::vector<Standing>>;
                  { G::progress(setup, state) } -> std::same_as<std::vector<std::int64_t>>;
                  { G::corrupt(next) } -> std::same_as<void>;  // Adds one to some counter.

                  {
                    G::view(setup, state, viewpoint)
                  } -> std::same_as<typename G::View>;  // All that a board or a bot may see.
                  { G::legal(view) } -> std::same_as<std::vector<typename G::Order>>;  // At least one; not `resign`.
                  { G::timeout_order(view) } -> std::same_as<typename G::Order>;
                  { G::note(setup, event) } -> std::same_as<Note>;  // With no text: left out of the move list.

                  {
                    G::parse_order(words)
                  } -> std::same_as<Result<typename G::Order>>;            // "resign" is the word for giving up.
                  { G::order_words(order) } -> std::same_as<std::string>;  // For any order that decodes.
                };

// A game may also have:
//   uint32_t turn(state)                               if a turn takes several steps;
//   bool cooperative(setup)                            if all seats can be on one side;
//   optional<Event> seen(setup, state, event, viewpoint)  if events hold secrets (the state is that after the step);
//   Order fault_order(Fault)                           if bot:random should not take over from a failed program.

/// Ranks by comparable keys, where a greater key is better and equal keys share a rank.
template <class Key>
std::vector<Standing> rank_by(const std::vector<Key>& keys) {
  std::vector<Standing> standings(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) {
    for (const Key& other : keys) standings[i].rank += keys[i] < other ? 1 : 0;
  }
  return standings;
}

}  // namespace ludo
