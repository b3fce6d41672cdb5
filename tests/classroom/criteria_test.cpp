#include "classroom/grading/assignment.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

TEST(Criteria, FailingMeetsNoBoundThatItMakesEasier) {
  using enum Criterion::Measure;
  const Achievement alone{.standing = {.score = 5, .failed = true, .outcome = Outcome::loss}, .own_steps = 50};
  EXPECT_FALSE((Criterion{.measure = steps, .at_most = 80}).is_met_by(alone));
  EXPECT_FALSE((Criterion{.measure = score, .at_most = 9}).is_met_by(alone));
  EXPECT_FALSE((Criterion{.measure = rank, .at_most = 1}).is_met_by(alone));
  EXPECT_TRUE((Criterion{.measure = steps, .at_least = 40}).is_met_by(alone));
  EXPECT_TRUE((Criterion{.measure = score, .at_least = 5}).is_met_by(alone));

  Achievement second = alone;
  second.standing.rank = 2;
  EXPECT_TRUE((Criterion{.measure = rank, .at_most = 2}).is_met_by(second));
  second.resigned = true;
  EXPECT_FALSE((Criterion{.measure = score, .at_least = 5}).is_met_by(second));
}

TEST(Criteria, ADrawIsNoWin) {
  const Criterion won{.measure = Criterion::Measure::won};
  EXPECT_TRUE(won.is_met_by({.standing = {.outcome = Outcome::win}}));
  EXPECT_FALSE(won.is_met_by({.standing = {.outcome = Outcome::draw}}));
}

}  // namespace
}  // namespace ludo
