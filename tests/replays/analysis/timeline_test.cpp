#include "replays/analysis/timeline.h"

#include "core/math/dice.h"
#include "replays/analysis/move_list.h"
#include "tests/replays/analysis/sample/sample_match.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<std::string> words_of_notes(const AnyMatch& match, Viewpoint viewpoint) {
  std::vector<std::string> words;
  for (const MoveLine& note : match.move_lines(viewpoint)) words.push_back(note.text.str());
  return words;
}

MoveList english_story(const Timeline& timeline, Viewpoint viewpoint) {
  return build_move_list(timeline, viewpoint, [](const Text& text) { return text.str(); });
}

TEST(Timeline, AnySequenceOfSeeksGivesWhatPlayingStraightThroughGives) {
  for (const Game* game : all_games()) {
    for (const std::uint64_t seed : test_seeds(3)) {
      SCOPED_TRACE(game->name);
      TRACE_SEED(seed);
      const Bytes file = SampleMatch(*game, seed).play(3).add(Chat{0, "", "hello"}).play(200).seal().bytes();
      const Timeline roomy(file);
      const Timeline tight(file, roomy.keyframe_bytes() / 2);
      const std::unique_ptr<AnyMatch> straight = must(game->start(roomy.header().setup));
      straight->keep_events(true);
      std::vector<std::unique_ptr<AnyMatch>> positions;
      positions.push_back(straight->clone());
      while (straight->step() < roomy.steps()) {
        must(straight->apply(roomy.step(straight->step() + 1).orders));
        positions.push_back(straight->clone());
      }

      std::vector<std::uint32_t> seeks{roomy.steps(), 0, 1, 32, 33, 31, 64, 65, UINT32_MAX};
      Dice dice(seed);
      while (seeks.size() < 40) seeks.push_back(dice.draw(roomy.steps() + 1));
      for (const std::uint32_t step : seeks) {
        const AnyMatch& expected = *positions[std::min(step, roomy.steps())];
        for (const Timeline* timeline : {&roomy, &tight}) {
          const std::unique_ptr<AnyMatch> found = timeline->match_at(step);
          ASSERT_EQ(found->hash(), expected.hash()) << "step " << step;
          ASSERT_EQ(words_of_notes(*found, Viewpoint::everything()), words_of_notes(expected, Viewpoint::everything()));
        }
      }
    }
  }
}

TEST(Timeline, KeyframesThinOutToStayWithinTheBudget) {
  int long_matches = 0;
  for (const Game* game : all_games()) {
    const Bytes file = SampleMatch(*game, 1).play(300).bytes();
    const Timeline roomy(file);
    if (roomy.steps() <= 2 * roomy.keyframe_interval()) continue;
    ++long_matches;
    const std::size_t budget = roomy.keyframe_bytes() - 1;
    const Timeline tight(file, budget);
    EXPECT_LE(tight.keyframe_bytes(), budget);
    EXPECT_GT(tight.keyframe_interval(), roomy.keyframe_interval());
    EXPECT_EQ(Timeline(file, 0).match_at(roomy.steps())->hash(), roomy.last_position().hash());
  }
  if (long_matches == 0) GTEST_SKIP() << "no game of this build lasts long enough";
}

TEST(Timeline, AFileCutOrDamagedAnywherePlaysAsFarAsItIsSound) {
  const Bytes file = SampleMatch(*all_games().front(), 1).finish().bytes();
  const Timeline whole(file);
  ASSERT_EQ(whole.verification().verdict, Verdict::valid);
  std::uint32_t reached = 0;
  for (std::size_t place = 0; place < file.size(); place += 7) {
    Bytes damaged = file;
    damaged[place] ^= 0x10;
    for (const Bytes& bytes : {file.substr(0, place), damaged}) {
      const Timeline part(bytes);
      ASSERT_NE(part.verification().verdict, Verdict::valid);
      if (!part.playable()) continue;
      ASSERT_GE(part.steps(), reached);
      reached = part.steps();
      ASSERT_EQ(part.match_at(reached)->hash(), whole.match_at(reached)->hash());
    }
  }
  EXPECT_EQ(reached, whole.steps());
}

TEST(Timeline, AStepWithAWrongHashIsLeftOut) {
  const Game& game = *all_games().front();
  const Timeline sound(SampleMatch(game, 1).play(40).bytes());
  for (const std::uint32_t wrong : {1U, 2U, std::min(33U, sound.steps())}) {
    Recording recording(sound.header());
    for (std::uint32_t number = 1; number <= sound.steps(); ++number) {
      Step step = sound.step(number);
      step.hash.value += number == wrong ? 1 : 0;
      recording.append(step);
    }
    const Timeline diverged(recording.bytes());
    EXPECT_EQ(diverged.verification().verdict, Verdict::diverged);
    EXPECT_EQ(diverged.steps(), wrong - 1);
    EXPECT_EQ(diverged.match_at(wrong)->hash(), sound.match_at(wrong - 1)->hash());
    EXPECT_TRUE(diverged.entries_after(wrong - 1).empty());
  }
}

TEST(MoveList, MarksChatDeparturesAndDesyncsAtTheirSteps) {
  SampleMatch sample(*all_games().front(), 1);
  sample.add(Chat{0, "", "hello"}).play(1).add_desync().play(1).add(MembershipChange{1, MembershipChange::Kind::left});
  std::vector<std::string> marked;
  const MoveList move_list = english_story(Timeline(sample.bytes()), Viewpoint::spectator());
  for (const MoveListRow& line : move_list.lines) {
    if (line.is_marked() && line.mark == MoveLine::Mark::none)
      marked.push_back(std::to_string(line.step) + " " + line.text);
  }
  EXPECT_THAT(marked,
              ElementsAre("0 Ada: hello", "1 Desync at step 1 on the machine of Ben: repaired", "2 Ben has left"));
}

TEST(MoveList, HoldsOnlyWhatTheViewpointSees) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const Timeline timeline(SampleMatch(*game, 2).play(40).bytes());
    const Viewpoint viewpoint = Viewpoint::of(1);
    const MoveList move_list = english_story(timeline, viewpoint);
    ASSERT_FALSE(move_list.lines.empty());
    for (const MoveListRow& line : move_list.lines) {
      ASSERT_THAT(words_of_notes(*timeline.match_at(line.step), viewpoint), Contains(line.text));
    }
    const std::uint32_t last_in = timeline.steps() - (timeline.last_position().standings()[1].failed ? 1 : 0);
    ASSERT_EQ(move_list.progress[1].size(), last_in + 1);
    EXPECT_EQ(move_list.progress[1].back(), timeline.match_at(last_in)->progress()[1]);
    EXPECT_EQ(move_list.progress[0].empty(), game->traits.secrets);
    bool sees_a_rivals_order = false;
    for (std::uint32_t step = 0; step <= timeline.steps(); ++step) {
      for (const OrderText& order : orders_seen(timeline, step, viewpoint)) sees_a_rivals_order |= order.seat != 1;
    }
    EXPECT_EQ(sees_a_rivals_order, !game->traits.secrets);
  }
}

}  // namespace
}  // namespace ludo
