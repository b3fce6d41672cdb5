#pragma once

// What the boards draw alike, so that the games look like one product.

#include <QPainter>
#include <QPainterPath>

#include "core/rules/seat.h"

namespace ludo {

enum class Symbol : std::uint8_t {
  // The seats' emblems, in order. None may look like a suit, which would be misread beside a card.
  moon,
  bolt,
  ring,
  square,
  star,
  triangle,
  hourglass,
  bars,
  hexagon,
  cross,
  // No seat has these.
  circle,
  spade,
  heart,
  club,
  diamond
};
static_assert(static_cast<int>(Symbol::circle) == kSeatsMax);

constexpr Symbol seat_symbol(Seat seat) {
  return static_cast<Symbol>(seat % kSeatsMax);
}

/// The symbol's outline, filling the largest square centred in `area`.
QPainterPath symbol_path(Symbol symbol, const QRectF& area);

QRectF square_around(QPointF centre, double side);

/// A disc in the seat's colour, with its symbol.
void draw_seat_badge(QPainter& painter, const QRectF& area, Seat seat);

/// A rounded panel; a lit one has the accent's outline, as for the player whose turn it is.
void draw_plate(QPainter& painter, const QRectF& area, bool lit = false);

/// A rounded playing surface, a little darker towards its edges.
void draw_surface(QPainter& painter, const QRectF& area, const QColor& color);

struct LabelStyle {
  double pixels = 13;
  QColor color;  // Unset: the theme's text.
  bool bold = false;
  Qt::Alignment alignment = Qt::AlignLeft;
};

/// One line of plain text, centred vertically, cut with an ellipsis if it is too long.
void draw_label(QPainter& painter, const QRectF& area, const QString& text, const LabelStyle& style = {});

/// Bold text on a pill of `color` centred on a point, as for a pop-up or a count.
void draw_pill(QPainter& painter, QPointF centre, const QString& text, double pixels, const QColor& color);

/// How far `progress` is from `start` to `end`, kept within 0 to 1.
double phase(double progress, double start, double end);
/// Slow at both ends.
double eased(double share);
inline QPointF between(QPointF from, QPointF to, double share) {
  return from + (to - from) * share;
}

}  // namespace ludo
