#pragma once

// The sky is dark in both themes, since a star shines only against the night.

#include "core/games/galax/view.h"
#include "ui/widgets/drawing.h"

namespace ludo::galax {

inline constexpr QRgb kNightColor = 0x0b1222;
inline constexpr QRgb kStarlight = 0xf2f6fc;
inline constexpr QRgb kDimLight = 0xa3b1c7;
inline constexpr QRgb kOrderColor = 0xffd166;
inline constexpr QRgb kAdviceColor = 0x7dffc8;
inline constexpr QRgb kBattleColor = 0xff6b5e;
inline constexpr double kSkyCorner = 10;

QColor sky_color(Empire empire);
/// Readable on the theme's panels.
QColor empire_color(Empire empire);
/// `color` is for the Gubru and the Czin. A player has the seat's badge.
void draw_emblem(QPainter& painter, const QRectF& area, Empire empire, const QColor& color);

void draw_space(QPainter& painter, const QRectF& area);
/// The haze that joins an empire's stars into a territory.
void draw_nebula(QPainter& painter, QPointF centre, double reach, Empire empire);
/// In its owner's colour, and larger if it is known to have many factories.
void draw_star(QPainter& painter, QPointF centre, double radius, const StarView& star);
void draw_blast(QPainter& painter, const QRectF& area);
/// A dart with its point at `tip`. `direction` has a length of 1.
void draw_dart(QPainter& painter, QPointF tip, QPointF direction, double length, const QColor& color);

}  // namespace ludo::galax
