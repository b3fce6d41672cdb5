#include "qtclient/match/cover_page.h"

#include "ui/boards/input.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo {

CoverPage::CoverPage() : heading_(wrapped_label({}, "title")) {
  setObjectName("cover");
  setFocusPolicy(Qt::StrongFocus);
  QPushButton* const lift = make_button(tr("Show my view"), "lift_cover", this, &CoverPage::lifted, {.primary = true});
  lift->setFocusPolicy(Qt::NoFocus);
  lift->setToolTip(tr("Key: Enter"));
  QLabel* const advice = wrapped_label(tr("Everyone else, look away."));
  heading_->setAlignment(Qt::AlignHCenter);
  advice->setAlignment(Qt::AlignHCenter);
  QWidget* const badge =
      make_drawing({96, 96}, [this](QPainter& painter, const QRectF& area) { draw_seat_badge(painter, area, seat_); });
  setLayout(
      vbox({Stretch(), {badge, 0, Qt::AlignHCenter}, heading_, advice, {lift, 0, Qt::AlignHCenter}, Stretch()}, 14));
}

void CoverPage::show_for(Seat seat, const QString& name) {
  seat_ = seat;
  heading_->setText(tr("Pass the screen to %1").arg(name));
  setAccessibleName(heading_->text());
  update();
}

void CoverPage::paintEvent(QPaintEvent* /*event*/) {
  constexpr int kPitch = 64;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRect cloth = rect().adjusted(8, 8, -8, -8);
  draw_surface(painter, cloth, mix(theme().panel, seat_color(seat_), 0.14));
  painter.setClipRect(cloth.adjusted(6, 6, -6, -6));
  for (int y = 0; y < height() + kPitch; y += kPitch) {
    for (int x = y / kPitch % 2 * kPitch / 2; x < width() + kPitch; x += kPitch) {
      painter.fillPath(symbol_path(seat_symbol(seat_), square_around(QPointF(x, y), 22)), faded(theme().text, 0.04));
    }
  }
}

void CoverPage::keyPressEvent(QKeyEvent* event) {
  // A key that is still held from the last person's order must not show them the next one's secrets.
  const bool lifts = is_enter(event->key()) || event->key() == Qt::Key_Space;
  event->setAccepted(lifts);
  if (lifts && !event->isAutoRepeat()) emit lifted();
}

}  // namespace ludo
