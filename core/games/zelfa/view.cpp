#include "core/games/zelfa/zelfa.h"
#include "core/serialize/field_archive.h"

namespace ludo::zelfa {
namespace {

template <class T>
void add_field(Field& record, const char* name, const T& value) {
  record.children.push_back(field_tree(value));
  record.children.back().name = name;
}

struct ShownCharacter {
  int id;
  Character character;

  template <class Archive>
  void serialize(Archive& ar) {
    using cereal::make_nvp;
    ar(CEREAL_NVP(id), make_nvp("team", std::string(team_letter(team_of(id)))), make_nvp("class", character.role),
       make_nvp("x", character.cell.x), make_nvp("y", character.cell.y), make_nvp("facing", character.facing),
       make_nvp("hp", character.hp), make_nvp("seat", character.seat), make_nvp("next_seat", character.next_seat),
       make_nvp("dealt", character.dealt), make_nvp("taken", character.taken), make_nvp("healed", character.healed));
  }
};

std::vector<std::string> rows_of(const Map& map) {
  std::vector<std::string> rows(map.height);
  for (int index = 0; index < std::ssize(map.obstacles); ++index) {
    rows[map.cell_at(index).y] += map.obstacles[index] == 0 ? '.' : '#';
  }
  return rows;
}

std::optional<std::string> letter_of(std::optional<Seat> seat) {
  if (!seat) return std::nullopt;
  return std::string(team_letter(team_of_seat(*seat)));
}

}  // namespace

Field field_of(Phase phase) {
  constexpr std::array kWords{"compose", "turn", "hand_over", "over"};
  return text_field(kWords[static_cast<std::size_t>(phase)]);
}

Field field_of(const View& view) {
  const State& state = view.state;
  std::vector<ShownCharacter> characters;
  for (int id = 0; id < kCharacters && state.round > 0; ++id) characters.push_back({id, state.characters[id]});

  Field record{.kind = Field::Kind::record};
  add_field(record, "seat", view.seat);
  add_field(record, "team", letter_of(view.seat));
  add_field(record, "phase", state.phase);
  add_field(record, "round", state.round);
  add_field(record, "rounds", view.setup.rounds);
  add_field(record, "free_teams", view.setup.free_teams);
  add_field(record, "sword_damage", view.setup.damage_of(Class::warrior));
  add_field(record, "fireball_damage", view.setup.damage_of(Class::sorcerer));
  add_field(record, "arrow_damage", view.setup.damage_of(Class::archer));
  add_field(record, "map", rows_of(view.map()));
  add_field(record, "starts", view.map().starts);
  add_field(record, "characters", characters);
  add_field(record, "order", std::span(state.order).first(state.order_size));
  add_field(record, "active", state.phase == Phase::turn ? std::optional(state.active_id()) : std::nullopt);
  add_field(record, "moved", state.moved);
  add_field(record, "rotated", state.rotated);
  add_field(record, "acted", state.acted);
  add_field(record, "winner", letter_of(state.winner));
  return record;
}

View Zelfa::view(const Setup& setup, const State& state, Viewpoint viewpoint) {
  return {viewpoint.is_seat() ? std::optional(viewpoint.seat) : std::nullopt, setup, state};
}

}  // namespace ludo::zelfa
