#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(GalaxResults, TheGubruAndTheCzinHaveTheirPlaces) {
  const ScratchFolder folder;
  const Words command{"ludostep", "play", "galax", "--seed", "6", "--seat", "bot:random"};
  const nlohmann::json result = run(folder, command + Words{"--json"}).json();
  ASSERT_EQ(result["house"].size(), 2U);
  EXPECT_EQ(result["seats"][0]["setback"], "eliminated");
  EXPECT_THAT((std::vector<int>{result["house"][0]["rank"], result["house"][1]["rank"], result["seats"][0]["rank"]}),
              testing::UnorderedElementsAre(1, 2, 3));
  EXPECT_THAT(run(folder, command).out,
              AllOf(HasSubstr(". Gubru "), HasSubstr(". Czin "), HasSubstr("score 0, eliminated")));
}

}  // namespace
}  // namespace ludo
