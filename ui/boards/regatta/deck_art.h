#pragma once

// The deck's fittings. Each is designed in a cell of side 100 about the origin, with the bow up.

#include <QPainter>

#include "core/games/regatta/deck.h"

namespace ludo::regatta {

/// A piece of equipment as it stands in one frame.
struct Fitting {
  Equipment equipment;
  Gear gear;  // For the rudder, `angle` is this turn's.
  std::optional<Action::Kind> work;
  double sailing = 1;  // How far the turn has gone.
};

/// The hull and its planks, with cell (0, 0) about the origin.
void draw_hull(QPainter& painter, const ShipDesign& design, const QColor& trim);
void draw_fitting(QPainter& painter, const Fitting& fitting);

}  // namespace ludo::regatta
