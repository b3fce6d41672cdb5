#pragma once

#include <QWidget>

#include "core/rules/game.h"

namespace ludo {

/// The game's guide as Markdown, in the user's language if there is one in it; empty if the game has none.
QString guide_text(const Game& game);

/// Opens the guide in a window beside `parent`, or raises it if it is open.
QWidget* show_guide(const Game& game, QWidget* parent);

}  // namespace ludo
