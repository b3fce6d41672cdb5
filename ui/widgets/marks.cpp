#include "ui/widgets/marks.h"

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {

void Drawing::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  draw_(painter, rect());
}

ElidedLabel::ElidedLabel(const QString& text, Look look) : look_(look) {
  setFixedHeight(QFontMetrics(font_of_size(look.pixels)).height() + 2);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  set_text(text);
}

void ElidedLabel::set_text(const QString& text) {
  setAccessibleName(text);
  setToolTip(plain_tooltip(text));
  update();
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_label(painter, rect(), accessibleName(),
             {static_cast<double>(look_.pixels), look_.muted ? theme().muted : theme().text, look_.bold});
}

}  // namespace ludo
