#pragma once

// The Gubru and the Czin are rules, not bots. They read owners and their own garrisons, and draw no dice.

#include "core/games/galax/state.h"

namespace ludo::galax {

/// The Gubru's mother keeps this many ships beyond a fleet.
inline constexpr int kGubruReserve = 10;
/// Another Gubru star sends its surplus home once it has more than this.
inline constexpr int kGubruColonyMax = 25;
/// A Czin star keeps this many when it supplies the base.
inline constexpr int kCzinGuard = 3;

constexpr int gubru_force(int year) {
  return year < 2 ? 20 : 5 * year + 10;
}
constexpr int czin_force(int year) {
  return 4 * year + 20;
}

/// The star that the empire has held longest, among stars or their views.
template <class AnyStar>
std::optional<StarId> mother_star(const std::vector<AnyStar>& stars, Empire empire) {
  std::optional<StarId> mother;
  for (std::size_t id = 0; id < stars.size(); ++id) {
    if (stars[id].owner == empire && (!mother || stars[id].since < stars[*mother].since))
      mother = static_cast<StarId>(id);
  }
  return mother;
}

/// The stars that the owner of `origin` does not hold, nearest first.
std::vector<StarId> foreign_stars(const State& state, StarId origin);

int cluster_value(const std::vector<Star>& stars, StarId centre);
int armada_score(const std::vector<Star>& stars, StarId base, StarId target);

void launch_gubru(State& state);
void launch_czin(State& state);

}  // namespace ludo::galax
