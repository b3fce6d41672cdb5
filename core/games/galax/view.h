#pragma once

#include <optional>

#include "core/games/galax/state.h"

namespace ludo::galax {

// Only serialize() for the JSON that bots read: these are never loaded.

struct StarView {
  StarId id = 0;
  Place place;
  Empire owner = Empire::independent;
  std::int32_t since = 0;
  std::uint8_t level = 0;
  std::optional<std::int32_t> factories;
  std::optional<std::int32_t> ships;  // Live at level 3; below it, those left at the last landing.
  std::optional<std::int32_t> found;  // At levels 1 and 2, the garrison that the last landing met,
  std::optional<std::int32_t> seen;   // and its tick.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cereal::make_nvp("name", star_name(id)), cereal::make_nvp("x", place.x), cereal::make_nvp("y", place.y),
       CEREAL_NVP(owner), CEREAL_NVP(since), CEREAL_NVP(level), CEREAL_NVP(factories), CEREAL_NVP(ships),
       CEREAL_NVP(found), CEREAL_NVP(seen));
  }
};

struct EmpireView {
  Empire name = Empire::independent;
  std::int32_t stars = 0;
  bool out = false;
  std::optional<std::int32_t> rank;  // Once the game is over,
  std::optional<History> history;    // as is this.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(stars), CEREAL_NVP(out), CEREAL_NVP(rank), CEREAL_NVP(history));
  }
};

struct View {
  std::optional<Empire> me;
  std::int32_t year = 0;
  std::int32_t years = 0;
  bool over = false;
  bool coop = true;
  std::int32_t bonus = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<EmpireView> empires;
  std::vector<StarView> stars;
  std::vector<Fleet> fleets;
  std::vector<Battle> battles;  // Last year's.

  int tick() const { return year * kTicksPerYear; }
  bool is_mine(StarId star) const { return stars[star].owner == me; }
  bool is_friend(Empire empire) const { return me && (empire == me || (coop && is_human(empire))); }
  int travel(StarId from, StarId to) const { return travel_ticks(stars[from].place, stars[to].place); }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(me), CEREAL_NVP(year), CEREAL_NVP(years), CEREAL_NVP(over), CEREAL_NVP(coop), CEREAL_NVP(bonus),
       CEREAL_NVP(width), CEREAL_NVP(height), CEREAL_NVP(empires), CEREAL_NVP(stars), CEREAL_NVP(fleets),
       CEREAL_NVP(battles));
  }
};

/// How many times the stars produce after a sighting or a landing at tick `from`, before a landing at tick `to`.
/// Production follows a year's tenth tick.
constexpr int productions_between(int from, int to) {
  return (to - 1) / kTicksPerYear - (from - 1) / kTicksPerYear;
}

}  // namespace ludo::galax
