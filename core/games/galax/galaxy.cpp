// The position at year 0.

#include <algorithm>

#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

std::vector<Star> scatter_stars(const Setup& setup, Dice& dice) {
  std::vector<Star> stars;
  // A star rules out nine cells, and both galaxies have more than nine for each, so there is always room.
  while (std::ssize(stars) < setup.stars) {
    Place place;
    place.x = static_cast<std::uint8_t>(dice.draw(setup.width));
    place.y = static_cast<std::uint8_t>(dice.draw(setup.height));
    const auto touches = [&](const Star& star) { return distance(star.place, place) < 200; };
    if (std::ranges::none_of(stars, touches)) stars.push_back({.place = place});
  }
  for (Star& star : stars) {
    star.factories = dice.draw(kFactoriesMax + 1);
    star.ships = dice.draw(kFirstShipsMax + 1);
  }
  return stars;
}

StarId farthest_from(const std::vector<Star>& stars, const std::vector<StarId>& others) {
  const auto clearance = [&](const Star& star) {
    int nearest = distance(star.place, stars[others.front()].place);
    for (const StarId other : others) nearest = std::min(nearest, distance(star.place, stars[other].place));
    return nearest;
  };
  return static_cast<StarId>(std::ranges::max_element(stars, {}, clearance) - stars.begin());
}

}  // namespace

std::vector<StarId> home_stars(const std::vector<Star>& stars, std::size_t empires) {
  std::vector<StarId> homes{farthest_from(stars, {0})};
  while (homes.size() < empires) homes.push_back(farthest_from(stars, homes));
  return homes;
}

State Galax::start(const Setup& setup, Dice& dice) {
  State state{.stars = scatter_stars(setup, dice)};
  const std::vector<Empire> empires = setup.empires();
  std::vector<StarId> homes = home_stars(state.stars, empires.size());
  dice.shuffle(homes);
  for (std::size_t i = 0; i < homes.size(); ++i) {
    Star& home = state.stars[homes[i]];
    home = {home.place, empires[i], kHomeFactories, kHomeShips};
    if (!is_human(home.owner)) continue;
    state.intel[i].resize(state.stars.size());
    state.intel[i][homes[i]].level = kLiveLevel;
  }
  state.czin.base = homes.back();
  record_history(setup, state);
  return state;
}

}  // namespace ludo::galax
