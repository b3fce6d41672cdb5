#pragma once

// The figures around the map: the round, whose turn it is, and a card for each player.

#include <QPainter>

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// Whose turn it is, or how the game ended. `seat` is the one in question, if any, and may be the person's `own`.
Text headline(const View& view, std::optional<Seat> seat, bool own);
/// A player's card in words, for its tool tip.
Text card_words(const View& view, Seat seat);
/// An item's name and what it does.
Text item_words(Item item);

void paint_header(QPainter& painter, const QRectF& area, const View& view, std::optional<Seat> seat, bool own,
                  std::span<const std::string> names);
void paint_card(QPainter& painter, const QRectF& area, QSizeF design, const View& view, Seat seat, const QString& name,
                bool featured);

}  // namespace ludo::cassebloc
