#include "core/math/dice.h"
#include "replays/format/frames.h"
#include "replays/format/solo_recorder.h"
#include "tests/replays/format/recorded_match.h"

namespace ludo {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(ReplayFile, NamesComeBackAsTypedAndStayOutOfTheFileName) {
  for (const std::vector<std::string>& names :
       {std::vector<std::string>{"Zoë", "李雷", "<b>x</b>"}, {"=1+1", "../x", "a\"b,c"}}) {
    RecordedMatch match(names);
    const ScratchFolder folder;
    const std::string file_name = replay_file_name(match.header);
    EXPECT_THAT(file_name, testing::MatchesRegex("[-0-9]+sevens-[0-9a-f]+\\.replay"));
    EXPECT_EQ(load_replay(folder.write(file_name, match.finish())).header().seat_names(), names);
  }
}

TEST(ReplayFile, NamesHaveALimitAndSharedOnesAreNumbered) {
  const std::string longest(kNameBytesMax, 'x');
  EXPECT_TRUE(check_name(longest));
  for (const std::string& name : {longest + "x", std::string(" "), std::string("a\tb"), std::string("\xff")})
    EXPECT_FALSE(check_name(name));
  EXPECT_EQ(unused_name("Zoë", std::vector<std::string>{"Zoë", "Zoë 2"}), "Zoë 3");
  EXPECT_TRUE(check_name(unused_name(longest, std::vector{longest})));
}

TEST(ReplayFile, IsNeverReplaced) {
  const ScratchFolder folder;
  const RecordedMatch match;
  EXPECT_THAT(refusal(SoloRecorder::create(folder.write("old.replay", "precious"), match.header, match.keys[0])),
              HasSubstr("already exists"));
  EXPECT_FALSE(publish_new_file(folder / "old.replay", "new"));
  EXPECT_EQ(must(read_file(folder / "old.replay", 100)), "precious");
}

TEST(ReplayFile, AListingNeedsOnlyTheHeaderAndAHugeFileIsRefusedUnread) {
  const ScratchFolder folder;
  RecordedMatch match;
  match.header.labels.assign(kLabelsMax, {"key", std::string(kOptionBytesMax, 'v')});
  const std::filesystem::path file = folder.write("huge.replay", match.rewritten());
  std::filesystem::resize_file(file, kReplayBytesMax + 1);
  EXPECT_EQ(must(read_header(file)), match.header);
  EXPECT_THAT(verify_file(file).reason_text(), HasSubstr("larger than the limit"));
  EXPECT_THAT(refusal(read_header(folder.write("cut.replay", match.rewritten().substr(0, 9000)))),
              HasSubstr("cut short"));
}

TEST(ReplayFile, FoldersAreSearchedInDepthAndInOrder) {
  const ScratchFolder folder;
  for (const char* name : {"b.replay", "a/z.REPLAY", "notes.txt"}) folder.write(name, "");
  EXPECT_THAT(must(find_replays(std::vector{folder.path().string()})),
              ElementsAre(folder / "a/z.REPLAY", folder / "b.replay"));
  EXPECT_THAT(refusal(find_replays(std::vector{(folder / "missing").string()})),
              HasSubstr("there is no file or folder"));
}

TEST(Seals, DependOnlyOnThePrefixWhateverWasAskedBefore) {
  Dice dice(1);
  Bytes file(100'000, '\0');
  for (char& byte : file) byte = static_cast<char>(dice.next());
  SealedText reused;
  for (const std::size_t size : {70'000, 5, 16'384, 16'383, 100'000, 32'768}) {
    const ByteView prefix = ByteView(file).substr(0, size);
    std::array<std::uint8_t, 32> digest{};
    crypto_generichash(digest.data(), digest.size(), raw_bytes(prefix), size, nullptr, 0);
    EXPECT_EQ(reused.of_prefix(prefix), "ludostep seal " + Bytes(view_of(digest))) << size;
  }
}

TEST(MatchState, ASeatWhoseProgramFailedRanksBelowAllOthers) {
  RecordedMatch rehearsal;
  rehearsal.play();
  const std::vector<Standing> by_rules = rehearsal.match->standings();
  const auto winner = static_cast<Seat>(std::ranges::find(by_rules, 1, &Standing::rank) - by_rules.begin());

  RecordedMatch match;
  match.add(SeatChange{winner, winner, SeatChange::Kind::fault, Fault::crashed, "it crashed"});
  const std::vector<Standing> standings = verify_replay(match.finish()).state->standings();
  for (Seat seat = 0; seat < 4; ++seat) EXPECT_EQ(standings[seat].rank, seat == winner ? 4 : by_rules[seat].rank - 1);
}

}  // namespace
}  // namespace ludo
