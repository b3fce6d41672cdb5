#include "net/node/node.h"
#include "replays/analysis/comparison.h"
#include "replays/analysis/fair_play.h"
#include "replays/analysis/move_list.h"
#include "replays/format/frames.h"
#include "replays/format/recording.h"
#include "tests/net/simulator/cheats.h"
#include "tests/replays/analysis/sample/face_down_plan.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

Timeline read_with(ByteView file, const std::vector<Identity>& keys) {
  return Timeline(file, Timeline::kKeyframeBytesMax, keys);
}

/// The length of the file after each of its frames.
std::vector<std::size_t> frame_ends(ByteView file) {
  std::vector<std::size_t> ends;
  for (std::size_t end = kPreambleBytes; end < file.size();) ends.push_back(end += read_frame(file.substr(end)).size);
  return ends;
}

std::vector<std::string> report_of(ByteView file) {
  std::vector<std::string> lines;
  for (const Text& line : fair_play_report(verify_replay(file).state.value())) lines.push_back(line.str());
  return lines;
}

TEST(Visibility, AFileCutAnywhereShowsTheReadersTrueViewAndNoOther) {
  for (const Game* game : all_games()) {
    if (!game->traits.secrets) continue;
    SCOPED_TRACE(game->name);
    SimulatedLan lan(face_down_plan(*game));
    ASSERT_TRUE(lan.play_to_end());
    const Bytes& file = lan[0].file;
    const Timeline whole(file);
    const Viewpoint own =
        Viewpoint::of(whole.header().seats_of(*whole.header().machine_with(lan[1].identity.key())).front());
    const Viewpoint other = Viewpoint::of(whole.header().seats_of(0).front());
    EXPECT_TRUE(whole.visibility().allows(Viewpoint::everything()));
    for (const std::size_t end : frame_ends(file)) {
      const Timeline cut = read_with(file.substr(0, end) + "damage", {Identity(KeySeed{77}), lan[1].identity});
      ASSERT_EQ(cut.visibility().allows(Viewpoint::everything()), cut.steps() == whole.steps()) << end;
      const Viewpoint seen = cut.visibility().widest();
      EXPECT_EQ(cut.match_at(0)->view_fields(seen), whole.match_at(0)->view_fields(seen));
      EXPECT_EQ(cut.last_position().view_fields(seen), whole.match_at(cut.steps())->view_fields(seen));
      if (cut.steps() == whole.steps()) continue;
      EXPECT_EQ(seen, own);
      EXPECT_EQ(public_seed(*cut.verification().state).has_value(), game->traits.deals);
      EXPECT_EQ(cut.permitted(other), Viewpoint::spectator());
      EXPECT_THAT(orders_seen(cut, cut.steps(), Viewpoint::everything()), testing::IsEmpty());
      EXPECT_EQ(find_divergence(cut, whole), (Divergence{cut.steps() + 1, Divergence::Cause::length}));
      EXPECT_EQ(differences_at(cut, whole, cut.steps()), std::vector<FieldDifference>());
    }
  }
}

TEST(Visibility, AllReadersOfALiveFileSeeTheHashOfTheLog) {
  SimulatedLan lan(face_down_plan(card_game()));
  ASSERT_TRUE(lan.play_until_step(6));
  const Timeline player = read_with(lan[0].file, {lan[0].identity});
  const Timeline stranger(lan[0].file);
  EXPECT_EQ(stranger.visibility().widest(), Viewpoint::spectator());
  EXPECT_EQ(player.hash_of(*player.match_at(0)), stranger.hash_of(*stranger.match_at(0)));
  EXPECT_EQ(player.hash_of(*player.match_at(4)), player.step(4).hash);
}

TEST(Visibility, AMatchFromTheSameSeedIsAnotherMatch) {
  SimulatedLan lan(face_down_plan(card_game()));
  ASSERT_TRUE(lan.play_until_step(6));
  const Timeline live(lan[0].file);
  ASSERT_TRUE(lan.play_to_end());
  Header face_up = live.header();
  face_up.draw.reset();
  const Timeline guess(Recording(face_up).bytes());
  EXPECT_EQ(find_divergence(live, guess), (Divergence{0, Divergence::Cause::setup}));
  EXPECT_EQ(find_divergence(Timeline(lan[0].file), guess), (Divergence{0, Divergence::Cause::setup}));
}

TEST(Visibility, CopiesAgreeAndABranchAgreesWithItsParent) {
  const ScratchFolder folder;
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    SimulatedLan lan(face_down_plan(*game));
    ASSERT_TRUE(lan.play_to_end());
    const Timeline parent(lan[0].file);
    EXPECT_EQ(find_divergence(parent, read_with(lan[1].file, {lan[1].identity})), std::nullopt);

    const std::uint32_t steps = parent.steps() - 1;
    const Inheritance taken = *must(branch_plan(folder.write(game->name, lan[0].file), steps)).inheritance;
    Header header = parent.header();
    header.draw.reset();
    header.parent = taken.parent;
    header.deal = taken.deal;
    Recording branch(header);
    for (const Step& step : taken.steps) branch.append(step);
    EXPECT_EQ(find_divergence(parent, Timeline(branch.bytes())), (Divergence{steps + 1, Divergence::Cause::length}));
  }
}

TEST(Visibility, TheSameOrdersWithOtherDiceAreNotTheSameMatch) {
  int parted_by_dice = 0;
  for (const Game* game : all_games()) {
    if (game->traits.deals) continue;
    SCOPED_TRACE(game->name);
    SimulatedLan lan(face_down_plan(*game));
    ASSERT_TRUE(lan.play_to_end());
    const Timeline original(lan[0].file);
    Header header = original.header();
    header.draw.reset();
    MatchState state = must(MatchState::open(header));
    Recording again(header);
    for (std::uint32_t step = 1; step <= original.steps() && state.play(original.step(step).orders); ++step) {
      again.append(Step{original.step(step).orders, state.match().hash()});
      if (state.match().view_fields(Viewpoint::everything()) ==
          original.match_at(step)->view_fields(Viewpoint::everything()))
        continue;
      EXPECT_EQ(find_divergence(original, Timeline(again.bytes())), (Divergence{step, Divergence::Cause::dice}));
      ++parted_by_dice;
      break;
    }
  }
  EXPECT_GT(parted_by_dice, 0);
}

TEST(FairPlay, SaysWhetherTheDealWasCheckedAndNamesACheat) {
  SimulatedLan lan(face_down_plan(card_game()));
  make_dishonest(lan, 1, Cheat::stacks_the_deck);
  ASSERT_TRUE(lan.play_until_step(2));
  EXPECT_THAT(report_of(lan[0].file), testing::ElementsAre("Face down.", "The deal has not been checked yet."));
  ASSERT_TRUE(lan.play_to_end());
  EXPECT_THAT(report_of(lan[0].file),
              testing::ElementsAre("Face down.", "The deal was checked.", lan[1].name + " cheated, and loses."));
}

}  // namespace
}  // namespace ludo
