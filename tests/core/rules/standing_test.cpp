#include "core/rules/standing.h"

#include "tests/support/support.h"

namespace ludo {
namespace {

std::vector<int> demoted(const std::vector<int>& ranks, SeatSet seats) {
  std::vector<Standing> standings(ranks.size());
  for (std::size_t seat = 0; seat < ranks.size(); ++seat) standings[seat].rank = ranks[seat];
  demote(standings, seats);
  std::vector<int> after(ranks.size());
  std::ranges::transform(standings, after.begin(), &Standing::rank);
  return after;
}

TEST(Standings, DemotedSeatsGoLastAndTheOthersKeepTheirOrder) {
  EXPECT_EQ(demoted({1, 2, 3}, SeatSet::only(0)), (std::vector{3, 1, 2}));
  EXPECT_EQ(demoted({1, 1, 3}, SeatSet::only(0)), (std::vector{3, 1, 2}));
  EXPECT_EQ(demoted({2, 1, 3, 3}, SeatSet::first(2)), (std::vector{4, 3, 1, 1}));
  EXPECT_EQ(demoted({1, 2, 3}, SeatSet::only(2)), (std::vector{1, 2, 3}));
}

TEST(Standings, NobodyMovesUpPastAPlaceThatNoSeatHolds) {
  EXPECT_EQ(demoted({1, 3}, SeatSet::only(0)), (std::vector{3, 2}));
  EXPECT_EQ(demoted({2, 3}, SeatSet::only(0)), (std::vector{3, 2}));
}

}  // namespace
}  // namespace ludo
