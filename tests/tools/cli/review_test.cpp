#include "tests/tools/cli/support/program.h"

namespace ludo {
namespace {

TEST(ReviewCommand, PrintsALineAStepOrTheCostliestMoves) {
  const ScratchFolder folder;
  const Ran played = run(folder, {"ludostep", "play", "sevens", "--seat", "bot:random", "--seat", "bot:best", "--seed",
                                  "1", "--record", "duel.replay", "--json"});
  Program review(folder, {"ludostep", "review", "duel.replay", "--json"});
  ASSERT_EQ(review.wait(), 0);
  const std::vector<nlohmann::json> lines = review.lines();
  ASSERT_EQ(lines.size(), played.json()["steps"]);
  EXPECT_EQ(lines.front()["step"], 1);
  EXPECT_EQ(lines.back()["chances"], nlohmann::json({0.0, 1.0}));
  const auto slip = std::ranges::find_if(lines, [](const nlohmann::json& line) { return !line["mistakes"].empty(); });
  ASSERT_NE(slip, lines.end());
  EXPECT_NE(slip->at("mistakes")[0]["better"], slip->at("mistakes")[0]["order"]);

  EXPECT_THAT(run(folder, {"ludostep", "review", "duel.replay"}).out, ::testing::HasSubstr("Better: "));
  EXPECT_EQ(run(folder, {"ludostep", "review", "missing.replay"}).exit_code, 2);
}

}  // namespace
}  // namespace ludo
