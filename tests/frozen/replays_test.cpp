// A failure here means that a change would break people's replays. docs/compatibility.md says what to do instead.

#include <algorithm>

#include "core/log/seat_request.h"
#include "replays/format/frames.h"
#include "replays/sidecars/desync_report.h"
#include "tests/frozen/corpus/coverage.h"
#include "tests/frozen/frozen_support.h"

namespace ludo::frozen {
namespace {

std::vector<std::filesystem::path> sound_replays() {
  std::vector<std::filesystem::path> files = frozen_files(".replay");
  std::erase_if(files, [](const std::filesystem::path& file) {
    return file.parent_path().parent_path().filename() == "unsound";
  });
  return files;
}

TEST(FrozenReplays, GiveTheirRecordedVerdictStepsHashAndStandings) {
  for (const std::filesystem::path& file : frozen_files(".replay"))
    EXPECT_EQ(replay_record(file), read_record(file)) << file;
}

TEST(FrozenReplays, CoverEveryGameOptionMapBotAndKindOfEntry) {
  Features missing = features_needed();
  for (const std::filesystem::path& file : sound_replays()) {
    const Replay replay = load_replay(file);
    ASSERT_TRUE(replay.verification.state) << file;
    for (const std::string& feature : features_of(replay)) missing.erase(feature);
  }
  EXPECT_THAT(missing, testing::IsEmpty()) << "record them with tests/frozen/add";
  const auto in_this_format = [](const std::filesystem::path& file) {
    return must(read_file_start(file, kPreambleBytes)) == replay_preamble(kFormatVersion);
  };
  EXPECT_TRUE(std::ranges::any_of(sound_replays(), in_this_format)) << "record this format with tests/frozen/add";
}

TEST(FrozenReplays, BuiltInBotsStillPlayAsTheirVersionDid) {
  int checked = 0;
  for (const std::filesystem::path& file : sound_replays()) {
    bool strayed = false;
    verify_file(file, [&](const MatchState& before, const Entry& entry) {
      const Step* const step = std::get_if<Step>(&entry);
      if (step == nullptr) return;
      for (const SeatOrder& given : step->orders) {
        const SeatInfo& seated = before.header().seats.at(given.seat);
        const std::optional<BotId> bot = must(built_in_bot(before.match().game(), seated.player, seated.bot_version));
        if (!bot || given.origin != Origin::player || strayed) continue;
        ++checked;
        strayed = before.match().bot_order(*bot, given.seat) != given.order;
        EXPECT_FALSE(strayed) << file << ": " << seated.player.text() << " at step " << before.match().step() + 1;
      }
    });
  }
  EXPECT_GT(checked, 0);
}

// An assignment names its map, and a hand-in is refused if its own copy differs.
TEST(FrozenReplays, ShippedMapsAreStillThoseThatWerePlayed) {
  for (const std::filesystem::path& file : sound_replays()) {
    const MatchSetup played = must(read_header(file)).setup;
    const Game& game = *must(find_game(played.game));
    if (played.map.empty() || played.rules_version != game.rules_version) continue;
    EXPECT_TRUE(must(choose_map(game, played.map_name, played.seats)).bytes == played.map) << file;
  }
}

TEST(FrozenReplays, ADesyncsReportStillLeadsToItsReplay) {
  int reports = 0;
  for (const std::filesystem::path& file : frozen_files(".txt")) {
    if (file.filename().string().find(".desync-") == std::string::npos) continue;
    const std::optional<ReportedDesync> desync = desync_of_report(file);
    ASSERT_TRUE(desync) << file;
    EXPECT_TRUE(file_exists(desync->replay)) << file;
    ++reports;
  }
  EXPECT_GT(reports, 0);
}

}  // namespace
}  // namespace ludo::frozen
