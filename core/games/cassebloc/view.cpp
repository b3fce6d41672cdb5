#include "core/games/cassebloc/actions.h"
#include "core/games/cassebloc/blasts.h"
#include "core/serialize/field_archive.h"

namespace ludo::cassebloc {
namespace {

using cereal::make_nvp;

template <class... Pairs>
Field record_of(const Pairs&... pairs) {
  FieldArchive archive;
  archive(pairs...);
  return std::move(archive.record);
}

void add_list(Field& record, const char* name, std::vector<Field> items) {
  record.children.push_back({.kind = Field::Kind::list, .name = name, .children = std::move(items)});
}

template <class Letter>
std::vector<std::string> rows_of(const Grid& grid, Letter letter) {
  std::vector<std::string> rows(grid.height);
  for (std::size_t i = 0; i < grid.tiles.size(); ++i) rows[i / grid.width] += letter(grid.cell(i));
  return rows;
}

std::vector<std::string> danger_rows(const Grid& grid, const std::vector<Blast>& blasts) {
  std::vector<std::string> rows = rows_of(grid, [](Cell /*cell*/) { return '.'; });
  for (const Blast& blast : blasts) {
    for_each_cell(grid, blast, [&](Cell cell) {
      if (char& letter = rows[cell.y][cell.x]; letter == '.') letter = static_cast<char>('0' + blast.phase);
    });
  }
  return rows;
}

Field player_fields(const State& state, Seat seat) {
  const Player& player = state.players[seat];
  return record_of(make_nvp("alive", player.alive()), make_nvp("x", player.cell.x), make_nvp("y", player.cell.y),
                   make_nvp("lives", player.lives), make_nvp("capacity", player.capacity),
                   make_nvp("bombs_free", state.bombs_free(seat)), make_nvp("range", player.range),
                   make_nvp("ability", player.ability), make_nvp("heart", player.heart),
                   make_nvp("invincible", player.invincible), make_nvp("bricks", player.bricks));
}

}  // namespace

Field field_of(Ability ability) {
  return text_field(std::array{"none", "pass", "kick"}[static_cast<int>(ability)]);
}

Field field_of(Heart heart) {
  return text_field(std::array{"none", "held", "spent"}[static_cast<int>(heart)]);
}

Field field_of(const View& view) {
  const Settings& settings = view.settings;
  const State& state = view.state;
  const Grid& grid = state.grid;
  const std::vector<Blast> blasts = forecast(settings, state);
  const auto tile_letter = [&](Cell cell) { return ".xm?"[static_cast<int>(grid.at(cell))]; };
  Field record = record_of(
      make_nvp("seat", view.seat), make_nvp("round", state.round), make_nvp("rounds", settings.rounds),
      make_nvp("turn", state.turn), make_nvp("actions_left", state.actions_left), make_nvp("over", state.over),
      make_nvp("own_cell", settings.own_cell), make_nvp("bricks_stop", settings.bricks_stop),
      make_nvp("realtime", settings.realtime), make_nvp("width", grid.width), make_nvp("height", grid.height),
      make_nvp("grid", rows_of(grid, tile_letter)), make_nvp("danger", danger_rows(grid, blasts)));

  std::vector<Field> players;
  players.reserve(settings.players);
  for (Seat seat = 0; seat < settings.players; ++seat) players.push_back(player_fields(state, seat));
  add_list(record, "players", std::move(players));

  std::vector<Field> bombs;
  bombs.reserve(state.bombs.size());
  for (const Bomb& bomb : state.bombs) {
    bombs.push_back(record_of(make_nvp("x", bomb.cell.x), make_nvp("y", bomb.cell.y), make_nvp("owner", bomb.owner),
                              make_nvp("fuse", bomb.fuse),
                              make_nvp("due", std::ranges::find(blasts, bomb.cell, &Blast::cell)->phase)));
  }
  add_list(record, "bombs", std::move(bombs));
  return record;
}

View CasseBloc::view(const Setup& setup, const State& state, Viewpoint viewpoint) {
  return {viewpoint.is_seat() ? std::optional(viewpoint.seat) : std::nullopt, setup.settings, state};
}

std::vector<Order> CasseBloc::legal_orders(const View& view) {
  const Seat seat = view.seat.value_or(view.state.turn);
  std::vector<Order> orders;
  orders.reserve(Order::kCount);
  for (Order action{0}; action.is_action(); ++action.code) {
    if (hindrance(view.settings, view.state, seat, action) == Hindrance::none) orders.push_back(action);
  }
  orders.push_back(timeout_order(view));
  return orders;
}

}  // namespace ludo::cassebloc
