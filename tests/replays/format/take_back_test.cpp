#include "replays/format/take_back.h"

#include "tests/replays/format/recorded_match.h"

namespace ludo {
namespace {

RecordedMatch match_of_one_machine() {
  RecordedMatch match;
  match.header.machines.resize(1);
  for (SeatInfo& seat : match.header.seats) seat.machine = 0;
  match.keys.erase(match.keys.begin() + 1, match.keys.end());
  match.recording.emplace(match.header);
  return match;
}

std::string refusal(ByteView file, std::uint32_t steps) {
  const Result<Recording> shorter = take_back(file, 0, steps);
  return shorter ? "" : shorter.error().text().str();
}

TEST(TakeBack, CutsTheStepsAndKeepsEveryNote) {
  RecordedMatch match = match_of_one_machine();
  match.play(4);
  match.seal(0);
  match.play(6);
  const std::vector<Entry> notes{SeatChange{.kind = SeatChange::Kind::hint}, Chat{.text = "Oops"},
                                 SeatChange{.kind = SeatChange::Kind::paused},
                                 SeatChange{.kind = SeatChange::Kind::took_back}};
  for (const Entry& note : notes) match.add(note);
  match.play(9);
  match.seal(0);

  std::vector<Entry> entries;
  const Verification found = verify_replay(must(take_back(match.file(), 1, 5)).bytes(),
                                           [&](const MatchState&, const Entry& entry) { entries.push_back(entry); });
  EXPECT_EQ(found.verdict, Verdict::unfinished);
  std::vector<Entry> expected(match.entries.begin(), match.entries.begin() + 6);
  expected.insert(expected.end(), notes.begin(), notes.end());
  expected.emplace_back(SeatChange{.seat = 1, .kind = SeatChange::Kind::took_back});
  EXPECT_EQ(entries, expected);
}

TEST(TakeBack, IsRefusedWhereItWouldRewriteAResultOrAnotherMachinesLog) {
  RecordedMatch shared;
  shared.play(4);
  EXPECT_THAT(refusal(shared.file(), 2), testing::HasSubstr("several computers"));
  shared.add(SeatChange{.kind = SeatChange::Kind::took_back});
  EXPECT_NE(verify_replay(shared.file()).verdict, Verdict::unfinished);

  RecordedMatch alone = match_of_one_machine();
  alone.play(4);
  EXPECT_THAT(refusal(alone.file(), 4), testing::HasSubstr("no move"));
  alone.add(fault_entry(alone.header, 2, Fault::crashed, i18n("it stopped")));
  EXPECT_THAT(refusal(alone.file(), 2), testing::HasSubstr("failure"));
  EXPECT_THAT(refusal(alone.finish(), 5), testing::HasSubstr("while the game goes on"));
}

}  // namespace
}  // namespace ludo
