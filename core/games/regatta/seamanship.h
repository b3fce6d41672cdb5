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
/// Where a ship is after a share of a turn on a heading, wind and streams aside.
Vec2 reckon(const Pose& from, const Heading& heading, Fixed share);
/// From 0 to 1: how near `track` comes to a rival that sails on `heading`.
Fixed collision_risk(const Course& course, std::span<const Pose> track, const Pose& rival, const Heading& heading);
/// Whether the ship ended its last turn where it began it.
bool stood_still(const ShipView& ship);

Order race_order(const View& view, Dice& dice);
Order battle_order(const View& view, Dice& dice);

}  // namespace ludo::regatta
