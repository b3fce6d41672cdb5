#include "tools/replay-viewer/player/parts.h"

#include <QComboBox>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

QPainterPath sign_polygon(const QPolygonF& corners) {
  QPainterPath path;
  path.addPolygon(corners);
  path.closeSubpath();
  return path;
}

/// In a square of side 10.
QPainterPath sign_shape(Sign sign) {
  const QRectF square(0, 0, 10, 10);
  QPainterPath path;
  switch (sign) {
    case Sign::hit:
      return sign_polygon({{{6.5, 0}, {1.5, 5.8}, {4.5, 5.8}, {3.5, 10}, {8.5, 4}, {5.5, 4}}});
    case Sign::capture:
      path.addEllipse(square.adjusted(1, 1, -1, -1));
      path.addEllipse(square.adjusted(3.3, 3.3, -3.3, -3.3));
      return path;
    case Sign::checkpoint:
      return sign_polygon({{{1.5, 0}, {9.5, 3}, {3, 6}, {3, 10}, {1.5, 10}}});
    case Sign::chat:
      path.addRoundedRect(QRectF(0, 0.5, 10, 7), 2.5, 2.5);
      return path.united(sign_polygon({{{2, 7}, {2, 10}, {6, 7}}}));
    case Sign::presence:
      path.addEllipse(QPointF(5, 2.6), 2.4, 2.4);
      path.addRoundedRect(QRectF(1, 5.6, 8, 4.4), 2.2, 2.2);
      return path;
    case Sign::elimination:
      return sign_polygon({{{2, 0.5},
                            {5, 3.4},
                            {8, 0.5},
                            {9.5, 2},
                            {6.6, 5},
                            {9.5, 8},
                            {8, 9.5},
                            {5, 6.6},
                            {2, 9.5},
                            {0.5, 8},
                            {3.4, 5},
                            {0.5, 2}}});
    case Sign::victory:
      return sign_polygon({{{0, 2}, {2.8, 5}, {5, 0.5}, {7.2, 5}, {10, 2}, {9, 9}, {1, 9}}});
    case Sign::note:
      return sign_polygon({{{1.5, 0}, {8.5, 0}, {8.5, 10}, {5, 7}, {1.5, 10}}});
    case Sign::desync:
      path = sign_polygon({{{5, 0}, {10.4, 9.6}, {-0.4, 9.6}}});
      path.addRect(4.4, 3.4, 1.2, 3.2);
      path.addRect(4.4, 7.4, 1.2, 1.2);
      return path;
    default:
      return sign_polygon(
          {{{0, 1.2}, {1.6, 0}, {5, 3.8}, {8.4, 0}, {10, 1.2}, {6.1, 5.6}, {6.1, 10}, {3.9, 10}, {3.9, 5.6}}});
  }
}

class RoomyRows : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, 20});
  }
};

}  // namespace

ShortLabel::ShortLabel() {
  setTextFormat(Qt::PlainText);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ShortLabel::set_text(const QString& text) {
  setText(text);
  setToolTip(plain_tooltip(text));
}

void ShortLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_label(painter, contentsRect(), text());
}

void LazyPanel::invalidate() {
  stale_ = !isVisible();
  if (!stale_) refresh();
}

void LazyPanel::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(stale_, false)) refresh();
}

void LazyPanel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) invalidate();
}

Sign sign_of(const MoveListRow& line) {
  if (line.kind == MoveListRow::Kind::chat) return Sign::chat;
  if (line.kind == MoveListRow::Kind::presence) return Sign::presence;
  if (line.kind == MoveListRow::Kind::desync) return Sign::desync;
  constexpr std::array kOfMark{Sign::hit, Sign::hit, Sign::capture, Sign::checkpoint, Sign::elimination, Sign::victory};
  return kOfMark.at(static_cast<std::size_t>(line.mark));
}

void draw_sign(QPainter& painter, const QRectF& area, Sign sign, std::optional<Seat> seat) {
  QColor color = seat ? seat_line_color(*seat) : theme().muted;
  if (sign == Sign::note) color = theme().accent;
  if (sign == Sign::desync || sign == Sign::divergence) color = theme().danger;
  const QTransform into_area(area.width() / 10, 0, 0, area.height() / 10, area.left(), area.top());
  painter.fillPath(into_area.map(sign_shape(sign)), color);
}

QColor seat_line_color(Seat seat) {
  return theme().dark ? seat_color(seat) : mix(seat_color(seat), theme().ink, 0.25);
}

QIcon seat_icon(Seat seat) {
  QPixmap picture(48, 48);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  draw_seat_badge(painter, QRectF(2, 2, 44, 44), seat);
  painter.end();
  return picture;
}

QColor verdict_color(Verdict verdict) {
  if (verdict == Verdict::valid) return theme().good;
  return verdict == Verdict::unfinished || verdict == Verdict::too_new ? theme().warning : theme().danger;
}

void draw_verdict(QPainter& painter, const QRectF& area, Verdict verdict) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(area.center());
  painter.scale(area.width() / 16, area.height() / 16);
  painter.setPen(Qt::NoPen);
  painter.setBrush(verdict_color(verdict));
  painter.drawEllipse(QPointF(), 8, 8);
  painter.setPen(QPen(theme().panel, 2, Qt::SolidLine, Qt::RoundCap));
  using Strokes = QList<QLineF>;
  if (verdict == Verdict::valid) {
    painter.drawLines(Strokes{{-3.5, 0.3, -1, 3}, {-1, 3, 3.7, -2.7}});
  } else if (verdict_color(verdict) == theme().warning) {
    painter.drawLines(Strokes{{-2, -3, -2, 3}, {2, -3, 2, 3}});
  } else {
    painter.drawLines(Strokes{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
  }
  painter.restore();
}

QComboBox* make_choice_box(const QString& name) {
  auto* const box = new QComboBox;
  box->setAccessibleName(name);
  box->setToolTip(plain_tooltip(name));
  box->setFocusPolicy(Qt::TabFocus);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(8);
  box->setMaxVisibleItems(kSeatsMax + 2);
  return box;
}

QTreeWidget* make_field_tree(const QString& name, const QStringList& titles) {
  auto* const tree = new QTreeWidget;
  tree->setAccessibleName(name);
  tree->setHeaderLabels(titles);
  tree->setFrameShape(QFrame::NoFrame);
  tree->setUniformRowHeights(true);
  tree->setIndentation(12);
  tree->setFont(font_of_size(12));
  tree->setItemDelegate(new RoomyRows(tree));
  tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return tree;
}

StepScale::StepScale(const QWidget& widget, std::uint32_t last_step)
    : left(48), width(std::max(1.0, widget.width() - left - 22)), steps(std::max(1U, last_step)) {}

}  // namespace ludo
