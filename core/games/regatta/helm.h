#pragma once

// Sailing a ship without ordering each sailor. Everything here works from the view of a seat that is playing.

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {

struct GunOrder {
  int cannon = 0;                            // A place in the design's equipment.
  Action::Kind action = Action::Kind::fire;  // Or aim, or reload.
  Fixed angle;                               // For aim.
};

/// What the captain wants this turn. When hands are short they go, in this order, to: firing, the rudder, the oars
/// that make the ship turn, the sails, the watch, aiming and reloading, and the other oars, a pair at a time.
struct Helm {
  int port_oars = 0;
  int starboard_oars = 0;
  Fixed rudder;
  std::optional<int> open_sails;  // Nothing: as they are.
  bool watch = false;
  std::vector<GunOrder> guns;  // The most pressing first. One that the cannon cannot carry out is left out.
  /// Orders given by hand. They are kept, their sailors get no other work, and their oars count among those wanted.
  std::vector<Action> by_hand;
};

/// The widest turn that the ship can make, either way.
Fixed rotation_max(const ShipDesign& design);

/// The oars and the rudder that come nearest to a rotation, and then to a speed from the oars (0 to kFullOarSpeed).
/// `hands_busy` sailors are kept for other work.
Helm steer(const ShipDesign& design, Fixed oar_speed, Fixed rotation, int hands_busy = 0);

/// Shares the work out among the crew. Sailors who are left over walk towards the posts that nobody could reach.
Order crew_order(const View& view, const Helm& helm);

/// What an order would do, on the sea as the seat knows it, leaving out the other ships and the error in aiming.
struct Forecast {
  std::vector<Deed> deeds;  // Every action, done or skipped.
  Deck deck;                // Afterwards.
  Work work;                // The oars that pull, the rudder, and the drive that they give.
  std::vector<Pose> track;  // The present pose, then one for each sub-step made.
  std::optional<Grounded> grounded;
  bool takes_checkpoint = false;
  std::vector<Fired> shots;
  std::vector<Hit> hits;  // On the ships in sight, which cannot dodge: cannons fire before anything moves.
};

Forecast forecast(const View& view, const Order& order);

/// The ships in sight that a cannon would hit if it fired now.
std::vector<Hit> cannon_hits(const View& view, int cannon);

}  // namespace ludo::regatta
