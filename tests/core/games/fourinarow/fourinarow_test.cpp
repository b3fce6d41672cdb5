#include "core/games/fourinarow/fourinarow.h"

#include "tests/support/conformance.h"

namespace ludo::fourinarow {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

LUDOSTEP_CONFORMANCE(FourInARow, {.setups = {{.seats = 2}}});

/// The match after the seats have played these columns in turn.
std::unique_ptr<AnyMatch> after(std::string_view columns) {
  std::unique_ptr<AnyMatch> match = start_match({.game = "fourinarow", .seats = 2});
  for (const char column : columns) must(play_words(*match, {std::string("drop ") + column}));
  return match;
}

std::vector<int> ranks(const AnyMatch& match) {
  return {match.standings()[0].rank, match.standings()[1].rank};
}

TEST(FourInARow, FourWinInEveryDirection) {
  for (const char* columns : {"1212121", "1122443", "12233434464", "76655454424"}) {
    const std::unique_ptr<AnyMatch> match = after(columns);
    EXPECT_TRUE(match->is_over()) << columns;
    EXPECT_THAT(ranks(*match), ElementsAre(1, 2)) << columns;
  }
}

TEST(FourInARow, ALineDoesNotWrapRoundTheEdge) {
  const std::unique_ptr<AnyMatch> match = after("6677112");
  EXPECT_FALSE(match->is_over());
  EXPECT_THAT(match->progress(), ElementsAre(2, 2));
}

TEST(FourInARow, AFullColumnIsRefused) {
  EXPECT_THAT(refusal(play_words(*after("333333"), {"drop 3"})), HasSubstr("column 3 is full"));
}

TEST(FourInARow, AFullGridIsADraw) {
  const std::unique_ptr<AnyMatch> match = after("256426457127755361771411454217542236336633");
  EXPECT_TRUE(match->is_over());
  EXPECT_THAT(ranks(*match), ElementsAre(1, 1));
}

TEST(FourInARow, WhoeverResignsLoses) {
  const std::unique_ptr<AnyMatch> match = after("44");
  must(play_words(*match, {"resign"}));
  EXPECT_THAT(ranks(*match), ElementsAre(2, 1));
}

TEST(FourInARow, TheBestBotWinsRatherThanBlocks) {
  State state;
  state.columns[0] = {0, 0, 0};
  state.columns[3] = {1, 1, 1};
  EXPECT_THAT(best_orders(state), ElementsAre(Order{1}));
}

TEST(FourInARow, TheBestBotBlocksALineBeforeItIsOpenAtBothEnds) {
  State state{.turn = 1};
  state.columns[2] = {0};
  state.columns[3] = {0, 1};
  EXPECT_THAT(best_orders(state), ElementsAre(::testing::AnyOf(Order{2}, Order{5})));
}

TEST(FourInARow, TheBestBotStillBlocksWhenAllIsLost) {
  State state{.turn = 1};
  state.columns[2] = state.columns[3] = {0, 1};
  state.columns[4] = {0};
  EXPECT_THAT(best_orders(state), ::testing::UnorderedElementsAre(Order{2}, Order{6}));
}

}  // namespace
}  // namespace ludo::fourinarow
