#include "core/games/cassebloc/actions.h"

namespace ludo::cassebloc {
namespace {

/// What keeps a cell from being empty, other than the players in `ignored`.
Hindrance occupant(const State& state, Cell cell, SeatSet ignored = {}) {
  const Tile tile = state.grid.at(cell);
  if (tile == Tile::wall) return Hindrance::wall;
  if (tile == Tile::brick) return Hindrance::brick;
  if (state.bomb_at(cell) != nullptr) return Hindrance::bomb;
  for (int seat = 0; seat < kPlayersMax; ++seat) {
    const Player& player = state.players[seat];
    if (player.cell == cell && player.alive() && !ignored.contains(seat)) return Hindrance::player;
  }
  return tile == Tile::item ? Hindrance::item : Hindrance::none;
}

bool can_enter(Hindrance found) {
  return found == Hindrance::none || found == Hindrance::item;
}

}  // namespace

const Bomb* State::bomb_at(Cell cell) const {
  for (const Bomb& bomb : bombs) {
    if (bomb.cell == cell) return &bomb;
  }
  return nullptr;
}

int State::bombs_free(Seat seat) const {
  return std::max(0, players[seat].capacity - static_cast<int>(std::ranges::count(bombs, seat, &Bomb::owner)));
}

std::optional<Cell> landing(const State& state, Seat seat, Cell from, Direction direction) {
  Cell cell = state.grid.next(from, direction);
  Hindrance found = occupant(state, cell, SeatSet::only(seat));
  if (found == Hindrance::bomb && state.players[seat].ability == Ability::pass) {
    cell = state.grid.next(cell, direction);
    found = occupant(state, cell, SeatSet::only(seat));
  }
  return can_enter(found) ? std::optional(cell) : std::nullopt;
}

Hindrance hindrance(const Settings& settings, const State& state, Seat seat, Order action) {
  const Player& player = state.players[seat];
  const Cell next = state.grid.next(player.cell, action.direction());
  if (action.verb() == Verb::kick) {
    if (player.ability != Ability::kick) return Hindrance::no_kick;
    return state.bomb_at(next) != nullptr ? Hindrance::none : Hindrance::nothing_to_kick;
  }
  if (action.verb() == Verb::bomb) {
    if (action.direction() == Direction::here && !settings.own_cell) return Hindrance::no_own_cell;
    return state.bombs_free(seat) == 0 ? Hindrance::no_bomb_free : occupant(state, next, SeatSet::only(seat));
  }
  if (landing(state, seat, player.cell, action.direction())) return Hindrance::none;
  const Hindrance found = occupant(state, next);
  return found == Hindrance::bomb && player.ability == Ability::pass ? Hindrance::no_landing : found;
}

Text explain(Hindrance hindrance) {
  switch (hindrance) {
    case Hindrance::wall:
      return i18n("a wall is in the way");
    case Hindrance::brick:
      return i18n("a brick is in the way");
    case Hindrance::player:
      return i18n("another player is in the way");
    case Hindrance::bomb:
      return i18n("a bomb is in the way");
    case Hindrance::item:
      return i18n("a bomb cannot go on an item");
    case Hindrance::no_landing:
      return i18n("there is no room to land behind that bomb");
    case Hindrance::no_bomb_free:
      return i18n("all your bombs are already on the map");
    case Hindrance::no_own_cell:
      return i18n("a bomb goes in the next cell, unless the option own_cell is on");
    case Hindrance::no_kick:
      return i18n("kicking takes the Bomb Kick item");
    case Hindrance::nothing_to_kick:
      return i18n("there is no bomb to kick there");
    case Hindrance::none:
      break;
  }
  return {};
}

Event perform(const Settings& settings, State& state, Seat seat, Order action) {
  Player& player = state.players[seat];
  const Direction direction = action.direction();
  const Cell next = state.grid.next(player.cell, direction);
  Event event{.kind = Event::Kind::laid, .seat = seat, .order = action, .from = player.cell, .to = next};
  if (action.verb() == Verb::bomb) {
    state.bombs.push_back({next, seat, static_cast<std::uint8_t>(settings.fuse())});
  } else if (action.verb() == Verb::move) {
    player.cell = event.to = *landing(state, seat, player.cell, direction);
    event.kind = player.cell == next ? Event::Kind::moved : Event::Kind::jumped;
  } else {
    // In a line with no wall, the bomb comes round the map and stops at the kicker's back.
    Bomb& bomb = *std::ranges::find(state.bombs, next, &Bomb::cell);
    while (occupant(state, state.grid.next(bomb.cell, direction)) == Hindrance::none) {
      bomb.cell = state.grid.next(bomb.cell, direction);
    }
    event.kind = Event::Kind::kicked;
    event.from = next;
    event.to = bomb.cell;
  }
  return event;
}

bool take_item(State& state, Seat seat) {
  const Cell cell = state.players[seat].cell;
  if (state.grid.at(cell) != Tile::item) return false;
  state.grid.set(cell, Tile::floor);
  return true;
}

Item item_for_draw(int draw) {
  constexpr std::array kLastDraws{20, 40, 60, 80, 82, 87, 92, 94, 97, 99};  // In the order of Item.
  return static_cast<Item>(std::ranges::lower_bound(kLastDraws, draw) - kLastDraws.begin());
}

void apply_item(const Settings& settings, State& state, Seat seat, Item item) {
  Player& player = state.players[seat];
  switch (item) {
    case Item::bomb_up:
      ++player.capacity;
      break;
    case Item::bomb_down:
      player.capacity = std::max(1, player.capacity - 1);
      break;
    case Item::yellow_flame:
      player.range = std::min(state.grid.range_max(), player.range + 1);
      break;
    case Item::blue_flame:
      player.range = std::max(1, player.range - 1);
      break;
    case Item::red_flame:
      player.range = state.grid.range_max();
      break;
    case Item::bomb_pass:
      player.ability = Ability::pass;
      break;
    case Item::bomb_kick:
      player.ability = Ability::kick;
      break;
    case Item::invincibility:
      player.invincible = settings.invincibility();
      break;
    case Item::heart:
      if (player.heart == Heart::none) player.heart = Heart::held;
      break;
    case Item::life:
      ++player.lives;
  }
}

}  // namespace ludo::cassebloc
