#include "core/games/cassebloc/cassebloc.h"
#include "python/lines/reading.h"

namespace ludo::cassebloc {
namespace {

Grid read_grid(const LinePart& list) {
  constexpr std::string_view kTileLetters = ".xm?";
  const std::vector<LinePart> rows = list.items(kSideMin, kSideMax);
  const std::size_t width = rows.front().text().size();
  rows.front().require(width >= kSideMin && width <= kSideMax, "is too short or too long for a row");
  Grid grid{static_cast<std::uint8_t>(width), static_cast<std::uint8_t>(rows.size())};
  for (const LinePart& row : rows) {
    row.require(row.text().size() == width && row.text().find_first_not_of(kTileLetters) == std::string::npos,
                "must be as long as the first row, and made of . x m and ?");
    for (const char letter : row.text()) grid.tiles.push_back(static_cast<std::uint8_t>(kTileLetters.find(letter)));
  }
  return grid;
}

Cell read_cell(const LinePart& item, const Grid& grid) {
  return {item["x"].below<std::uint8_t>(grid.width), item["y"].below<std::uint8_t>(grid.height)};
}

Player read_player(const LinePart& item, const Grid& grid) {
  Player player{.cell = read_cell(item, grid),
                .lives = item["lives"].number<std::uint16_t>(),
                .capacity = item["capacity"].number<std::uint16_t>(),
                .range = item["range"].below<std::uint8_t>(grid.range_max() + 1),
                .ability = item["ability"].choice<Ability>(),
                .heart = item["heart"].choice<Heart>(),
                .invincible = item["invincible"].number<std::uint8_t>(),
                .bricks = item["bricks"].number<std::uint16_t>()};
  item.require(!player.alive() || grid.at(player.cell) != Tile::wall, "stands in a wall");
  player.fell = player.alive() ? 0 : 1;  // A view does not say who fell first.
  return player;
}

/// A map only starts a match, so any one will do for a match that is under way.
Map empty_map(int players) {
  Map map{.grid = {kSideMin, kSideMin, std::vector<std::uint8_t>(std::size_t{kSideMin} * kSideMin)}};
  for (int seat = 0; seat < players; ++seat) map.spawns.push_back(map.grid.cell(seat));
  return map;
}

Scene read_line(Reading& reading) {
  const LinePart shown = reading.message["view"];
  shown["over"].require(!shown["over"].flag(), kMatchIsOver);
  const std::vector<LinePart> players = shown["players"].items(kPlayersMin, kPlayersMax);
  reading.setup.seats = static_cast<std::uint8_t>(players.size());
  reading.setup.map = encode_map(empty_map(reading.setup.seats));
  for (const char* option : {"realtime", "own_cell", "bricks_stop"}) reading.set_flag(option, shown[option].flag());
  reading.set("rounds", shown["rounds"].number<std::uint16_t>() / (shown["realtime"].flag() ? kTicksPerRound : 1));
  const Settings settings = reading.prepare<CasseBloc>().settings;

  State state{.grid = read_grid(shown["grid"]),
              .round = static_cast<std::uint16_t>(shown["round"].number(1, settings.rounds)),
              .turn = shown["turn"].below<Seat>(settings.players),
              .actions_left = static_cast<std::uint8_t>(shown["actions_left"].number(1, settings.actions()))};
  for (std::size_t seat = 0; seat < players.size(); ++seat)
    state.players[seat] = read_player(players[seat], state.grid);
  shown.require(state.living().size() > 1 && (settings.realtime || state.living().contains(state.turn)),
                "has nobody to play");
  for (const LinePart& item : shown["bombs"].items(0, state.grid.tiles.size())) {
    const Cell cell = read_cell(item, state.grid);
    item.require(state.bomb_at(cell) == nullptr, "lies on another bomb");
    state.bombs.push_back({cell, item["owner"].below<Seat>(settings.players),
                           static_cast<std::uint8_t>(item["fuse"].number(1, settings.fuse()))});
  }
  const auto seat = shown["seat"].below<Seat>(settings.players);
  return reading.scene<CasseBloc>(seat, {seat, settings, std::move(state)});
}

}  // namespace

Dialect dialect() {
  return {read_line};
}

}  // namespace ludo::cassebloc
