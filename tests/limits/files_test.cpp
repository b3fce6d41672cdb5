#include "bots/protocol/protocol.h"
#include "classroom/grading/roster.h"
#include "core/rules/registry.h"
#include "formats/common/shallow_json.h"
#include "formats/common/toml_file.h"
#include "formats/maps/maps.h"
#include "profiles/profile_json.h"
#include "replays/format/frames.h"
#include "replays/sidecars/step_notes.h"
#include "tests/limits/limits.h"

namespace ludo {
namespace {

std::string toml_refusal(const std::filesystem::path& file) {
  return refusal(read_toml(file, [](const TomlValue&) {}));
}

/// `text`, filled out with spaces.
template <class Read>
void expect_size_limit(const std::string& name, const std::string& text, std::size_t bytes, const Read& read) {
  const ScratchFolder folder;
  expect_limit(bytes, "larger than the limit of " + std::to_string(bytes),
               [&](std::size_t size) { return read(folder.write(name, text + std::string(size - text.size(), ' '))); });
}

TEST(FileLimits, AMapFileTakesFourMebibytes) {
  for (const Game* game : all_games()) {
    if (map_reader(*game) == nullptr) continue;
    expect_size_limit("map", std::string(shipped_map_files(game->name)[0].content), 4 << 20,
                      [&](const std::filesystem::path& file) { return refusal(read_map_file(*game, file)); });
  }
}

TEST(FileLimits, ProfilesNotesRostersAndAssignmentsHaveTheirSizes) {
  using Path = std::filesystem::path;
  expect_size_limit("a.ludoprofile", profile_json({{"A"}}), 2 << 20,
                    [](const Path& file) { return refusal(read_profile_json(file)); });
  expect_size_limit("a.notes.txt", "1: a", 1 << 20,
                    [](const Path& file) { return refusal(read_step_notes(file.parent_path() / "a.replay")); });
  expect_size_limit("a.csv", "name,seed\nA,1", 8 << 20, [](const Path& file) { return refusal(read_roster(file)); });
  expect_size_limit("a.toml", "a = 1", 1 << 20, toml_refusal);
}

TEST(FileLimits, DottedKeysCannotOverflowTheStackOnOneLineOrOnMany) {
  const ScratchFolder folder;
  expect_limit(10'000, "line 1: a file may hold at most 10000 dots",
               [&](std::size_t dots) { return toml_refusal(folder.write("a.toml", repeated("a.", dots) + "a = 1")); });
  const std::string nested = "a = " + repeated("[\n{" + repeated("a.", 1000) + "a = ", 120) + "1" + repeated("}]", 120);
  EXPECT_THAT(toml_refusal(folder.write("a.toml", nested)), HasSubstr("line 12: a file may hold at most 10000 dots"));
}

TEST(FileLimits, JsonNestsThirtyTwoDeepInFilesAndInEveryGamesReplies) {
  const auto nested = [](std::size_t depth) { return repeated("[", depth) + repeated("]", depth); };
  expect_limit(32, "nested more than 32 deep",
               [&](std::size_t depth) { return refusal(parse_shallow_json(nested(depth))); });
  for (const Game* game : all_games()) {
    const std::unique_ptr<AnyMatch> match = start_match({.game = game->name, .seats = game->seats_usual});
    EXPECT_THAT(refusal(protocol_for(*game).read_answer(*match, nested(33))), HasSubstr("nested more than 32 deep"));
  }
}

TEST(FileLimits, AFrameTakesOneMebibyte) {
  expect_limit(1 << 20, "damaged", [](std::size_t size) {
    Bytes file;
    append_frame(file, Bytes(size, 'a'));
    return read_frame(file).status == Frame::Status::whole ? "accepted" : "damaged";
  });
}

}  // namespace
}  // namespace ludo
