#include "ui/boards/galax/graphs.h"

#include <QCoreApplication>

#include "ui/boards/galax/star_art.h"
#include "ui/boards/shapes.h"

namespace ludo::galax {
namespace {

void draw_graph(QPainter& painter, const QRectF& area, const View& view, const QString& title,
                std::vector<std::int32_t> History::* series) {
  draw_plate(painter, area);
  draw_label(painter, {area.left() + 14, area.top() + 6, area.width() - 28, 20}, title, {13, {}, true});
  const QRectF plot = area.adjusted(52, 34, -28, -22);
  int top = 1;
  for (const EmpireView& empire : view.empires) top = std::max(top, std::ranges::max((*empire.history).*series));
  for (const int value : {0, top}) {
    const double y = value == 0 ? plot.bottom() : plot.top();
    painter.setPen(theme().outline);
    painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
    draw_label(painter, {area.left(), y - 8, 46, 16}, QString::number(value),
               {10, theme().muted, false, Qt::AlignRight});
  }
  const auto x_of = [&](int year) { return plot.left() + plot.width() * year / view.year; };
  for (int year = 0; year <= view.year; year += view.year > 200  ? 100
                                                : view.year > 12 ? view.year / 100 * 10 + 10
                                                                 : 1) {
    draw_label(painter, square_around({x_of(year), plot.bottom() + 12}, 40), QString::number(year),
               {10, theme().muted, false, Qt::AlignHCenter});
  }
  for (const EmpireView& empire : view.empires) {
    QPolygonF line;
    for (const int value : (*empire.history).*series)
      line << QPointF(x_of(static_cast<int>(line.size())), plot.bottom() - plot.height() * value / top);
    painter.setPen(round_pen(empire_color(empire.name), 2));
    painter.drawPolyline(line);
    draw_emblem(painter, square_around(*std::ranges::min_element(line, {}, &QPointF::y), 13), empire.name,
                empire_color(empire.name));
  }
}

}  // namespace

void draw_graphs(QPainter& painter, const QRectF& area, const View& view) {
  const double step = (area.height() + 4) / 3;
  const QRectF first(area.topLeft(), QSizeF(area.width(), step - 4));
  draw_graph(painter, first, view, QCoreApplication::translate("Galax", "Stars"), &History::stars);
  draw_graph(painter, first.translated(0, step), view, QCoreApplication::translate("Galax", "Factories"),
             &History::factories);
  draw_graph(painter, first.translated(0, 2 * step), view, QCoreApplication::translate("Galax", "Ships"),
             &History::ships);
}

}  // namespace ludo::galax
