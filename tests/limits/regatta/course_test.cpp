#include <fmt/format.h>

#include "core/rules/registry.h"
#include "formats/maps/maps.h"
#include "formats/regatta/course_messages.h"
#include "platform/files.h"
#include "tests/limits/limits.h"

namespace ludo::regatta {
namespace {

using nlohmann::json;

/// Reads a small race with one value changed, and plays a turn of it.
std::string play_changed(const std::string& pointer, const json& value) {
  json file = json::parse(must(read_file(source_folder() / "tests/fuzz/regatta/map-race.json", kMapFileBytesMax)));
  file[json::json_pointer(pointer)] = value;
  const Game& game = *must(find_game("regatta"));
  const Result<std::vector<GameMap>> maps = map_reader(game)(file.dump());
  if (!maps) return refusal(maps);
  const std::unique_ptr<AnyMatch> match = must(game.start({.game = game.name, .seats = 2, .map = maps->front().bytes}));
  return refusal(match->apply(bot_orders(*match, {"random"})));
}

TEST(CourseLimits, AGameFilesNumbers) {
  const std::vector<std::pair<std::string, std::size_t>> limits{{"/ship/life", 1'000'000},
                                                                {"/ship/deck/length", 64},
                                                                {"/minumumCrewSize", 100},
                                                                {"/maxRound", 10'000},
                                                                {"/wind/strength", 1000},
                                                                {"/wind/orientation", 1000},
                                                                {"/seaEntities/1/strength", 1000},
                                                                {"/seaEntities/1/shape/width", 1'000'000},
                                                                {"/startingPositions/0/x", 1'000'000}};
  for (const auto& limit : limits) {
    expect_limit(limit.second, fmt::format("is {}: it must be from", limit.second + 1),
                 [&](std::size_t value) { return play_changed(limit.first, value); });
  }
}

TEST(CourseLimits, AGameFilesLists) {
  const json disc = json::parse(R"({"type":"reef","position":{"x":900},"shape":{"type":"circle","radius":9}})");
  const std::vector<std::tuple<std::string, std::size_t, json>> limits{
      {"/goal/checkpoints", 200, disc},
      {"/seaEntities", 1000, disc},
      {"/ship/entities", 128, {{"type", "oar"}}},
      {"/seaEntities/0/shape/vertices", 16'000, {{"x", 1}}}};
  for (const auto& limit : limits) {
    expect_limit(std::get<1>(limit), fmt::format("the limit is {}", std::get<1>(limit)), [&](std::size_t count) {
      return play_changed(std::get<0>(limit), std::vector<json>(count, std::get<2>(limit)));
    });
  }
}

TEST(CourseLimits, AReplyTakesAThousandActionsAndOneMebibyte) {
  expect_limit(1000, "the limit is 1000", [](std::size_t count) {
    return refusal(read_reply(json(std::vector<json>(count, {{"type", "OAR"}})).dump()));
  });
  expect_limit(1 << 20, "longer than 1048576 bytes",
               [](std::size_t size) { return refusal(read_reply("[]" + std::string(size - 2, ' '))); });
}

}  // namespace
}  // namespace ludo::regatta
