#include <fmt/format.h>

#include "replays/analysis/comparison.h"

#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "platform/files.h"
#include "tests/replays/analysis/sample/sample_match.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

std::vector<std::string> paths_of(const std::vector<FieldDifference>& fields) {
  std::vector<std::string> paths;
  paths.reserve(fields.size());
  for (const FieldDifference& field : fields) paths.push_back(field.path);
  return paths;
}

TEST(Comparison, FindsTheFirstStepWithOtherOrders) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const Timeline first(SampleMatch(*game, 1).play(14).bytes());
    const Timeline second(SampleMatch(*game, 1).play(2).play(12, "best").bytes());
    const std::optional<Divergence> divergence = find_divergence(first, second);
    ASSERT_TRUE(divergence);
    EXPECT_EQ(divergence->cause, Divergence::Cause::orders);
    ASSERT_GT(divergence->step, 2U);
    EXPECT_EQ(find_divergence(second, first), divergence);
    EXPECT_EQ(first.match_at(divergence->step - 1)->hash(), second.match_at(divergence->step - 1)->hash());
    EXPECT_TRUE(differences_at(first, second, divergence->step - 1).empty());
    EXPECT_THAT(differences_at(first, second, divergence->step).at(0).path, testing::StartsWith("step.order["));
  }
}

TEST(Comparison, ChatAndKeysDoNotCountButLengthDoes) {
  const Game& game = *all_games().front();
  const Timeline plain(SampleMatch(game, 1).play(4).bytes());
  const Timeline chatty(SampleMatch(game, 1, Identity(KeySeed{9})).add(Chat{0, "", "hi"}).play(4).seal().bytes());
  EXPECT_EQ(find_divergence(plain, chatty), std::nullopt);
  EXPECT_EQ(find_divergence(plain, Timeline(SampleMatch(game, 1).play(2).bytes())),
            (Divergence{3, Divergence::Cause::length}));
}

TEST(Comparison, NamesTheSeedOnlyToWhoeverMaySeeIt) {
  for (const Game* game : all_games()) {
    const Timeline first(SampleMatch(*game, 1).bytes());
    const Timeline second(SampleMatch(*game, 2).bytes());
    EXPECT_EQ(find_divergence(first, second), (Divergence{0, Divergence::Cause::setup}));
    EXPECT_EQ(differences_at(first, second, 0).at(0), (FieldDifference{"setup.seed", {"1", "2"}}));
    const std::vector<std::string> seen = paths_of(differences_at(first, second, 0, Viewpoint::of(0)));
    for (const char* secret : {"setup.seed", "dice"})
      EXPECT_EQ(std::ranges::count(seen, secret), game->traits.secrets ? 0 : 1);
  }
}

class DiffCommand : public testing::Test {
 protected:
  /// The exit code.
  int diff(const Bytes& first, const Bytes& second) {
    const ScratchFolder folder;
    const std::string command =
        fmt::format("'{}' diff --json '{}' '{}' >'{}' 2>'{}'", (built_programs() / "ludostep").string(),
                    folder.write("a.replay", first).string(), folder.write("b.replay", second).string(),
                    (folder / "out").string(), (folder / "err").string());
    const int status = std::system(command.c_str());
    out_ = must(read_file(folder / "out", 1 << 20));
    err_ = must(read_file(folder / "err", 1 << 20));
    return WEXITSTATUS(status);
  }

  const Game& game_ = *all_games().front();
  const Bytes whole_ = SampleMatch(game_, 1).finish().bytes();
  std::string out_;
  std::string err_;
};

TEST_F(DiffCommand, ExitsWithZeroForTheSameMatchAndOneWithTheFields) {
  EXPECT_EQ(diff(whole_, whole_), 0);
  EXPECT_EQ(nlohmann::json::parse(out_)["same"], true);
  EXPECT_EQ(diff(whole_, SampleMatch(game_, 2).finish().bytes()), 1);
  const auto json = nlohmann::json::parse(out_);
  EXPECT_EQ(json["step"], 0);
  EXPECT_EQ(json["cause"], "setup");
  EXPECT_EQ(json["fields"][0], nlohmann::json::parse(R"({"path": "setup.seed", "values": ["1", "2"]})"));
}

TEST_F(DiffCommand, ExitsWithTwoWhenItCannotTell) {
  EXPECT_EQ(diff(whole_, "something else"), 2);
  EXPECT_THAT(err_, testing::HasSubstr("b.replay: not-a-replay"));
  Bytes damaged = whole_;
  damaged[SampleMatch(game_, 1).play(3).bytes().size() + 3] ^= 1;
  EXPECT_EQ(diff(damaged, damaged), 2);
  EXPECT_EQ(diff(whole_, damaged), 2);
  EXPECT_THAT(err_, testing::HasSubstr("they agree up to step 3"));
  EXPECT_EQ(out_, "");
}

}  // namespace
}  // namespace ludo
