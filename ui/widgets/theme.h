#pragma once

#include <QColor>
#include <QFont>

#include "core/rules/seat.h"

namespace ludo {

/// The one palette. Boards read it as they paint, and mix their own shades from it.
struct Theme {
  bool dark = true;
  QColor window;   // Behind everything.
  QColor panel;    // Side panels and plates.
  QColor raised;   // Controls and rows on a panel.
  QColor outline;  // Hairlines.
  QColor text;
  QColor muted;   // Text that matters less.
  QColor accent;  // Whose turn it is, the selection, the main button.
  QColor on_accent;
  QColor good;
  QColor warning;
  QColor danger;
  QColor felt;   // A playing surface.
  QColor water;  // Another.
  QColor paper;  // Cards and pieces: light in both themes.
  QColor ink;    // On paper and on seat colours.
};

const Theme& theme();

/// Sets theme(), and the application's style, palette and font to match. A push button with the property `primary`
/// is a screen's main action; a frame with `panel` is a plate; a label with `muted` or `heading` is just that.
void apply_theme(bool dark);

bool less_motion();
void set_less_motion(bool less);

/// Always shown with the seat's symbol or name, never as the only sign.
QColor seat_color(Seat seat);

QFont font_of_size(double pixels, bool bold = false);

QColor mix(const QColor& from, const QColor& to, double share);
QColor faded(const QColor& color, double opacity);

}  // namespace ludo
