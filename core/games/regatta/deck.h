#pragma once

// The crew's actions, and what they do to the deck.

#include <span>

#include "core/games/regatta/map.h"
#include "core/math/dice.h"

namespace ludo::regatta {

inline constexpr int kWalkMax = 5;
inline constexpr int kFullOarSpeed = 165;
inline constexpr Fixed kSwingMax = kQuarterPi;  // Of the rudder and of a cannon, either way.
inline constexpr Fixed kAimErrorMax = kPi / 40;

struct Action {
  /// In the order in which they are carried out.
  enum class Kind : std::uint8_t { move, oar, lift_sail, lower_sail, turn, watch, aim, reload, fire, count };

  Kind type = Kind::move;
  std::int32_t sailor = 0;  // An id: they carry on from one ship to the next.
  std::int32_t dx = 0;      // For a move.
  std::int32_t dy = 0;
  Fixed angle;  // For turn and aim.

  bool has_angle() const { return type == Kind::turn || type == Kind::aim; }
  bool operator==(const Action&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(type), CEREAL_NVP(sailor));
    if (type == Kind::move) ar(CEREAL_NVP(dx), CEREAL_NVP(dy));
    if (has_angle()) ar(CEREAL_NVP(angle));
  }
};

/// The equipment on which an action other than a move is done.
Equipment::Kind equipment_for(Action::Kind action);

inline int walk(Cell from, Cell to) {
  return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}
inline Action move_action(int sailor, Cell from, Cell to) {
  return {.type = Action::Kind::move, .sailor = sailor, .dx = to.x - from.x, .dy = to.y - from.y};
}

/// What a piece of equipment keeps from turn to turn.
struct Gear {
  bool ready = false;  // An open sail or a loaded cannon.
  Fixed angle;         // A cannon's, from straight out.

  bool operator==(const Gear&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(ready), CEREAL_NVP(angle));
  }
};

struct Deck {
  std::int32_t first_sailor = 0;  // The id of sailors[0].
  std::vector<Cell> sailors;
  std::vector<Gear> gear;  // One for each of the design's equipment.

  bool operator==(const Deck&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(first_sailor), CEREAL_NVP(sailors), CEREAL_NVP(gear));
  }
};

Deck starting_deck(const ShipDesign& design, int seat);
int open_sails(const ShipDesign& design, const Deck& deck);
/// Where a cannon points on the sea.
Fixed cannon_bearing(const Equipment& cannon, Fixed angle, Fixed heading);

/// Why an action was skipped.
enum class Snag : std::uint8_t {
  none,
  unknown_sailor,
  too_far,
  overboard,
  already_moved,
  already_worked,
  no_equipment,
  equipment_taken,
  out_of_range,
  sail_open,
  sail_lowered,
  cannon_loaded,
  cannon_empty
};

/// What became of one action.
struct Deed {
  Action action;
  Snag snag = Snag::none;
  Cell from;           // Where the sailor stood before it, if there is such a sailor.
  int equipment = -1;  // What was worked: a place in the design's equipment.

  bool operator==(const Deed&) const = default;
};

/// What moves a ship through a turn.
struct Drive {
  Fixed oar_speed;
  Fixed rotation;
  Fixed sail;  // The share of its sails that are open.

  bool operator==(const Drive&) const = default;
};

/// With no sail, when `port` and `starboard` of a ship's `oars` pull.
Drive oar_drive(int oars, int port, int starboard, Fixed rudder);

struct Work {
  int port_oars = 0;
  int starboard_oars = 0;
  Fixed rudder;
  bool watch = false;
  std::vector<int> fired;  // Places in the design's equipment.
  Drive drive;
};

struct DeckRules {
  bool repeat_moves = false;
  Dice* aim_error = nullptr;           // Without dice, cannons are aimed true.
  std::vector<Deed>* deeds = nullptr;  // Gets every action, in the order in which they were tried.
};

Work work_deck(const ShipDesign& design, Deck& deck, std::span<const Action> actions, const DeckRules& rules);

}  // namespace ludo::regatta
