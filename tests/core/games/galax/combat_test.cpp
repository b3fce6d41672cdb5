#include "core/games/galax/combat.h"

#include "core/games/galax/space.h"
#include "core/math/dice.h"
#include "tests/support/support.h"

namespace ludo::galax {
namespace {

TEST(Space, DistancesAndTravelTimes) {
  for (const auto& [x, y, hundredths, ticks] : std::vector<std::array<std::uint16_t, 4>>{
           {2, 0, 200, 10}, {2, 1, 223, 11}, {3, 4, 500, 20}, {6, 6, 848, 32}, {23, 15, 2745, 95}}) {
    const Place place{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
    EXPECT_EQ(distance({}, place), hundredths);
    EXPECT_EQ(travel_ticks(place, {}), ticks);
  }
}

TEST(Combat, SurpriseFavoursTheOutnumbered) {
  for (const auto& [attackers, defenders, chance] : std::vector<std::array<int, 3>>{
           {10, 10, 0}, {10, 11, 1100}, {10, 49, 4900}, {10, 50, 5000}, {3, 20, 5500}, {1, 19, 9200}, {1, 20, 9500}}) {
    EXPECT_EQ(surprise_chance(attackers, defenders), chance);
  }
}

TEST(Combat, SidesAlternateFromTheDefender) {
  struct Script {
    std::vector<int> draws{12, 85, 70, 69, 99, 0};
    std::size_t used = 0;
    int draw(int /*n*/) { return draws.at(used++); }
  } script;
  std::vector<bool> hits;
  EXPECT_EQ(fight(5, 0, script).attackers, 5);
  EXPECT_EQ(fight(3, 2, script, &hits).attackers, 2);
  EXPECT_EQ(hits, (std::vector{true, false, false, true, false, true}));
}

TEST(Combat, OddsAreExactAndBattlesFollowThem) {
  Dice dice(1);
  for (const auto& [attackers, defenders, basis_points] : std::vector<std::array<int, 3>>{
           {1, 1, 2308}, {10, 10, 4400}, {10, 11, 2993}, {12, 10, 7471}, {110, 100, 8887}}) {
    EXPECT_EQ((win_chance(attackers, defenders) + 50) / 100, basis_points);
    int won = 0;
    for (int i = 0; i < 10'000; ++i) won += fight(attackers, defenders, dice).defenders == 0 ? 1 : 0;
    EXPECT_NEAR(won, basis_points, 200);
  }
  EXPECT_EQ(win_chance(1, 1), 230'769);
  EXPECT_NEAR(win_chance(900'000, 900'000), kCertain / 2.0, 1000);
  EXPECT_EQ(win_chance(1, 900'000), 0);
  EXPECT_EQ(win_chance(900'000, 1), kCertain);
}

}  // namespace
}  // namespace ludo::galax
