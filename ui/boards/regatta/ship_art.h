#pragma once

#include <QPainter>

#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {

inline constexpr QRgb kHullWood = 0x5b3a22;
inline constexpr QRgb kDeckWood = 0xc99c62;

/// A hull seen from above with its bow up: `body`, and then a bow of that length before it.
QPainterPath hull_path(const QRectF& body, double bow);

/// How far the oars are swept aft, in degrees, part of the way through a turn.
double oar_sweep(double sailing);

/// A ship `pixels` long, whatever its true size.
void draw_ship(QPainter& painter, QPointF centre, double pixels, const ShipDesign& design, Seat seat,
               const ShipFrame& ship, double sailing);

/// The outline alone, for where a ship will be.
void draw_ghost_ship(QPainter& painter, QPointF centre, double heading, double pixels, const QColor& color);

void draw_life_bar(QPainter& painter, const QRectF& area, int life, int life_max);

}  // namespace ludo::regatta
