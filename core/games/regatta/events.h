#pragma once

// What happens in a turn, in the order in which it is reported.

#include <variant>

#include "core/games/regatta/deck.h"
#include "core/rules/seat.h"

namespace ludo::regatta {

enum class ShipStatus : std::uint8_t {
  playing,
  finished,
  survived,  // Afloat at the end of a battle.
  not_finished,
  destroyed,
  resigned,
  // A failed program's ship stays where it is.
  never_started,
  crashed,
  out_of_time,
  bad_reply,
  count
};

/// The course's code, where it has one: DESTROYED_SHIP, OUT_OF_TIME...
const char* outcome_code(ShipStatus outcome);
inline Field field_of(ShipStatus outcome) {
  return text_field(outcome_code(outcome));
}

/// An action on deck: done, or skipped if `deed.snag` says why. Only the ship's own seat sees it.
struct Acted {
  Seat seat = 0;
  Deed deed;

  bool operator==(const Acted&) const = default;
};

/// A cannon shot, at the start of the turn, before anything moves.
struct Fired {
  Seat seat = 0;
  int cannon = 0;  // A place in the design's equipment.
  Vec2 from;
  Vec2 to;

  bool operator==(const Fired&) const = default;
};

struct Hit {
  Seat seat = 0;  // The ship that was hit.
  Seat by = 0;
  Vec2 at;
  int damage = 0;

  bool operator==(const Hit&) const = default;
};

/// `track[i]` is the pose after `first_sub_step + i` of the turn's 100 sub-steps. It ends early when the ship is
/// stopped; for a rival it is cut at both ends to what was in sight.
struct Sailed {
  Seat seat = 0;
  int first_sub_step = 0;
  std::vector<Pose> track;
  Drive drive;
  int port_oars = 0;
  int starboard_oars = 0;
  Fixed rudder;

  bool operator==(const Sailed&) const = default;
};

struct Grounded {
  Seat seat = 0;
  int reef = 0;  // A Feature's id.
  int sub_step = 0;
  Vec2 at;  // On the reef's border.
  Fixed speed;
  int damage = 0;

  bool operator==(const Grounded&) const = default;
};

struct Collided {
  Seat seat = 0;
  Seat other = 0;
  int sub_step = 0;
  Vec2 at;
  Fixed speed;
  int damage = 0;  // To each.

  bool operator==(const Collided&) const = default;
};

struct TookCheckpoint {
  Seat seat = 0;
  int checkpoint = 0;  // From 0.

  bool operator==(const TookCheckpoint&) const = default;
};

/// A ship's part in the game is over. A failed program's ship that is sunk later is reported again, as destroyed.
struct Ended {
  Seat seat = 0;
  ShipStatus outcome = ShipStatus::finished;
  int score = 0;  // When it has finished.

  bool operator==(const Ended&) const = default;
};

struct Won {
  Seat seat = 0;

  bool operator==(const Won&) const = default;
};

using Event = std::variant<Acted, Fired, Hit, Sailed, Grounded, Collided, TookCheckpoint, Ended, Won>;

}  // namespace ludo::regatta
