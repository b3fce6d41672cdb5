#include "classroom/grading/assignment.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

TEST(Criteria, FailingMeetsNoBoundThatItMakesEasier) {
  using enum Condition::Measure;
  const Achievement alone{.standing = {.score = 5, .failed = true, .outcome = Outcome::loss}, .own_steps = 50};
  EXPECT_FALSE((Condition{.measure = steps, .at_most = 80}).is_met_by(alone));
  EXPECT_FALSE((Condition{.measure = score, .at_most = 9}).is_met_by(alone));
  EXPECT_FALSE((Condition{.measure = rank, .at_most = 1}).is_met_by(alone));
  EXPECT_TRUE((Condition{.measure = steps, .at_least = 40}).is_met_by(alone));
  EXPECT_TRUE((Condition{.measure = score, .at_least = 5}).is_met_by(alone));

  Achievement second = alone;
  second.standing.rank = 2;
  EXPECT_TRUE((Condition{.measure = rank, .at_most = 2}).is_met_by(second));
  second.resigned = true;
  EXPECT_FALSE((Condition{.measure = score, .at_least = 5}).is_met_by(second));
}

TEST(Criteria, ADrawIsNoWin) {
  const Condition won{.measure = Condition::Measure::won};
  EXPECT_TRUE(won.is_met_by({.standing = {.outcome = Outcome::win}}));
  EXPECT_FALSE(won.is_met_by({.standing = {.outcome = Outcome::draw}}));
}

TEST(Criteria, OneMatchMustMeetAllTheConditions) {
  const Criterion quick_win{
      .conditions = {{Condition::Measure::won}, {.measure = Condition::Measure::steps, .at_most = 80}}};
  EXPECT_TRUE(quick_win.is_met_by({.standing = {.outcome = Outcome::win}, .own_steps = 80}));
  EXPECT_FALSE(quick_win.is_met_by({.standing = {.outcome = Outcome::win}, .own_steps = 81}));
  EXPECT_FALSE(quick_win.is_met_by({.standing = {.outcome = Outcome::loss}, .own_steps = 80}));
}

}  // namespace
}  // namespace ludo
