#pragma once

#include <QPainter>

#include "core/games/sevens/cards.h"

namespace ludo::sevens {

inline constexpr int kJackRank = 10;
inline constexpr QRgb kCardGold = 0xe0a93b;
inline constexpr QRgb kCardRed = 0xc8312f;
inline constexpr QRgb kCardBlue = 0x27497f;

/// The bust of a jack, queen or king: 56 wide and 54 high, standing on the origin.
void draw_court_figure(QPainter& painter, Card card);

}  // namespace ludo::sevens
