#include <set>

#include "core/rules/registry.h"
#include "replays/format/verify.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

std::vector<std::filesystem::path> sample_files() {
  return must(find_replays(std::array{(source_folder() / "replays" / "samples").string()}));
}

// A failure here means that a change has broken people's replays: give the rules a new version instead.
TEST(Samples, AllVerify) {
  ASSERT_FALSE(sample_files().empty());
  for (const std::filesystem::path& file : sample_files()) {
    const Verification verification = verify_file(file);
    EXPECT_EQ(verdict_name(verification.verdict), "valid") << file << ": " << verification.reason.str();
  }
}

TEST(Samples, CoverEveryVersionOfEveryGame) {
  std::set<const Game*> sampled;
  for (const std::filesystem::path& file : sample_files())
    sampled.insert(must(find_rules(must(read_header(file)).setup)));
  for (const std::vector<Game>& versions : game_versions()) {
    for (const Game& game : versions) {
      EXPECT_TRUE(sampled.contains(&game))
          << "add version " << game.rules_version << " of " << game.name << " to replays/samples/make-samples";
    }
  }
}

}  // namespace
}  // namespace ludo
