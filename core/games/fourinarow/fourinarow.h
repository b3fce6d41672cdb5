#pragma once

#include "core/rules/rules.h"

namespace ludo::fourinarow {

inline constexpr int kColumns = 7;
inline constexpr int kRows = 6;
inline constexpr int kLine = 4;

/// From the top left.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

struct Setup {};

struct State {
  std::array<std::vector<Seat>, kColumns> columns;  // Whose discs each holds, from the bottom up.
  Seat turn = 0;
  std::optional<Seat> winner;

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(columns), CEREAL_NVP(turn), CEREAL_NVP(winner));
  }
};

struct Order {
  std::uint8_t column = 0;  // From 1, as people count. 0 resigns.

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(column));
  }
};

struct Event {
  Seat seat = 0;
  std::optional<Cell> landed;  // None if the seat resigned.
};

/// Nobody for an empty cell, or one outside the grid.
std::optional<Seat> owner(const State& state, Cell cell);
/// Where a disc dropped in column `x` comes to rest, unless the column is full.
std::optional<Cell> landing(const State& state, int x);
/// The length of the longest line of one seat's discs through this cell, which must hold a disc.
int line_through(const State& state, Cell cell);
/// The orders that look best a few moves ahead, of which bot:best picks one.
std::vector<Order> best_orders(State state);

struct FourInARow {
  using Setup = fourinarow::Setup;
  using State = fourinarow::State;
  using Order = fourinarow::Order;
  using View = State;  // Nothing is hidden.
  using Event = fourinarow::Event;

  static constexpr GameTraits kTraits{};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& /*setup*/) { return {}; }

  static State start(const Setup& /*setup*/, Dice& /*dice*/) { return {}; }
  static SeatSet to_play(const Setup& setup, const State& state);
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return {0}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { state.turn = static_cast<Seat>(1 - state.turn); }

  static View view(const Setup& /*setup*/, const State& state, Viewpoint /*viewpoint*/) { return state; }
  static State imagine(Setup& /*setup*/, const View& view, Dice& /*dice*/) { return view; }
  static std::vector<Order> legal_orders(const View& view);
  static Order timeout_order(const View& view) { return legal_orders(view).front(); }

  static MoveLine move_line(const Setup& setup, const Event& event);
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

using Versions = VersionList<FourInARow>;

}  // namespace ludo::fourinarow
