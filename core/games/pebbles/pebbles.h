#pragma once

#include "core/rules/rules.h"

namespace ludo::pebbles {

inline constexpr int kTakeMax = 3;

/// What the options decide. It never changes during a match.
struct Setup {
  int pile = 0;
};

/// Everything that changes. Its hash is how machines know that they agree.
struct State {
  std::int32_t left = 0;
  Seat turn = 0;
  std::optional<Seat> winner;

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(left), CEREAL_NVP(turn), CEREAL_NVP(winner));
  }
};

/// What one seat does in one step.
struct Order {
  std::uint8_t take = 0;  // 0 resigns.

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(take));
  }
};

/// Something that happened in a step, for the move list and for animations.
struct Event {
  Seat seat = 0;
  int taken = 0;
};

struct Pebbles {
  using Setup = pebbles::Setup;
  using State = pebbles::State;
  using Order = pebbles::Order;
  using View = State;  // Nothing is hidden.
  using Event = pebbles::Event;

  static constexpr GameTraits kTraits{};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& /*setup*/) { return {}; }

  static State start(const Setup& setup, Dice& /*dice*/) { return {.left = setup.pile}; }
  static SeatSet to_play(const Setup& setup, const State& state);
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return {0}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { ++state.left; }

  static View view(const Setup& /*setup*/, const State& state, Viewpoint /*viewpoint*/) { return state; }
  static State imagine(Setup& /*setup*/, const View& view, Dice& /*dice*/) { return view; }
  static std::vector<Order> legal_orders(const View& view);
  static Order timeout_order(const View& /*view*/) { return {1}; }

  static MoveLine move_line(const Setup& setup, const Event& event);
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

/// The dice add to the pile, so that the first seat does not always have a forced win.
struct Pebbles2 : Pebbles {
  static State start(const Setup& setup, Dice& dice) { return {.left = setup.pile + dice.draw(kTakeMax + 1)}; }
};

using Versions = VersionList<Pebbles, Pebbles2>;

}  // namespace ludo::pebbles
