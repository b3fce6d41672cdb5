#include <algorithm>

#include "core/games/zelfa/zelfa.h"
#include "core/serialize/byte_archive.h"
#include "python/lines/reading.h"

namespace ludo::zelfa {
namespace {

constexpr int kTallyMax = 1'000'000;

Cell read_cell(const LinePart& item, const Map& map) {
  return {item["x"].below<int>(map.width), item["y"].below<int>(map.height)};
}

Map read_field(const LinePart& shown) {
  const std::vector<LinePart> rows = shown["map"].items(kSideMin, kSideMax);
  const std::size_t width = rows.front().text().size();
  rows.front().require(width >= kSideMin && width <= kSideMax, "is too short or too long for a row");
  Map map{.width = static_cast<int>(width), .height = static_cast<int>(rows.size())};
  for (const LinePart& row : rows) {
    row.require(row.text().size() == width && row.text().find_first_not_of(".#") == std::string::npos,
                "must be as long as the first row, and made of . and #");
    for (const char letter : row.text()) map.obstacles.push_back(letter == '#' ? 1 : 0);
  }
  const std::vector<LinePart> starts = shown["starts"].items(kCharacters, kCharacters);
  for (int id = 0; id < kCharacters; ++id) map.starts[id] = read_cell(starts[id], map);
  // A seat is not told which way the teams will face until they are on the field.
  map.facings = {facing_towards(map.starts.front(), map.starts.back()),
                 facing_towards(map.starts.back(), map.starts.front())};
  return map;
}

/// For a line that was put together by hand, without "seats".
int seats_named(const LinePart& shown) {
  int last = std::max(shown["seat"].below<int>(kCharacters), kTeams - 1);
  for (const LinePart& item : shown["characters"].items(0, kCharacters)) {
    last = std::max({last, item["seat"].below<int>(kCharacters), item["next_seat"].below<int>(kCharacters)});
  }
  return last + 1;
}

Character read_character(const LinePart& item, int id, const Setup& setup) {
  const auto role = item["class"].choice<Class>();
  const Character character{.role = role,
                            .facing = item["facing"].choice<Facing>(),
                            .seat = item["seat"].below<Seat>(setup.seats),
                            .next_seat = item["next_seat"].below<Seat>(setup.seats),
                            .cell = read_cell(item, *setup.map),
                            .hp = item["hp"].number(0, facts_of(role).hp),
                            .dealt = item["dealt"].number(0, kTallyMax),
                            .taken = item["taken"].number(0, kTallyMax),
                            .healed = item["healed"].number(0, kTallyMax)};
  item.require(team_of_seat(character.seat) == team_of(id) && team_of_seat(character.next_seat) == team_of(id),
               "belongs to a seat of the other team");
  item.require(setup.map->is_open(character.cell), "stands on an obstacle");
  return character;
}

State read_round(const LinePart& shown, Phase phase, Seat seat, const Setup& setup) {
  State state{.phase = phase,
              .round = shown["round"].number(1, setup.rounds),
              .moved = shown["moved"].flag(),
              .rotated = shown["rotated"].flag(),
              .acted = shown["acted"].flag()};
  const std::vector<LinePart> characters = shown["characters"].items(kCharacters, kCharacters);
  for (int id = 0; id < kCharacters; ++id) {
    const Character character = read_character(characters[id], id, setup);
    characters[id].require(character.hp == 0 || !occupant(state, character.cell), "stands on another character");
    state.characters[id] = character;
    if (character.next_seat != character.seat) state.given.insert(id);
  }
  shown.require(!state.living(0).empty() && !state.living(1).empty(), kMatchIsOver);
  for (const LinePart& item : shown["order"].items(1, kCharacters)) {
    state.order[state.order_size++] = item.below<std::uint8_t>(kCharacters);
  }
  if (phase == Phase::turn) {
    const auto active = shown["active"].below<std::uint8_t>(kCharacters);
    state.place = static_cast<std::uint8_t>(std::ranges::find(state.order, active) - state.order.begin());
    shown["active"].require(state.place < state.order_size && state.living().contains(active),
                            "is not a living character of this round's order");
    return state;
  }
  // Whether the other captain has already said `end` is not shown.
  for (int team = 0; team < kTeams; ++team) {
    if (team == seat || !seats_left_empty_handed(state, team).empty()) state.captains_asked.insert(team);
  }
  shown.require(!state.captains_asked.empty() && state.round < setup.rounds, "has nobody to play");
  return state;
}

Scene read_line(Reading& reading) {
  const LinePart shown = reading.message["view"];
  const auto phase = shown["phase"].choice<Phase>();
  shown["phase"].require(phase != Phase::over, kMatchIsOver);
  reading.setup.seats = static_cast<std::uint8_t>(
      reading.message.has("seats") ? reading.message["seats"].number(kTeams, kCharacters) : seats_named(shown));
  reading.setup.map = encode(read_field(shown));
  reading.set("teams", shown["free_teams"].flag() ? "free" : "standard");
  for (const char* option : {"rounds", "sword_damage", "fireball_damage", "arrow_damage"}) {
    reading.set(option, shown[option].number<std::uint16_t>());
  }
  const Setup setup = reading.prepare<Zelfa>();
  const auto seat = shown["seat"].below<Seat>(setup.seats);
  Dice unused(0);
  const State state = phase == Phase::compose ? Zelfa::start(setup, unused) : read_round(shown, phase, seat, setup);
  return reading.scene<Zelfa>(seat, {seat, setup, state});
}

}  // namespace

Dialect dialect() {
  return {read_line};
}

}  // namespace ludo::zelfa
