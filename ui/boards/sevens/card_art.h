#pragma once

#include "core/games/sevens/cards.h"
#include "ui/widgets/drawing.h"

namespace ludo::sevens {

inline constexpr double kCardAspect = 1.4;  // Height over width.

Symbol suit_symbol(int suit);
inline bool is_red(int suit) {
  return suit == 1 || suit == 2;
}

/// The rounded outline of a card that fills `area`.
QPainterPath card_outline(const QRectF& area);

/// With its shadow. A small card has a large index and one pip, so that it stays readable.
void draw_card(QPainter& painter, const QRectF& area, Card card);
void draw_card_back(QPainter& painter, const QRectF& area);

}  // namespace ludo::sevens
