#pragma once

#include <variant>

#include "core/games/galax/view.h"
#include "core/rules/rules.h"

namespace ludo::galax {

/// More than a fleet from every star to every other, and still within kOrderBytesMax.
inline constexpr int kSendsMax = 2000;

struct Send {
  StarId from = 0;
  StarId to = 0;
  std::int32_t ships = 0;

  bool operator==(const Send&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(from), CEREAL_NVP(to), CEREAL_NVP(ships));
  }
};

/// A seat's whole list for a year.
struct Order {
  std::vector<Send> sends;
  bool resign = false;

  bool operator==(const Order&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(sends), CEREAL_NVP(resign));
  }
};

struct Launched {
  Fleet fleet;

  bool operator==(const Launched&) const = default;
};

/// A fleet has joined a friendly garrison.
struct Joined {
  Fleet fleet;

  bool operator==(const Joined&) const = default;
};

struct Fought {
  Battle battle;
  std::vector<bool> hits;  // Shot by shot.

  bool operator==(const Fought&) const = default;
};

/// All that bystanders learn of a battle: the star's new owner.
struct Taken {
  int tick = 0;
  StarId star = 0;
  Empire attacker = Empire::independent;
  Empire defender = Empire::independent;

  bool operator==(const Taken&) const = default;
};

struct Fate {
  enum class Kind : std::uint8_t { resigned, out, won };

  Kind kind = Kind::out;
  Empire empire = Empire::independent;

  bool operator==(const Fate&) const = default;
};

using Event = std::variant<Launched, Joined, Fought, Taken, Fate>;

Text empire_name(Empire empire);
/// An event in a sentence.
MoveLine note_of(const Event& event);

struct Galax {
  using Setup = galax::Setup;
  using State = galax::State;
  using Order = galax::Order;
  using View = galax::View;
  using Event = galax::Event;

  static constexpr GameTraits kTraits{.secrets = true, .countless_orders = true, .house_rivals = true};

  static Game describe();
  static std::vector<Bot<View, Order>> bots();
  static Hints<Galax> hints();
  static Result<Setup> prepare(int seats, const OptionValues& options, ByteView map);
  static Timing timing(const Setup& setup) { return {.turn_ms = setup.turn_seconds * 1000}; }

  static State start(const Setup& setup, Dice& dice);
  static SeatSet to_play(const Setup& setup, const State& state);
  static Result<void> check(const Setup& setup, const State& state, Seat seat, const Order& order);
  static void advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events);
  static Order resign_order() { return {.resign = true}; }
  static std::vector<Standing> standings(const Setup& setup, const State& state);
  static std::vector<HouseStanding> house_standings(const Setup& setup, const State& state);
  static std::vector<std::int64_t> progress(const Setup& setup, const State& state);
  static void corrupt(State& state) { ++state.stars[0].ships; }

  static View view(const Setup& setup, const State& state, Viewpoint viewpoint);
  static State imagine(Setup& setup, const View& view, Dice& dice);
  static std::optional<Event> seen(const Setup& setup, const State& state, const Event& event, Viewpoint viewpoint);
  static std::vector<Order> sample_orders(const View& /*view*/) { return {Order()}; }
  static Order timeout_order(const View& /*view*/) { return {}; }

  static MoveLine move_line(const Setup& /*setup*/, const Event& event) { return note_of(event); }
  static Result<Order> parse_order(std::string_view words);
  static std::string order_words(const Order& order);
};

using Versions = VersionList<Galax>;

}  // namespace ludo::galax
