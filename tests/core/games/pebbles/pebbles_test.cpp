#include "core/games/pebbles/pebbles.h"

#include "tests/support/conformance.h"

namespace ludo::pebbles {
namespace {

LUDOSTEP_CONFORMANCE(Pebbles, {.setups = {{.seats = 2}, {.seats = 2, .options = {{"pile", "4"}}}}});
LUDOSTEP_CONFORMANCE(Pebbles2, {.setups = {{.seats = 2}}});

TEST(Pebbles, WhoeverTakesTheLastOneWins) {
  const std::unique_ptr<AnyMatch> match = start_match({.game = "pebbles", .seats = 2});
  while (match->progress()[0] > 1) must(play_words(*match, {"take 1"}));
  const Seat last = match->to_play().front();
  EXPECT_THAT(refusal(play_words(*match, {"take 2"})), ::testing::HasSubstr("you may take at most 1"));
  must(play_words(*match, {"take 1"}));
  EXPECT_TRUE(match->is_over());
  EXPECT_EQ(match->standings()[last].rank, 1);
  EXPECT_EQ(match->standings()[1 - last].rank, 2);
}

}  // namespace
}  // namespace ludo::pebbles
