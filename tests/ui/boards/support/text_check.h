#pragma once

#include <QWidget>
#include <string>
#include <vector>

namespace ludo {

/// Paints a widget, and lists each text that overlaps another, crosses the edge of its widget or its clip, or was cut
/// short with an ellipsis. Only `names`, which people choose, may be cut short.
///
/// Words in cached art, such as the face of a card, are part of a picture and are not seen.
std::vector<std::string> text_faults(QWidget& widget, const std::vector<std::string>& names = {});

/// What the widget writes, piece by piece.
QStringList painted_texts(QWidget& widget);

}  // namespace ludo
