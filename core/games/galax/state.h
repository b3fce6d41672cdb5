#pragma once

#include <array>
#include <vector>

#include "core/games/galax/space.h"
#include "core/rules/seat.h"
#include "core/serialize/field.h"

namespace ludo::galax {

inline constexpr int kHumansMax = 4;
inline constexpr int kEmpires = kHumansMax + 2;
inline constexpr int kHomeFactories = 10;
inline constexpr int kHomeShips = 100;
/// Of any other star, at the start.
inline constexpr int kFactoriesMax = 6;
inline constexpr int kFirstShipsMax = 10;
/// The level of intelligence at which a star is seen as it is.
inline constexpr int kLiveLevel = 3;

enum class Empire : std::uint8_t { seat0, seat1, seat2, seat3, gubru, czin, independent, count };

constexpr Empire empire_of(Seat seat) {
  return static_cast<Empire>(seat);
}
constexpr std::uint8_t index_of(Empire empire) {
  return static_cast<std::uint8_t>(empire);
}
constexpr bool is_human(Empire empire) {
  return empire < Empire::gubru;
}
constexpr bool is_automatic(Empire empire) {
  return empire == Empire::gubru || empire == Empire::czin;
}
Field field_of(Empire empire);

struct Setup {
  int humans = 1;
  bool coop = true;
  int width = 24;
  int height = 16;
  int stars = 26;
  int bonus = 0;  // Ships a year at each Gubru or Czin star, beyond its factories.
  int years = 120;
  int turn_seconds = 0;

  bool same_side(Empire a, Empire b) const { return a == b || (coop && is_human(a) && is_human(b)); }
  /// The humans by seat, the Gubru, the Czin.
  std::vector<Empire> empires() const;
};

struct Star {
  Place place;
  Empire owner = Empire::independent;
  std::int32_t factories = 0;
  std::int32_t ships = 0;
  std::int32_t since = 0;  // The tick at which it last changed hands.

  bool operator==(const Star&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cereal::make_nvp("x", place.x), cereal::make_nvp("y", place.y), CEREAL_NVP(owner), CEREAL_NVP(factories),
       CEREAL_NVP(ships), CEREAL_NVP(since));
  }
};

struct Fleet {
  Empire owner = Empire::independent;
  StarId from = 0;
  StarId to = 0;
  std::int32_t ships = 0;
  std::int32_t departure = 0;
  std::int32_t arrival = 0;

  bool operator==(const Fleet&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(owner), CEREAL_NVP(from), CEREAL_NVP(to), CEREAL_NVP(ships), CEREAL_NVP(departure),
       CEREAL_NVP(arrival));
  }
};
Field field_of(const Fleet& fleet);

struct Battle {
  std::int32_t tick = 0;
  StarId star = 0;
  Empire attacker = Empire::independent;
  Empire defender = Empire::independent;
  std::int32_t attackers = 0;
  std::int32_t defenders = 0;
  bool surprise = false;
  bool captured = false;
  std::int32_t survivors = 0;

  bool operator==(const Battle&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(tick), CEREAL_NVP(star), CEREAL_NVP(attacker), CEREAL_NVP(defender), CEREAL_NVP(attackers),
       CEREAL_NVP(defenders), CEREAL_NVP(surprise), CEREAL_NVP(captured), CEREAL_NVP(survivors));
  }
};
Field field_of(const Battle& battle);

/// What one human has learnt of one star, and the garrison before and after the last landing there.
struct Intel {
  std::uint8_t level = 0;
  std::int32_t tick = 0;
  std::int32_t found = 0;
  std::int32_t left = 0;

  bool operator==(const Intel&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(level), CEREAL_NVP(tick), CEREAL_NVP(found), CEREAL_NVP(left));
  }
};

struct CzinPlan {
  enum class Mode : std::uint8_t { gather, establish, conquer, count };

  Mode mode = Mode::gather;
  StarId base = 0;
  StarId target = 0;
  std::int32_t awaited = 0;  // The tick at which the armada, or the last conquering fleet, lands.

  bool operator==(const CzinPlan&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(mode), CEREAL_NVP(base), CEREAL_NVP(target), CEREAL_NVP(awaited));
  }
};

/// An empire's totals at the start of each year so far.
struct History {
  std::vector<std::int32_t> stars;
  std::vector<std::int32_t> factories;
  std::vector<std::int32_t> ships;  // In port and in flight.

  bool operator==(const History&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(stars), CEREAL_NVP(factories), CEREAL_NVP(ships));
  }
};

struct State {
  std::int32_t year = 0;
  bool over = false;
  std::vector<Star> stars;
  std::vector<Fleet> fleets;                         // In launch order.
  std::vector<Battle> battles;                       // Last year's, so that a view can tell a bot of them.
  std::array<std::vector<Intel>, kHumansMax> intel;  // By seat, then by star.
  std::array<std::int32_t, kEmpires> out_after{};    // How many years an empire lasted; 0 while it is in play.
  SeatSet resigned;
  CzinPlan czin;
  std::array<History, kEmpires> history;

  int tick() const { return year * kTicksPerYear; }
  bool is_out(Empire empire) const { return out_after[index_of(empire)] != 0; }

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(year), CEREAL_NVP(over), CEREAL_NVP(stars), CEREAL_NVP(fleets), CEREAL_NVP(battles),
       CEREAL_NVP(intel), CEREAL_NVP(out_after), CEREAL_NVP(resigned), CEREAL_NVP(czin), CEREAL_NVP(history));
  }
};

struct Totals {
  int stars = 0;
  int factories = 0;
  int ships = 0;  // In port and in flight.
};

/// By index_of(empire), with the independent stars last.
std::array<Totals, kEmpires + 1> totals_of(const State& state);

/// The stars on which the empires start, in no empire's order. They follow from the stars' places.
std::vector<StarId> home_stars(const std::vector<Star>& stars, std::size_t empires);

/// Adds each empire's present totals to its history.
void record_history(const Setup& setup, State& state);

/// Takes ships out of a port, as a fleet of its owner. Returns the tick at which they land.
int launch(State& state, StarId from, StarId to, int ships);

/// Its place among the sides, as things stand.
int rank_of(const Setup& setup, const State& state, Empire empire);

}  // namespace ludo::galax
