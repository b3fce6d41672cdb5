#pragma once

#include "core/games/zelfa/map.h"

namespace ludo::zelfa {

enum class Class : std::uint8_t { warrior, sorcerer, archer, medic, count };
inline constexpr std::array kClasses{Class::warrior, Class::sorcerer, Class::archer, Class::medic};

struct ClassFacts {
  std::string_view word;
  std::int32_t hp;
  int move;
  int range;
};

inline constexpr std::array<ClassFacts, 4> kClassFacts{
    {{"warrior", 13, 5, 1}, {"sorcerer", 8, 5, 4}, {"archer", 9, 6, 5}, {"medic", 7, 3, 3}}};
inline constexpr int kBlockOdds = 6;
inline constexpr int kHealMax = 4;
inline constexpr int kFireballRangeMin = 2;

constexpr const ClassFacts& facts_of(Class role) {
  return kClassFacts[static_cast<std::size_t>(role)];
}

inline Field field_of(Class role) {
  return text_field(facts_of(role).word);
}

using Lineup = std::array<Class, kTeamSize>;
inline constexpr Lineup kUsualLineup{Class::warrior, Class::sorcerer, Class::archer, Class::medic, Class::warrior};

/// Team 0 is A, and a team's captain is the seat with the team's number.
constexpr int team_of(int id) {
  return id / kTeamSize;
}
constexpr int team_of_seat(int seat) {
  return seat % kTeams;
}
constexpr bool is_captain(int seat) {
  return seat < kTeams;
}
constexpr std::string_view team_letter(int team) {
  return team == 0 ? "A" : "B";
}

/// Cheap to copy, since every view carries one.
struct Setup {
  std::shared_ptr<const Map> map;
  int seats = 2;
  bool free_teams = false;
  int rounds = 30;
  int turn_seconds = 0;
  std::array<int, kClasses.size()> damage{};  // By class.
  std::array<Seat, kCharacters> control{};

  int damage_of(Class role) const { return damage[static_cast<std::size_t>(role)]; }
};

struct Character {
  Class role = Class::warrior;
  Facing facing = Facing::east;
  Seat seat = 0;
  Seat next_seat = 0;  // From the next round.
  Cell cell;
  std::int32_t hp = 0;     // 0: not on the field.
  std::int32_t dealt = 0;  // HP taken from enemies.
  std::int32_t taken = 0;
  std::int32_t healed = 0;

  bool operator==(const Character&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(role), CEREAL_NVP(facing), CEREAL_NVP(seat), CEREAL_NVP(next_seat), CEREAL_NVP(cell), CEREAL_NVP(hp),
       CEREAL_NVP(dealt), CEREAL_NVP(taken), CEREAL_NVP(healed));
  }
};

enum class Phase : std::uint8_t { compose, turn, hand_over, over, count };
Field field_of(Phase phase);

struct State {
  Phase phase = Phase::compose;
  std::int32_t round = 0;
  std::uint32_t turn = 0;  // Counts the characters' turns and the hand-overs.
  std::array<Character, kCharacters> characters;
  std::array<std::uint8_t, kCharacters> order{};  // This round's ids, in its first `order_size` places.
  std::uint8_t order_size = 0;
  std::uint8_t place = 0;  // Of the active character in `order`.
  bool moved = false;
  bool rotated = false;
  bool acted = false;
  SmallSet given;                      // Characters handed over in this round.
  SeatSet captains_asked;              // In a hand-over.
  std::optional<std::uint8_t> winner;  // A team. Unset at the end: a draw.

  /// Only in the phase `turn`.
  int active_id() const { return order[place]; }
  const Character& active() const { return characters[active_id()]; }

  SmallSet living() const {
    SmallSet ids;
    for (int id = 0; id < kCharacters; ++id) {
      if (characters[id].hp > 0) ids.insert(id);
    }
    return ids;
  }
  SmallSet living(int team) const {
    const SmallSet team_a = SmallSet::first(kTeamSize);
    return team == 0 ? living() & team_a : living() - team_a;
  }
  int total_hp(int team) const {
    int hp = 0;
    for (const int id : living(team)) hp += characters[id].hp;
    return hp;
  }

  bool operator==(const State&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(phase), CEREAL_NVP(round), CEREAL_NVP(turn), CEREAL_NVP(characters), CEREAL_NVP(order),
       CEREAL_NVP(order_size), CEREAL_NVP(place), CEREAL_NVP(moved), CEREAL_NVP(rotated), CEREAL_NVP(acted),
       CEREAL_NVP(given), CEREAL_NVP(captains_asked), CEREAL_NVP(winner));
  }
};

}  // namespace ludo::zelfa
