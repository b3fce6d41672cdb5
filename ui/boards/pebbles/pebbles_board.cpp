#include <QCoreApplication>
#include <QKeyEvent>

#include "core/games/pebbles/pebbles.h"
#include "ui/boards/board.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo::pebbles {

class PebblesBoard final : public BoardOf<Pebbles> {
  Q_DECLARE_TR_FUNCTIONS(PebblesBoard)

 public:
  explicit PebblesBoard(QWidget* parent) : BoardOf(parent) { setAccessibleName(tr("Pebbles")); }

  void paint_thumbnail(QPainter& painter, const QRectF& area) const override {
    draw_surface(painter, area, theme().felt);
    painter.setPen(Qt::NoPen);
    const int advised = hinted().value_or(Order()).take;
    for (int pebble = 0; pebble < view_before().left; ++pebble) {
      const QColor color = view().left - pebble <= advised && pebble < view().left ? theme().accent : theme().paper;
      painter.setBrush(faded(color, pebble < view().left ? 1 : 1 - progress()));
      painter.drawEllipse(place_of(pebble, area));
    }
  }

 protected:
  int animation_ms() const override { return 400; }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_thumbnail(painter, rect());
    if (!accepts_orders()) return;
    draw_label(painter, QRectF(0, 8, width(), 24), tr("Click one of the last three, or press 1, 2 or 3"),
               {.pixels = 15, .color = theme().paper, .alignment = Qt::AlignHCenter});
  }

  void mousePressEvent(QMouseEvent* event) override {
    for (int pebble = 0; pebble < view().left; ++pebble) {
      if (place_of(pebble, rect()).contains(event->position())) return take(view().left - pebble);
    }
  }

  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() < Qt::Key_1 || event->key() > Qt::Key_3) return BoardOf::keyPressEvent(event);
    take(event->key() - Qt::Key_0);
  }

 private:
  /// In five rows of seven.
  static QRectF place_of(int pebble, const QRectF& area) {
    const double pitch = std::min(area.width() / 8, area.height() / 6);
    const QPoint cell(pebble % 7 - 3, pebble / 7 - 2);
    return square_around(area.center() + QPointF(cell) * pitch, pitch * 0.7);
  }

  void take(int count) {
    for (const Order& order : Pebbles::legal_orders(view())) {
      if (order.take == count) give(order);
    }
  }
};

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<PebblesBoard, PebblesBoard>(Versions(), game, parent);
}

}  // namespace ludo::pebbles
