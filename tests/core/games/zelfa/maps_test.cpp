#include "core/serialize/byte_archive.h"
#include "tests/core/games/zelfa/skirmish.h"

namespace ludo::zelfa {
namespace {

using ::testing::StartsWith;

const std::string kYard = "0...5\n1...6\n2.#.7\n3...8\n4...9\n";

Bytes map_bytes(const std::string& text) {
  return must(read_maps(text)).front().bytes;
}

TEST(Maps, TheDefaultMapIsThatOfTheRules) {
  const View view = view_of(*start_match({.game = "zelfa", .seats = 10}));
  const Map& map = view.map();
  EXPECT_EQ(Cell({map.width, map.height}), Cell({15, 11}));
  EXPECT_EQ(std::ranges::count(map.obstacles, 1), 14);
  for (const Cell rock : {Cell{3, 2}, {3, 3}, {4, 7}, {4, 8}, {6, 5}, {7, 1}, {7, 2}}) {
    EXPECT_FALSE(map.is_open(rock) || map.is_open(Cell{14, 10} - rock));
  }
  for (int i = 0; i < kTeamSize; ++i) {
    EXPECT_EQ(map.starts[i], Cell({0, 1 + 2 * i}));
    EXPECT_EQ(map.starts[kTeamSize + i], Cell({14, 9 - 2 * i}));
  }
  EXPECT_THAT(map.facings, ::testing::ElementsAre(Facing::east, Facing::west));
}

TEST(Maps, EveryShippedMapIsTheSameForBothTeams) {
  const std::vector<GameMap>& maps = shipped_maps(*must(find_game("zelfa")));
  ASSERT_EQ(maps.size(), 3);
  for (const GameMap& shipped : maps) {
    const Map map = must(decode_map(shipped.bytes));
    EXPECT_TRUE(shipped.notices.empty());
    EXPECT_TRUE(std::equal(map.obstacles.begin(), map.obstacles.end(), map.obstacles.rbegin()));
    for (int i = 0; i < kTeamSize; ++i) {
      EXPECT_EQ(map.starts[i] + map.starts[kTeamSize + i], Cell({map.width - 1, map.height - 1}));
    }
  }
}

TEST(Maps, AFileReadsTheSameHoweverItWasSaved) {
  const Bytes clean = map_bytes("facing A: south\n" + kYard);
  EXPECT_EQ(must(decode_map(clean)).facings[0], Facing::south);
  EXPECT_EQ(map_bytes("\xEF\xBB\xBF"
                      "FACING a : S\r\n\r\n0...5 \r\n1...6\r\n\r\n2.#.7\r\n3...8\r\n4...9"),
            clean);
  EXPECT_EQ(
      map_bytes("// Yard: small\n  0 . . . 5\n1\t.\t.\t.\t6\n2.#.7 // rock: one\n3...8\n4...9\nfacing_a: South\n"),
      clean);
  EXPECT_EQ(must(read_maps("Name: Cour d'été\n" + kYard)).front().name, "Cour d'été");
}

TEST(Maps, AWrongFileGetsItsLineAndColumn) {
  std::string tall = kYard;
  for (int row = 5; row <= kSideMax; ++row) tall += ".....\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "line 1, column 1: there is no map"},
           {"My map\n" + kYard, "line 1, column 1: \"My map\" is not a cell"},
           {kYard + " ..x..", "line 6, column 4: \"x..\" is not a cell"},
           {kYard + "..3..", "line 6, column 3: character 3 already"},
           {kYard + "......", "line 6, column 6: the row is longer"},
           {"......\n" + kYard, "line 2, column 6: the row has 5 cells, but the first has 6"},
           {"....\n", "line 1, column 5: the row has 4 cells, and needs at least 5"},
           {std::string(65, '.'), "line 1, column 65: a row has at most 64"},
           {tall, "line 65, column 1: a map has at most 64 rows"},
           {"01234\n56789\n\n", "line 2, column 1: the map ends after 2 rows"},
           {"01234\n56.89\n.....\n.....\n.....", "line 5, column 1: the map ends without a start cell for character 7"},
           {"facing B: up\n", "line 1, column 11: \"up\" is not a facing"},
           {"facing B:", "line 1, column 10: \"\" is not a facing"},
           {"facing B: N\nfacing B: S", "line 2, column 1: this team was given another facing"},
           {"\n size: 5\n", "line 2, column 2: \"size\" is not a setting"}}) {
    EXPECT_THAT(refusal(read_maps(text)), StartsWith(message));
  }
}

TEST(Maps, AWalledOffCharacterIsPointedOut) {
  const GameMap map = must(read_maps("01234\n5678.\n.....\n....#\n...#9")).front();
  ASSERT_EQ(map.notices.size(), 1);
  EXPECT_EQ(map.notices[0].str(), "no path joins characters 0 and 9");
}

TEST(Maps, DamagedBytesAreRefusedOrPlayable) {
  const ResolvedSetup sound = must(resolve_setup({.game = "zelfa", .seats = 2, .options = {{"rounds", "1"}}}));
  Dice dice(1);
  int refused = 0;
  for (int i = 0; i < 300; ++i) {
    MatchSetup setup = sound.setup;
    setup.map = map_bytes(kYard);
    const int place = dice.draw(setup.map.size());
    setup.map[place] = static_cast<char>(dice.draw(i % 2 == 0 ? 10 : 256));
    const auto match = sound.game->start(setup);
    refused += match ? 0 : 1;
    if (match) play_to_end(**match, {"best", "random"});
  }
  EXPECT_GT(refused, 200);
  EXPECT_LT(refused, 300);
}

}  // namespace
}  // namespace ludo::zelfa
