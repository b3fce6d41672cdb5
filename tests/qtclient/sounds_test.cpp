#include "ui/app/sounds.h"

#include <QAction>
#include <algorithm>
#include <future>

#include "tests/qtclient/client_rig.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

using testing::ElementsAre;

TEST(Sounds, AreShortSoftDistinctAndHaveNoClick) {
  std::vector<std::vector<std::int16_t>> all;
  for (int sound = 0; sound < static_cast<int>(Sound::count); ++sound) {
    SCOPED_TRACE(sound);
    const std::vector<std::int16_t> samples = sound_samples(static_cast<Sound>(sound));
    EXPECT_LT(samples.size(), kSoundRate);
    EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(2500), testing::Lt(16'000)));
    EXPECT_EQ(samples.front(), 0);
    EXPECT_EQ(samples.back(), 0);
    EXPECT_EQ(std::ranges::count(all, samples), 0);
    all.push_back(samples);
  }
}

TEST(Sounds, FollowTheGravestMarkAndTheOutcomeOfThePeopleHere) {
  using enum MoveLine::Mark;
  const auto sound_of = [](MoveLine::Mark first, MoveLine::Mark second) {
    return sound_of_step(std::vector<MoveLine>{{.mark = first}, {.mark = second}});
  };
  EXPECT_EQ(sound_of(none, none), Sound::move);
  EXPECT_EQ(sound_of(checkpoint, none), Sound::checkpoint);
  EXPECT_EQ(sound_of(none, capture), Sound::hit);
  EXPECT_EQ(sound_of(elimination, hit), Sound::elimination);
  const std::vector<Standing> result{{.outcome = Outcome::loss}, {.outcome = Outcome::win}};
  EXPECT_EQ(sound_of_result(result, SeatSet::only(0)), Sound::loss);
  EXPECT_EQ(sound_of_result(result, SeatSet::first(2)), Sound::win);
  EXPECT_EQ(sound_of_result(result, {}), Sound::draw);
}

TEST(Sounds, NeitherWaitForAStalledSpeakerNorPileUp) {
  std::promise<void> released;
  std::promise<void> emptied;
  std::vector<Sound> heard;
  Speaker speaker([&, stall = released.get_future().share()](Sound sound) {
    stall.wait();
    heard.push_back(sound);
    if (heard.size() == 2) emptied.set_value();
  });
  for (const Sound sound : {Sound::turn, Sound::move, Sound::hit, Sound::win, Sound::hit, Sound::move}) {
    speaker.play(sound);
  }
  released.set_value();
  emptied.get_future().wait();
  EXPECT_THAT(heard, ElementsAre(Sound::turn, Sound::win));
}

TEST(Sounds, HaveOneSwitchThatIsRemembered) {
  ClientRig client("Zoë");
  EXPECT_TRUE(sounds_are_on());
  client.trigger("sound");
  EXPECT_FALSE(sounds_are_on());
  client.restart();
  EXPECT_FALSE(sounds_are_on());
  client.trigger("sound");
  EXPECT_TRUE(sounds_are_on());
}

/// A board view, and what it has sounded and listed.
struct ListeningRig : BoardViewRig {
  explicit ListeningRig(const SetupRequest& request) : BoardViewRig(request) {
    QObject::connect(&view, &LiveBoardView::sounded, [this](Sound sound) { heard.push_back(sound); });
    QObject::connect(&view, &LiveBoardView::lines_shown, [this](const auto& more) { lines += more.size(); });
  }

  void add_steps(int count) {
    for (; count > 0 && !match.live().match().is_over(); --count) {
      const std::unique_ptr<AnyMatch> next = match.live().match().clone();
      const std::vector<SeatOrder> orders = bot_orders(*next, {"best"});
      must(next->apply(orders));
      must(match.add(Step{orders, next->hash()}));
    }
    view.follow(status, false);
  }
  void settle() {
    wait_until(
        [this] {
          view.board().finish_animation();
          view.follow(status, false);
          return view.is_settled();
        },
        "the last step");
  }

  std::vector<Sound> heard;
  std::size_t lines = 0;
};

TEST(Sounds, AndTheMoveListWaitForTheAnimation) {
  ListeningRig rig({.game = "galax", .seats = 1, .seed = 3});
  rig.add_steps(0);
  rig.add_steps(1);
  ASSERT_TRUE(rig.view.board().is_animating());
  EXPECT_THAT(rig.heard, ElementsAre());
  EXPECT_EQ(rig.lines, 0);
  rig.settle();
  EXPECT_EQ(rig.heard.size(), 1);
  EXPECT_GT(rig.lines, 0);
}

TEST(Sounds, LeaveOutWhatIsResumedOrSkippedAndEndWithTheResult) {
  ListeningRig rig({.game = "sevens", .seats = 2, .seed = 3});
  rig.add_steps(6);
  rig.settle();
  rig.add_steps(6);
  rig.view.skip();
  EXPECT_THAT(rig.heard, ElementsAre());
  rig.add_steps(100);
  rig.settle();
  const bool won = rig.match.live().standings()[0].outcome == Outcome::win;
  ASSERT_FALSE(rig.heard.empty());
  EXPECT_EQ(rig.heard.back(), won ? Sound::win : Sound::loss);
  EXPECT_LT(rig.heard.size(), (rig.match.shown().step() - 12) / 2) << "hurried moves are silent";
}

TEST(Sounds, LeaveOutTheMovesOfRealTime) {
  ListeningRig rig({.game = "cassebloc", .seats = 2, .options = {{"realtime", "true"}}});
  rig.add_steps(0);
  for (int tick = 0; tick < 8; ++tick) rig.add_steps(1);
  EXPECT_GT(rig.lines, 0);
  EXPECT_THAT(rig.heard, ElementsAre());
}

}  // namespace
}  // namespace ludo
