#include "core/games/galax/galax.h"
#include "tests/support/conformance.h"

namespace ludo::galax {
namespace {

TEST(Imagine, GivesHiddenEmpiresAboutTheirTrueStrength) {
  std::array<Totals, kEmpires + 1> real{};
  std::array<Totals, kEmpires + 1> guessed{};
  const auto add = [](std::array<Totals, kEmpires + 1>& sums, const State& state) {
    const auto totals = totals_of(state);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i].factories += totals[i].factories;
      sums[i].ships += totals[i].ships;
    }
  };
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const auto match = start_match({.game = "galax", .seats = 2, .seed = seed, .options = {{"mode", "versus"}}});
    while (!match->is_over() && match->step() < 25) {
      const State state = state_of<Galax>(*match->imagine(Viewpoint::of(0), match->step()));
      for (const Star& star : state.stars) ASSERT_GE(star.ships, 0);
      for (const Fleet& fleet : state.fleets) ASSERT_GT(fleet.arrival, state.tick());
      add(guessed, state);
      add(real, state_of<Galax>(*match));
      must(match->apply(bot_orders(*match, {"best"})));
    }
  }
  for (const Empire empire : {Empire::seat1, Empire::gubru, Empire::czin, Empire::independent}) {
    const std::uint8_t i = index_of(empire);
    EXPECT_NEAR(100.0 * guessed[i].factories / real[i].factories, 100, 25) << field_of(empire).value;
    EXPECT_NEAR(100.0 * guessed[i].ships / real[i].ships, 100, 25) << field_of(empire).value;
  }
}

TEST(Imagine, KeepsTheRankOfAnAllyWhoResigned) {
  const auto match = start_match({.game = "galax", .seats = 3, .seed = 1, .options = {{"years", "3"}}});
  must(play_words(*match, {"end", "resign", "end"}));
  play_to_end(*match, {"best"});
  const std::unique_ptr<AnyMatch> imagined = match->imagine(Viewpoint::of(0), 1);
  EXPECT_EQ(imagined->standings(), match->standings());
  EXPECT_EQ(imagined->view_fields(Viewpoint::of(0)), match->view_fields(Viewpoint::of(0)));
}

}  // namespace
}  // namespace ludo::galax
