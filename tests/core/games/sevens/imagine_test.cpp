#include "core/games/sevens/sevens.h"
#include "tests/support/conformance.h"

namespace ludo::sevens {
namespace {

TEST(Imagine, DealsTheUnseenCardsEvenly) {
  const std::unique_ptr<AnyMatch> match = start_match({.game = "sevens", .seats = 4, .seed = 1});
  const State& real = state_of<Sevens>(*match);
  const Cards unseen = real.players[1].hand | real.players[2].hand | real.players[3].hand;
  std::array<std::array<int, kPlayersMax>, kCards> held{};
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    const State state = state_of<Sevens>(*match->imagine(Viewpoint::of(0), seed));
    ASSERT_EQ(state.players[1].hand | state.players[2].hand | state.players[3].hand, unseen);
    for (Seat seat = 1; seat < kPlayersMax; ++seat) {
      for (const Card card : state.players[seat].hand) ++held[card][seat];
    }
  }
  // Four standard deviations either way.
  for (const Card card : unseen) {
    for (Seat seat = 1; seat < kPlayersMax; ++seat) EXPECT_NEAR(held[card][seat], 1000, 104) << card_name(card);
  }
}

TEST(Imagine, ForgetsAChosenDeal) {
  std::string deal;
  for (Card card = 0; card < kCards; ++card) deal += rank_of(card) == kSevenRank ? "" : card_name(card) + " ";
  const std::unique_ptr<AnyMatch> match = start_match({.game = "sevens", .seats = 3, .options = {{"deal", deal}}});
  const std::unique_ptr<AnyMatch> imagined = match->imagine(Viewpoint::of(0), 1);
  EXPECT_FALSE(dynamic_cast<const Match<Sevens>&>(*imagined).setup().deal);
  EXPECT_TRUE(dynamic_cast<const Match<Sevens>&>(*match).setup().deal);
  EXPECT_NE(state_of<Sevens>(*imagined).players[1].hand, state_of<Sevens>(*match).players[1].hand);
}

}  // namespace
}  // namespace ludo::sevens
