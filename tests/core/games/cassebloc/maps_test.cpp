#include "core/games/cassebloc/paths.h"
#include "platform/files.h"
#include "tests/core/games/cassebloc/position.h"

namespace ludo::cassebloc {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kRowsText = "xxxxx\nxp px\n mxm \nxxxxx\n";
const std::string kSmallMap = "1\n5 4\n" + kRowsText;

Map only_map(const std::string& text) {
  const std::vector<GameMap> maps = must(read_maps(text));
  EXPECT_EQ(maps.size(), 1);
  return must(decode_map(maps[0].bytes));
}

std::vector<std::string> notices_of(const std::string& text) {
  const std::vector<GameMap> maps = must(read_maps(text));
  std::vector<std::string> lines;
  for (const Text& notice : maps[0].notices) lines.push_back(notice.str());
  return lines;
}

/// Whether the seat can lay a bomb that breaks a brick, and live, without anything else having been cleared.
bool can_open_safely(const Settings& settings, const State& start, Seat seat) {
  const Distances distances(start, seat, start.players[seat].cell);
  for (const Cell cell : distances.reached()) {
    for (const Direction direction : kDirections) {
      State state = start;
      state.players[seat].cell = cell;
      if (hindrance(settings, state, seat, Order::of(Verb::bomb, direction)) != Hindrance::none) continue;
      perform(settings, state, seat, Order::of(Verb::bomb, direction));
      const std::vector<Blast> blasts = forecast(settings, state);
      bool breaks = false;
      for_each_cell(state.grid, blasts[0], [&](Cell at) { breaks = breaks || state.grid.at(at) == Tile::brick; });
      if (breaks && find_refuge(settings, state, blasts, seat, 0).room > 0) return true;
    }
  }
  return false;
}

void expect_playable(const GameMap& map) {
  const Setup setup{.settings = {.players = static_cast<std::uint8_t>(map.seats_max)},
                    .map = must(decode_map(map.bytes))};
  Dice dice;
  const State start = CasseBloc::start(setup, dice);
  for (const Seat seat : SeatSet::first(map.seats_max)) EXPECT_TRUE(can_open_safely(setup.settings, start, seat));

  const std::unique_ptr<AnyMatch> match = must(must(find_game("cassebloc"))
                                                   ->start({.game = "cassebloc",
                                                            .rules_version = 1,
                                                            .seats = setup.settings.players,
                                                            .options = {{"rounds", "20"}},
                                                            .map = map.bytes}));
  play_to_end(*match, {"best"});
  EXPECT_GT(std::ranges::max(match->progress()), 0);
}

TEST(MapReader, TheFiveHeadersGiveTheSameMap) {
  const Map map = only_map(kSmallMap);
  EXPECT_EQ(map.grid.width, 5);
  EXPECT_EQ(map.grid.at({0, 2}), Tile::floor);
  EXPECT_EQ(map.grid.at({1, 2}), Tile::brick);
  EXPECT_EQ(map.spawns, (std::vector<Cell>{{1, 1}, {3, 1}}));
  for (const char* header : {"column=5\nrow=4\n", "Bombs = 1\nROWS=4\ncolumns=5 // wide\n", "7\n1 2\n5 4\n", "4\n5\n",
                             "1\n5\n4\n0\n0\n0\n0\n0\n0\n0\n0\n", "\tTWO :\n\nA name\n1 // bombs\n\n 5\t4 \n\n"}) {
    EXPECT_EQ(only_map(header + kRowsText), map) << header;
  }
}

TEST(MapReader, TheRangedHeaderSetsARangeUpToTheMapsSize) {
  EXPECT_EQ(only_map("2\n3 1\n5 4\n" + kRowsText).bombs, 3);
  EXPECT_EQ(only_map("2\n3 1\n5 4\n" + kRowsText).range, 1);
  EXPECT_EQ(only_map("2\n3 900\n5 4\n" + kRowsText).range, 4);
}

TEST(MapReader, TakesFilesAsEditorsSaveThem) {
  for (const char* text :
       {"\xEF\xBB\xBF"
        "1\r\n5 4\r\nxxxxx\r\nxp px\r\n mxm \r\nxxxxx",
        "1\n5 4\nxxxxx  \nxp_px\t\nomxm.\nxxxxx\n\n  \n", "1\n\n5 4\n\nxxxxx\n\nxp px\n\n mxm \n\nxxxxx\n\n",
        "1\n5 4\nxxxxx\nxp px\n mxm\nxxxxx\nThe end\n"}) {
    EXPECT_EQ(only_map(text), only_map(kSmallMap)) << text;
  }
}

TEST(MapReader, SaysWhatItMendedOrIgnored) {
  EXPECT_THAT(notices_of(kSmallMap), ::testing::IsEmpty());
  EXPECT_THAT(notices_of("1\n5 4\nxxxxx\nxp p\n\nxxxxx\n"),
              ::testing::ElementsAre("line 4, column 5: short rows are filled out with floor (2 in all)"));
  EXPECT_THAT(notices_of("1\n5\n4\n0\n0\n0\n0\n0\n0\n0\n0\n" + kRowsText),
              ::testing::ElementsAre(StartsWith("line 4, column 1: the last 8")));
}

TEST(MapReader, ReadsAPackWithItsNamesAndSpareSpawns) {
  const std::vector<GameMap> maps =
      must(read_maps("\t2 PLAYERS :\n" + kSmallMap + "\nCrowd\n1\n3 3\nppp\nppp\n...\n" + kSmallMap));
  ASSERT_EQ(maps.size(), 3);
  EXPECT_EQ(maps[0].name, "");
  EXPECT_EQ(maps[1].name, "Crowd");
  EXPECT_EQ(maps[1].seats_max, 4);
  EXPECT_EQ(maps[2].bytes, maps[0].bytes);
}

TEST(MapReader, RefusesWithLineAndColumn) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1, column 1: a map starts with a header"},
      {kRowsText, "line 1, column 1: a map starts with a header"},
      {"1\n5 4\nxxxxx\nxp#px\n mxm \nxxxxx\n", "line 4, column 3: \"#\" cannot be in a row"},
      {"1\n5 4\nxxéxx\nxp px\n mxm \nxxxxx\n", "line 3, column 3: \"é\" cannot be in a row"},
      {"1\n5 4\nXXXXX\nXP PX\n MXM \nXXXXX\n", "line 3, column 1: \"X\" cannot be in a row"},
      {"1\n5 4\nxxxxx\nxp\tpx\n mxm \nxxxxx\n", "line 4, column 3: a tab cannot be in a row"},
      {"1\n5 4\nxxxxx\nxp\u00a0px\n mxm \nxxxxx\n", "line 4, column 3: a no-break space cannot be in a row"},
      {"1\n5 4\nxxxxx\nxp\x1bpx\n mxm \nxxxxx\n", "line 4, column 3: a control character"},
      {"1\n5 4\nxxxxx\nxp pxx\n mxm \nxxxxx\n", "line 4, column 6: this row has 6 cells"},
      {"1\n5 5\n" + kRowsText, "line 7, column 1: row 5 of 5 is missing"},
      {"1\n5 5\n" + kRowsText + "\n" + kSmallMap, "line 7, column 1: row 5 of 5 is missing"},
      {"1\n5 5\n" + kRowsText + kSmallMap, "line 7, column 1: row 5 of 5 is missing"},
      {kSmallMap + "1\n5 4\n", "line 9, column 1: row 1 of 4 is missing"},
      {"1\n5 3\n" + kRowsText, "line 6, column 1: the map has more rows than the 3"},
      {"1\n5 65\n" + kRowsText, "line 2, column 3: a side of the map must be from 3 to 64"},
      {"1\n2 4\n" + kRowsText, "line 2, column 1: a side"},
      {"1\n5 99999999999999999999999\n" + kRowsText, "line 2, column 3: a side"},
      {"0\n5 4\n" + kRowsText, "line 1, column 1: the number of bombs must be from 1 to 99"},
      {"bombs=100\ncolumn=5\nrow=4\n" + kRowsText, "line 1, column 7: the number of bombs"},
      {"2\n1 0\n5 4\n" + kRowsText, "line 2, column 3: the range must be at least 1"},
      {"bomb=1\n" + kRowsText, "line 1, column 1: \"bomb\" is not a key"},
      {"row=4\nrows=4\n" + kRowsText, "line 2, column 1: rows is given twice"},
      {"row=\n" + kRowsText, "line 1, column 4: row needs a whole number"},
      {"row=4\n" + kRowsText, "line 1, column 1: this header needs both"},
      {"bombs=1\n5 4\n" + kRowsText, "line 2, column 1: a header has either keys or bare numbers"},
      {"1 5 4\n" + kRowsText, "line 1, column 1: this header has no known form"},
      {"1\n3 3\nxxx\nxpx\nxxx\n", "line 3, column 1: this map needs a p for each player"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(refusal(read_maps(text)), StartsWith(message)) << text;

  std::string pack;
  for (int i = 0; i < 1001; ++i) pack += kSmallMap;
  EXPECT_THAT(refusal(read_maps(pack)), HasSubstr("at most 1000 maps"));
}

TEST(MapReader, DamagedTextIsRefusedWithItsPlaceOrIsASoundMap) {
  for (const std::uint64_t seed : test_seeds(3000)) {
    TRACE_SEED(seed);
    Dice dice(seed);
    std::string text = kSmallMap + "\nName\nbombs=2\nrow=4\ncolumn=5\n";
    text += kRowsText;
    for (int edits = 1 + dice.draw(3); edits > 0; --edits) {
      const int at = dice.draw(text.size());
      const int cut = dice.draw(3);
      text.replace(at, cut, 1, "xp \n\r\t=/9-\xC3"[dice.draw(12)]);
    }
    if (const Result<std::vector<GameMap>> maps = read_maps(text)) {
      for (const GameMap& map : *maps) EXPECT_EQ(refusal(decode_map(map.bytes)), "accepted");
    } else {
      EXPECT_THAT(refusal(maps), StartsWith("line "));
      EXPECT_TRUE(is_plain_line(refusal(maps)));
    }
  }
}

TEST(MapBytes, AnyDamagedByteIsRefusedOrStillPlays) {
  const Game& game = *must(find_game("cassebloc"));
  const MatchSetup sound{.game = game.name, .seats = 2, .map = encode_map(only_map(kSmallMap))};
  int refused = 0;
  int played = 0;
  for (std::size_t at = 0; at < sound.map.size(); ++at) {
    for (const int value : {0, 1, 2, 3, 4, 5, 65, 100, 128, 255}) {
      MatchSetup setup = sound;
      setup.map[at] = static_cast<char>(value);
      const Result<std::unique_ptr<AnyMatch>> match = game.start(setup);
      ++(match ? played : refused);
      if (match) play_to_end(**match, {"best", "random"});
    }
    EXPECT_FALSE(decode_map(ByteView(sound.map).substr(0, at)));
  }
  EXPECT_GT(played, 0);
  EXPECT_GT(refused, played);

  Map crowded = only_map(kSmallMap);
  crowded.spawns[1] = crowded.spawns[0];
  EXPECT_THAT(refusal(decode_map(encode_map(crowded))), HasSubstr("different cells"));
  EXPECT_THAT(refusal(game.start({.game = game.name, .seats = 3, .map = sound.map})), HasSubstr("for 2 at most"));
}

TEST(ShippedMaps, AreEightCleanPlayableMapsInWhichEveryoneCanMeet) {
  std::vector<int> seats;
  for (const GameMap& map : shipped_maps(*must(find_game("cassebloc")))) {
    SCOPED_TRACE(map.name);
    seats.push_back(map.seats_max);
    EXPECT_TRUE(map.notices.empty());
    expect_playable(map);

    const Map decoded = must(decode_map(map.bytes));
    State cleared{.grid = decoded.grid};
    std::ranges::replace(cleared.grid.tiles, static_cast<std::uint8_t>(Tile::brick), std::uint8_t{0});
    EXPECT_EQ(Distances(cleared, 0, decoded.spawns[0]).reached().size(), std::ranges::count(cleared.grid.tiles, 0));
  }
  EXPECT_THAT(seats, ::testing::ElementsAre(2, 2, 3, 3, 4, 4, 4, 4));
}

TEST(OutsideMaps, LoadAsTheirManifestSaysAndPlay) {
  const std::optional<std::filesystem::path> folder = outside_data("cassebloc");
  if (!folder) GTEST_SKIP() << "the outside map files are absent: set LUDOSTEP_OUTSIDE_DATA";
  const Bytes manifest = must(read_file(*folder / "MANIFEST.tsv", kMapFileBytesMax));
  const std::vector<std::string_view> lines = split_lines(manifest);
  EXPECT_EQ(lines.size(), std::distance(std::filesystem::directory_iterator(*folder), {}));
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> columns = split(line, "\t");
    SCOPED_TRACE(columns[0]);
    const std::vector<GameMap> maps = must(read_map_file(*must(find_game("cassebloc")), *folder / columns[0]));
    ASSERT_EQ(maps.size(), split(columns[4], ",").size());
    for (std::size_t i = 0; i < maps.size(); ++i) {
      SCOPED_TRACE(i);
      const auto listed = [&](int column) { return parse_integer(split(columns[column], ",")[i]).value(); };
      const Map map = must(decode_map(maps[i].bytes));
      EXPECT_EQ(map.grid.width, listed(4));
      EXPECT_EQ(map.grid.height, listed(5));
      EXPECT_EQ(maps[i].seats_max, std::min<std::int64_t>(listed(6), kPlayersMax));
      EXPECT_EQ(map.bombs, listed(7));
      expect_playable(maps[i]);
    }
  }
}

}  // namespace
}  // namespace ludo::cassebloc
