#include "core/search/fatal.h"

#include "core/rules/registry.h"
#include "tests/core/games/cassebloc/position.h"
#include "tests/core/games/zelfa/skirmish.h"

namespace ludo {
namespace {

bool is_fatal_now(const AnyMatch& match, std::string_view words) {
  const Bytes order = must(match.parse_order(words));
  must(match.check(match.to_play().front(), order));
  return is_fatal(match, match.to_play().front(), order);
}

void play(AnyMatch& match, const std::vector<std::string>& steps) {
  for (const std::string& step : steps) {
    std::vector<std::string> orders(match.to_play().size(), "wait");
    orders.front() = step;
    must(play_words(match, orders));
  }
}

std::unique_ptr<AnyMatch> arena(const cassebloc::Rows& rows, const std::vector<Option>& options = {}) {
  const Game& game = *must(find_game("cassebloc"));
  return must(game.start({.game = game.name,
                          .rules_version = game.rules_version,
                          .seats = 2,
                          .options = options,
                          .map = must(game.read_maps(cassebloc::map_text(rows))).front().bytes}));
}

TEST(Fatal, TheLastPassIsUnlessNoCardCanBePlayed) {
  int asked = 0;
  for (const std::uint64_t seed : test_seeds(40)) {
    const auto match = start_match({.game = "sevens", .seats = 4, .seed = seed, .options = {{"passes", "1"}}});
    const bool has_a_card = match->candidate_orders(0).size() > 1;
    asked += has_a_card ? 1 : 0;
    EXPECT_EQ(is_fatal_now(*match, "pass"), has_a_card) << seed;
    EXPECT_FALSE(is_fatal(*match, 0, match->candidate_orders(0).front()));
    EXPECT_FALSE(is_fatal_now(*match, "resign"));
    EXPECT_FALSE(is_fatal(*match, 1, must(match->parse_order("pass"))));
    EXPECT_FALSE(is_fatal(*match, 0, "not an order"));
    EXPECT_FALSE(is_fatal_now(*start_match({.game = "sevens", .seats = 4, .seed = seed}), "pass"));
  }
  EXPECT_GT(asked, 0);
}

TEST(Fatal, ABombThatShutsItsOwnerInADeadEndIs) {
  for (const std::vector<Option>& options : {std::vector<Option>(), {{"realtime", "true"}}}) {
    const auto match = arena(cassebloc::kCorridor, options);
    EXPECT_TRUE(is_fatal_now(*match, "bomb right"));
    EXPECT_FALSE(is_fatal_now(*match, "move right"));
    play(*match, {"move right"});
    EXPECT_FALSE(is_fatal_now(*match, "bomb left"));
  }
}

TEST(Fatal, OnceTrappedNoOrderIs) {
  const auto match = arena(cassebloc::kCorridor);
  play(*match, {"bomb right"});
  EXPECT_FALSE(is_fatal_now(*match, "end"));
}

TEST(Fatal, EndingTheTurnInABlastIsOnlyWhenItIsTooLateToRun) {
  const auto match = arena({"xxxxxxxxx", "xp     xx", "xx xxxxxx", "xxxxxxpxx", "xxxxxxxxx"});
  play(*match, {"move right", "bomb left"});
  for (int round = 1; round < 3; ++round) {
    EXPECT_FALSE(is_fatal_now(*match, "end"));
    play(*match, {"end", "end"});
  }
  EXPECT_TRUE(is_fatal_now(*match, "end"));
  EXPECT_FALSE(is_fatal_now(*match, "move down"));
  play(*match, {"move down", "move up"});
  EXPECT_TRUE(is_fatal_now(*match, "end"));
  EXPECT_FALSE(is_fatal_now(*match, "move down"));
}

TEST(Fatal, ABombThatTheLastRoundOutrunsIsNot) {
  EXPECT_FALSE(is_fatal_now(*arena(cassebloc::kCorridor, {{"rounds", "2"}}), "bomb right"));
  EXPECT_TRUE(is_fatal_now(*arena(cassebloc::kCorridor, {{"rounds", "3"}}), "bomb right"));
}

/// In the last turn of the last round, seat 0 is 1 HP behind, and stands at the enemy's back or far from it.
std::unique_ptr<AnyMatch> last_turn(zelfa::Cell own) {
  using zelfa::Class;
  const SetupRequest request{.game = "zelfa", .seats = 2};
  zelfa::Skirmish fight({{5, Class::warrior, {1, 0}}, {0, Class::warrior, own, zelfa::Facing::east, 12}}, request);
  fight.state.round = fight.setup.rounds;
  fight.state.place = 1;
  return must(resolve_setup(request)).prepared->imagine({.content = SceneOf<zelfa::Zelfa>{.view = fight.view()}}, 1);
}

TEST(Fatal, EndingTheLastTurnBehindIsIfABlowWouldWin) {
  EXPECT_TRUE(is_fatal_now(*last_turn({0, 0}), "end"));
  EXPECT_TRUE(is_fatal_now(*last_turn({0, 0}), "move 0 3"));
  EXPECT_FALSE(is_fatal_now(*last_turn({0, 0}), "attack"));
  EXPECT_FALSE(is_fatal_now(*last_turn({0, 0}), "rotate north"));
  EXPECT_FALSE(is_fatal_now(*last_turn({9, 6}), "end"));
}

// A false alarm is worse than a miss.
TEST(Fatal, ASeatThatWasWarnedAndWentOnIsPutOut) {
  int warned = 0;
  for (const Game* game : all_games()) {
    for (const std::uint64_t seed : test_seeds(game->traits.countless_orders ? 2 : 20)) {
      const auto match = start_match({.game = game->name, .seats = 2, .seed = seed});
      std::optional<Seat> doomed;
      while (!match->is_over() && match->step() < 60 && !doomed) {
        const std::vector<SeatOrder> orders = bot_orders(*match, {seed % 2 == 0 ? "random" : "best", "random"});
        if (is_fatal(*match, orders.back().seat, orders.back().order)) doomed = orders.back().seat;
        must(match->apply(orders));
      }
      if (!doomed) continue;
      ++warned;
      play_to_end(*match, {"best"});
      EXPECT_TRUE(match->standings()[*doomed].failed) << game->name << ", seed " << seed;
    }
  }
  EXPECT_GT(warned, 0);
}

}  // namespace
}  // namespace ludo
