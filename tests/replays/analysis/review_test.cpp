#include "replays/analysis/review.h"

#include "core/rules/registry.h"
#include "tests/net/simulator/cheats.h"
#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/replays/analysis/sample/sample_match.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

SampleMatch sample_of(const SetupRequest& request) {
  return SampleMatch(must(resolve_setup(request)).setup);
}

void give(SampleMatch& sample, std::string_view words) {
  sample.play_orders({{.seat = sample.match().to_play().front(), .order = must(sample.match().parse_order(words))}});
}

TEST(Review, GivesChancesAndLegalAdviceInEveryGame) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const Timeline timeline(SampleMatch(*game, 1).play(4).bytes());
    const Review review = must(review_match(timeline));
    ASSERT_EQ(review.steps.size(), 5);
    for (const ReviewedStep& step : review.steps) {
      EXPECT_THAT(step.chances, ::testing::SizeIs(timeline.last_position().seats()));
      EXPECT_THAT(step.chances, ::testing::Each(::testing::AllOf(::testing::Ge(0), ::testing::Le(1))));
      for (const Mistake& mistake : step.mistakes) {
        EXPECT_NE(mistake.better, mistake.order);
        EXPECT_EQ(refusal(timeline.match_at(mistake.step - 1)->check(mistake.seat, mistake.better)), "accepted");
      }
    }
    EXPECT_GT(review.steps[0].chances[0], 0.01);
    EXPECT_LT(review.steps[0].chances[0], 0.99);
  }
}

TEST(Review, ListsOneMoveOfATurn) {
  Review review;
  review.steps = {{.mistakes = {{.step = 1, .cost = 0.2, .turn = 1}}},
                  {.mistakes = {{.step = 2, .cost = 0.3, .turn = 1}}},
                  {.mistakes = {{.step = 3, .cost = 0.1, .turn = 2}}}};
  EXPECT_THAT(review.costliest(),
              ::testing::ElementsAre(::testing::Field(&Mistake::step, 2), ::testing::Field(&Mistake::step, 3)));
}

TEST(Review, APassThatThrowsTheGameAwayCostsMost) {
  SampleMatch sample = sample_of({.game = "sevens", .seats = 2, .seed = 1, .options = {{"passes", "1"}}});
  sample.play(2, "best");
  give(sample, "pass");
  const Review review = must(review_match(Timeline(sample.seal().bytes())));
  const Mistake worst = review.costliest().at(0);
  EXPECT_EQ(worst.step, 3);
  EXPECT_EQ(worst.seat, 0);
  EXPECT_GE(worst.cost, review.steps[2].chances[0] - 0.1);
  EXPECT_THAT(review.steps.back().chances, ::testing::ElementsAre(0, 1));
  EXPECT_THAT(review.costliest(3, SeatSet::only(1)), ::testing::Each(::testing::Field(&Mistake::seat, 1)));
}

TEST(Review, BlamesTheStepOfATurnThatLostTheChance) {
  SampleMatch sample = sample_of({.game = "zelfa", .seats = 2, .seed = 1});
  while (sample.match().step() < 67) {
    std::vector<SeatOrder> orders;
    for (const Seat seat : sample.match().to_play()) {
      const BotId bot = must(sample.match().game().find_bot(seat == 0 ? "easy" : "best"));
      orders.push_back({.seat = seat, .order = sample.match().bot_order(bot, seat)});
    }
    sample.play_orders(std::move(orders));
  }
  // The Sorcerer may run for cover before or after its fireball, so only ending the turn is at fault.
  give(sample, "attack 5 0");
  give(sample, "end");
  const Review review = must(review_match(Timeline(sample.bytes())));
  EXPECT_THAT(review.steps[68].mistakes, ::testing::IsEmpty());
  ASSERT_EQ(review.steps[69].mistakes.size(), 1);
  EXPECT_EQ(must(sample.match().order_words(review.steps[69].mistakes[0].better)), "move 8 1");
}

TEST(Review, AVerdictDoesNotDependOnTheOtherHands) {
  std::vector<std::string> cards;
  for (const char rank : std::string_view("68594T3J2QAK")) {
    for (const char suit : std::string_view("CDHS")) cards.push_back({rank, suit});
  }
  // Seat 0 is dealt every club, and the other seats exchange their cards.
  std::vector<double> costs;
  for (int deal = 0; deal < 2; ++deal) {
    SampleMatch sample =
        sample_of({.game = "sevens", .seats = 4, .options = {{"deal", join(cards, ",")}, {"passes", "1"}}});
    give(sample, "pass");
    costs.push_back(must(review_match(Timeline(sample.bytes()))).costliest().at(0).cost);
    for (std::size_t i = 0; i + 6 < cards.size(); i += 4) std::swap(cards[i + 1], cards[i + 6]);
  }
  EXPECT_EQ(costs[0], costs[1]);
}

TEST(Review, AForcedMoveIsNoMistake) {
  const Timeline timeline(sample_of({.game = "sevens", .seats = 4, .seed = 2}).finish().bytes());
  const std::vector<Mistake> mistakes = must(review_match(timeline)).costliest(100);
  EXPECT_THAT(mistakes, ::testing::Not(::testing::IsEmpty()));
  for (const Mistake& mistake : mistakes) {
    EXPECT_GT(timeline.match_at(mistake.step - 1)->candidate_orders(mistake.seat).size(), 1);
  }
  EXPECT_TRUE(std::ranges::is_sorted(mistakes, std::greater(), &Mistake::cost));
}

TEST(Review, ReportsProgressAndCanBeCancelled) {
  const Timeline timeline(sample_of({.game = "sevens", .seats = 4, .seed = 2}).play(6).bytes());
  std::vector<int> told;
  must(review_match(timeline, [&](int percent) {
    told.push_back(percent);
    return true;
  }));
  EXPECT_TRUE(std::ranges::is_sorted(told));
  EXPECT_EQ(told.back(), 100);
  EXPECT_EQ(refusal(review_match(timeline, [](int percent) { return percent < 50; })), "the review was cancelled");
}

TEST(Review, AFaceDownMatchIsRefusedUntilItIsOver) {
  SimulatedLan lan(face_down_plan(*must(find_game("sevens"))));
  ASSERT_TRUE(lan.play_to_end());
  const Bytes& file = lan[0].file;
  EXPECT_EQ(refusal(check_reviewable(Timeline(file))), "accepted");
  const std::vector<Identity> keys{lan[0].identity};
  const Timeline cut(file.substr(0, file.size() * 2 / 3), Timeline::kKeyframeBytesMax, keys);
  EXPECT_THAT(refusal(review_match(cut)), ::testing::HasSubstr("would give its secrets away"));
}

}  // namespace
}  // namespace ludo
