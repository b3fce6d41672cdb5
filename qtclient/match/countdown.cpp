#include "qtclient/match/countdown.h"

#include "net/consensus/timing.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr int kDialSide = 116;
constexpr int kDialFrameMs = 40;

}  // namespace

Countdown::Countdown(QWidget* parent) : QWidget(parent), end_(kFirstTickMs) {
  setObjectName("countdown");
  setAccessibleName(tr("Seconds until the start"));
  setAttribute(Qt::WA_TransparentForMouseEvents);
  setFixedSize(kDialSide, kDialSide);
  hide();
  connect(&frames_, &QTimer::timeout, this, &Countdown::advance);
}

void Countdown::set_wanted(bool wanted) {
  wanted ? frames_.start(kDialFrameMs) : frames_.stop();
  advance();
}

void Countdown::advance() {
  if (end_.hasExpired()) frames_.stop();
  setVisible(frames_.isActive());
  setAccessibleDescription(QString::number((end_.remainingTime() + 999) / 1000));
  move(parentWidget()->rect().center() - rect().center());
  raise();
  update();
}

void Countdown::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF dial = QRectF(rect()).adjusted(4, 4, -4, -4);
  painter.setPen(QPen(theme().outline, 6));
  painter.setBrush(faded(theme().panel, 0.92));
  painter.drawEllipse(dial);
  const int left_ms = less_motion() ? kFirstTickMs : static_cast<int>(end_.remainingTime());
  painter.setPen(QPen(theme().accent, 6, Qt::SolidLine, Qt::RoundCap));
  painter.drawArc(dial, 90 * 16, 360 * 16 * left_ms / kFirstTickMs);
  draw_label(painter, dial, accessibleDescription(), {56, {}, true, Qt::AlignHCenter});
}

}  // namespace ludo
