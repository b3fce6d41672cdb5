#include "replays/format/frames.h"
#include "tests/replays/format/recorded_match.h"

namespace ludo {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string judge(ByteView file) {
  const Verification result = verify_replay(file);
  return std::string(verdict_name(result.verdict)) + ": " + result.reason_text();
}

TEST(Verdict, AWholeSealedMatchIsValidAndUnderTwoKilobytes) {
  for (const std::uint64_t seed : test_seeds(200)) {
    TRACE_SEED(seed);
    RecordedMatch match({"North", "East", "South", "West"}, seed);
    const Bytes file = match.finish();
    const Verification result = verify_replay(file);
    ASSERT_EQ(result.verdict, Verdict::valid) << result.reason_text();
    EXPECT_THAT(result.sealed_steps, testing::Each(match.match->step()));
    EXPECT_LT(file.size(), 2000);
  }
}

TEST(Verdict, AFileCutAnywhereIsUnfinishedAndPlaysToItsLastWholeStep) {
  RecordedMatch match;
  const Bytes file = match.finish();
  std::uint32_t whole = 0;
  for (std::size_t size = 1; size < file.size(); size += size < 1000 ? 1 : 7) {
    while (whole < match.match->step() && match.recording->prefix(whole + 1).size() <= size) ++whole;
    const Verification result = verify_replay(file.substr(0, size));
    ASSERT_EQ(result.verdict, Verdict::unfinished) << size;
    EXPECT_EQ(result.state ? result.state->match().step() : 0, whole) << size;
  }
}

TEST(Verdict, AnyFlippedBitIsDamageAndTheStepsBeforeItHold) {
  RecordedMatch match;
  const Bytes file = match.finish();
  std::uint32_t whole = 0;
  for (std::size_t byte = kPreambleBytes; byte < file.size(); ++byte) {
    while (whole < match.match->step() && match.recording->prefix(whole + 1).size() <= byte) ++whole;
    Bytes flipped = file;
    flipped[byte] = static_cast<char>(flipped[byte] ^ 1 << byte % 7);
    const Verification result = verify_replay(flipped);
    ASSERT_EQ(result.verdict, Verdict::damaged) << byte;
    EXPECT_EQ(result.state ? result.state->match().step() : 0, whole) << byte;
  }
  EXPECT_EQ(judge(file + "x"), "damaged: there are bytes after the end entry");
}

TEST(Verdict, AnIntactFrameWithAHugeLengthInsideIsDamaged) {
  Bytes file = RecordedMatch().file();
  append_frame(file, Bytes("\0\xff\xff\xff\xff\xff\xff\x7f", 8));
  EXPECT_THAT(judge(file), testing::AllOf(StartsWith("damaged"), HasSubstr("a length is larger than the data")));
  Bytes oversized = RecordedMatch().file();
  append_frame(oversized, Bytes(kFrameBytesMax + 1, '\0'));
  EXPECT_THAT(judge(oversized.substr(0, 1000)), StartsWith("damaged"));
}

TEST(Verdict, AWrongHashOrAnIllegalOrderHasDiverged) {
  RecordedMatch match;
  match.finish();
  const Hash ninth = std::get<Step>(match.entries[8]).hash;
  ++std::get<Step>(match.entries[9]).hash.value;
  const Verification result = verify_replay(match.rewritten());
  EXPECT_THAT(judge(match.rewritten()), StartsWith("diverged: step 10: the state's hash is"));
  EXPECT_EQ(result.state->match().step(), 9);
  EXPECT_EQ(result.state->match().hash(), ninth);

  std::get<Step>(match.entries[1]).orders[0].order = must(match.match->parse_order("play 7H"));
  EXPECT_EQ(judge(match.rewritten()), "diverged: step 2: the order of East is not allowed: 7H is not your card");
}

TEST(Verdict, AnEntryThatTheLogDoesNotAllowHasDiverged) {
  for (const Entry& entry :
       std::vector<Entry>{End(), MembershipChange{9}, MembershipChange{1, MembershipChange::Kind::back},
                          SeatChange{.seat = 1}, SeatChange{0, 1, SeatChange::Kind::fault}, Chat{0, "", "two\nlines"},
                          Chat{0, "", std::string(kChatBytesMax + 1, 'a')}, DesyncNote(), Fork()}) {
    RecordedMatch match;
    match.play(3);
    match.add(entry);
    EXPECT_THAT(judge(match.file()), StartsWith("diverged: after step 3")) << entry.index();
  }
  for (const Origin origin : {Origin::stand_in, Origin::idle, Origin::inherited}) {
    RecordedMatch match;
    match.play(1);
    std::get<Step>(match.entries[0]).orders[0].origin = origin;
    EXPECT_THAT(judge(match.rewritten()), HasSubstr("does not come from whoever holds the seat"));
  }
}

TEST(Verdict, AnyChangeUnderASealIsForged) {
  const std::vector<std::function<void(RecordedMatch&)>> forgeries{
      [](RecordedMatch& match) { match.header.seats[0].name = "Someone else"; },
      [](RecordedMatch& match) { match.header.machines[1].key = Identity::generate().key(); },
      [](RecordedMatch& match) { ++std::get<Step>(match.entries[3]).elapsed_ms; },
      [](RecordedMatch& match) { match.entries.insert(match.entries.begin(), Chat{1, "", "I cheated"}); },
      [](RecordedMatch& match) { match.entries.erase(match.entries.end() - 2); },
      [](RecordedMatch& match) { match.entries.end()[-2] = MembershipChange{3}; },
  };
  for (std::size_t i = 0; i < forgeries.size(); ++i) {
    RecordedMatch match;
    match.finish();
    forgeries[i](match);
    EXPECT_THAT(judge(match.rewritten()), StartsWith("forged")) << i;
  }
}

TEST(Verdict, AMachineThatIsAwayNeedNotSealTheEnd) {
  RecordedMatch match({"North", "South"});
  match.play(5);
  match.seal(1);
  match.play();
  match.add(MembershipChange{1});
  match.seal(0);
  match.add(End());
  const Verification result = verify_replay(match.file());
  EXPECT_EQ(result.verdict, Verdict::valid);
  EXPECT_THAT(result.sealed_steps, testing::ElementsAre(match.match->step(), 5));
}

TEST(Verdict, ALaterFormatOrRulesVersionIsNamed) {
  RecordedMatch match;
  Bytes file = match.finish();
  file[kMagic.size()] = 9;
  EXPECT_THAT(judge(file), StartsWith("too-new: the file has format version 9"));
  match.header.setup.rules_version = 12;
  EXPECT_THAT(judge(match.rewritten()), StartsWith("too-new: the match uses version 12 of the rules of sevens"));
}

TEST(Verdict, OtherFilesAreNotReplays) {
  EXPECT_EQ(judge(""), "not-a-replay: the file is empty");
  EXPECT_EQ(judge("PK\x03\x04 a zip file"), "not-a-replay: the file is not a Ludostep replay");
}

}  // namespace
}  // namespace ludo
