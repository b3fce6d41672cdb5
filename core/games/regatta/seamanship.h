#pragma once

// What bot:best's racing and fighting share.

#include "core/games/regatta/helm.h"
#include "core/games/regatta/route.h"

namespace ludo::regatta {

/// A speed from the oars and a rotation to ask of the helm.
struct Heading {
  Fixed oar_speed;
  Fixed rotation;
};

/// A spread of rotations at full speed, then, if `slow_too`, some at lower speeds.
std::vector<Heading> usual_headings(const ShipDesign& design, bool slow_too);

/// An order that the crew can carry out now, and where it leads.
struct Manoeuvre {
  Order order;
  Forecast outcome;
};

/// One for each heading that makes a difference, with the sails set to suit it, and with `guns` worked.
std::vector<Manoeuvre> try_headings(const View& view, std::span<const Heading> headings,
                                    const std::vector<GunOrder>& guns, bool must_watch);

/// What a ship in sight did last turn, as far as its wake tells.
Heading last_heading(const ShipView& ship, Fixed unknown_speed);

/// A turn's voyage as a few points, evenly spaced in time from its start to its end.
using Path = std::array<Vec2, 5>;
Path path_of(std::span<const Pose> track);
/// Wind and streams aside.
Path reckon(const Pose& from, const Heading& heading);

struct NearMiss {
  Fixed risk;      // From 0 for a wide berth to 1 for a sure collision.
  int damage = 0;  // If they do collide.
};

NearMiss near_miss(const Course& course, const Path& own, const Path& rival);
/// Whether the track runs into a ship that lies where it is now.
bool runs_into(const Course& course, std::span<const Pose> track, const Pose& rival);
/// Whether the ship ended its last turn where it began it.
bool stood_still(const ShipView& ship);

/// Up to `count` different orders, from the manoeuvres at these places. Only the first may run aground.
std::vector<Order> orders_of(std::span<const Manoeuvre> manoeuvres, std::span<const int> places, std::size_t count);

// Each gives from one to `count` orders, the best first.
std::vector<Order> race_orders(const View& view, Dice& dice, std::size_t count);
std::vector<Order> battle_orders(const View& view, Dice& dice, std::size_t count);
inline std::vector<Order> best_orders(const View& view, Dice& dice, std::size_t count) {
  return view.course->mode == Mode::battle ? battle_orders(view, dice, count) : race_orders(view, dice, count);
}

}  // namespace ludo::regatta
