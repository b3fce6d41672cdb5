#include "ui/app/chime.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace ludo {
namespace {

TEST(Chime, IsShortAndAudibleAndHasNoClick) {
  const std::vector<std::int16_t> samples = chime_samples();
  EXPECT_LT(samples.size(), kChimeRate);
  EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(4000), testing::Lt(16'000)));
  EXPECT_EQ(samples.front(), 0);
  EXPECT_EQ(samples.back(), 0);
}

}  // namespace
}  // namespace ludo
