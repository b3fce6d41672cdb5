#include "ui/boards/zelfa/sprites.h"

#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::zelfa {
namespace {

/// Shapes with an outline of ink, in the square from -1 to 1.
class InkSketch {
 public:
  InkSketch(QPainter& painter, const QRectF& area) : sketch_(painter, area, 2) {}

  void shape(const QPainterPath& path, const QColor& color) const {
    sketch_.shape(path, color, round_pen(theme().ink, 0.06));
  }
  void polygon(const QPolygonF& corners, const QColor& color) const { shape(polygon_path(corners), color); }
  void oval(QPointF centre, double across, double down, const QColor& color) const {
    shape(oval_path(centre, across, down), color);
  }
  void patch(const QPainterPath& path, const QColor& color) const { sketch_.shape(path, color); }
  void dot(QPointF centre, double radius, const QColor& color) const { patch(disc_path(centre, radius), color); }
  void line(const QPainterPath& path, double width, const QColor& color) const {
    sketch_.line(path, round_pen(color, width));
  }
  void rod(const QPainterPath& path, double width, const QColor& color) const {
    line(path, width + 0.1, theme().ink);
    line(path, width, color);
  }

 private:
  Sketch sketch_;
};

/// A start, then a control point and an end for each bend.
QPainterPath curve(const QList<QPointF>& points) {
  QPainterPath path(points[0]);
  for (int i = 2; i < points.size(); i += 2) path.quadTo(points[i - 1], points[i]);
  return path;
}

QColor steel() {
  return mix(theme().paper, QColor(0x5d7290), 0.42);
}
QColor wood() {
  return seat_color(7).darker(165);
}
QColor gold() {
  return seat_color(4);
}

void draw_shoulders(const InkSketch& sketch, const QColor& color) {
  sketch.shape(curve({{-0.6, 0.76}, {-0.58, 0.24}, {0, 0.24}, {0.58, 0.24}, {0.6, 0.76}, {0, 1.12}, {-0.6, 0.76}}),
               color);
}

void draw_face(const InkSketch& sketch, double tan) {
  sketch.oval({0, -0.02}, 0.4, 0.38, mix(theme().paper, seat_color(7).darker(115), tan));
  for (const double x : {-0.16, 0.16}) sketch.dot({x, 0.02}, 0.06, theme().ink);
}

void draw_warrior(const InkSketch& sketch) {
  draw_shoulders(sketch, steel().darker(135));
  sketch.shape(curve({{-0.1, -0.55}, {-0.16, -1.1}, {0.42, -0.92}, {0.14, -0.82}, {0.1, -0.55}}), gold());
  draw_face(sketch, 0.55);
  QPainterPath helmet = curve({{-0.47, 0.24}, {-0.6, -0.64}, {0, -0.64}, {0.6, -0.64}, {0.47, 0.24}});
  for (const QPointF corner :
       {QPointF(0.3, 0.3), {0.3, -0.13}, {0.05, -0.1}, {0, 0.14}, {-0.05, -0.1}, {-0.3, -0.13}, {-0.3, 0.3}}) {
    helmet.lineTo(corner);
  }
  helmet.closeSubpath();
  sketch.shape(helmet, steel());
  sketch.line(curve({{-0.3, -0.3}, {-0.26, -0.48}, {-0.08, -0.5}}), 0.07, theme().paper);
  sketch.polygon({{0.6, 0.36}, {0.64, -0.62}, {0.76, -0.84}, {0.85, -0.6}, {0.79, 0.38}}, theme().paper);
  sketch.rod(line_path({{0.69, 0.4}, {0.68, 0.66}}), 0.09, wood());
  sketch.rod(line_path({{0.5, 0.37}, {0.89, 0.4}}), 0.08, gold());
  sketch.shape(
      curve({{-0.92, 0.2}, {-0.6, 0.06}, {-0.28, 0.2}, {-0.26, 0.7}, {-0.6, 0.88}, {-0.94, 0.7}, {-0.92, 0.2}}),
      gold());
  sketch.dot({-0.6, 0.43}, 0.1, wood());
}

void draw_sorcerer(const InkSketch& sketch) {
  const QColor robe = mix(seat_color(3), QColor(0x41209a), 0.65);
  draw_shoulders(sketch, robe);
  draw_face(sketch, 0.4);
  sketch.shape(curve({{-0.38, 0.1}, {0, 0.26}, {0.38, 0.1}, {0.34, 0.56}, {0, 0.8}, {-0.34, 0.56}, {-0.38, 0.1}}),
               theme().paper);
  sketch.oval({0, -0.27}, 0.64, 0.15, robe.darker(120));
  sketch.shape(
      curve({{-0.38, -0.3}, {-0.16, -1.1}, {-0.44, -1.1}, {0.2, -1.2}, {0.38, -0.3}, {0, -0.2}, {-0.38, -0.3}}), robe);
  sketch.patch(symbol_path(Symbol::star, square_around({0.01, -0.55}, 0.34)), gold());
  sketch.rod(line_path({{0.74, 0}, {0.66, 0.74}}), 0.08, wood());
  sketch.shape(
      curve({{0.8, -0.6}, {1.16, -0.02}, {0.75, 0.06}, {0.4, -0.02}, {0.66, -0.32}, {0.78, -0.4}, {0.8, -0.6}}),
      seat_color(7));
  sketch.dot({0.76, -0.12}, 0.1, theme().paper);
}

void draw_archer(const InkSketch& sketch) {
  const QColor cloak = seat_color(2).darker(150);
  for (const double x : {-0.78, -0.6}) {
    sketch.rod(line_path({{x + 0.3, 0.5}, {x, -0.1}}), 0.04, wood());
    sketch.polygon({{x + 0.06, 0.04}, {x - 0.14, -0.12}, {x - 0.1, -0.36}, {x + 0.08, -0.2}}, theme().paper);
  }
  draw_shoulders(sketch, cloak.darker(120));
  sketch.line(line_path({{-0.36, 0.4}, {0.26, 0.86}}), 0.12, wood());
  sketch.shape(curve({{0, -0.88},
                      {0.58, -0.5},
                      {0.54, 0.08},
                      {0.46, 0.48},
                      {0, 0.5},
                      {-0.46, 0.48},
                      {-0.54, 0.08},
                      {-0.58, -0.5},
                      {0, -0.88}}),
               cloak);
  draw_face(sketch, 0.85);
  sketch.shape(curve({{-0.42, -0.06},
                      {-0.38, -0.5},
                      {0, -0.5},
                      {0.38, -0.5},
                      {0.42, -0.06},
                      {0.1, -0.14},
                      {0, -0.28},
                      {-0.1, -0.14},
                      {-0.42, -0.06}}),
               cloak.lighter(118));
  sketch.line(line_path({{0.6, -0.7}, {0.6, 0.76}}), 0.045, theme().paper);
  sketch.rod(curve({{0.6, -0.7}, {1.24, 0.03}, {0.6, 0.76}}), 0.1, wood().lighter(125));
}

void draw_medic(const InkSketch& sketch) {
  const QColor cross = seat_color(2).darker(140);
  sketch.oval({0, 0.02}, 0.54, 0.46, wood().darker(125));
  draw_shoulders(sketch, theme().paper);
  draw_face(sketch, 0.5);
  sketch.line(curve({{-0.1, 0.18}, {0, 0.26}, {0.1, 0.18}}), 0.045, theme().ink);
  sketch.shape(curve({{-0.44, -0.18},
                      {-0.5, -0.4},
                      {-0.54, -0.7},
                      {0, -1},
                      {0.54, -0.7},
                      {0.5, -0.4},
                      {0.44, -0.18},
                      {0, -0.3},
                      {-0.44, -0.18}}),
               theme().paper);
  sketch.patch(symbol_path(Symbol::cross, square_around({0, -0.54}, 0.48)), cross);
  sketch.rod(line_path({{0.68, 0.04}, {0.68, 0.3}}), 0.13, theme().paper);
  sketch.oval({0.68, 0.46}, 0.25, 0.24, seat_color(5));
  sketch.dot({0.6, 0.4}, 0.06, theme().paper);
}

}  // namespace

QColor team_color(int team) {
  return seat_color(static_cast<Seat>(team));
}

QPainterPath team_shape(int team, const QRectF& area) {
  if (team == 0) return oval_path(area.center(), area.width() / 2, area.height() / 2);
  const double inset = area.width() * 0.03;
  return rounded_path(area.adjusted(inset, inset, -inset, -inset), area.width() * 0.1);
}

void draw_portrait(QPainter& painter, const QRectF& area, int team, Class role) {
  const QRectF with_hat_and_weapon = square_around(area.center(), area.width() * 1.3);
  draw_cached(painter, QString::asprintf("portrait %d %d", team, static_cast<int>(role)), with_hat_and_weapon,
              [&](QPainter& artist) {
                const InkSketch sketch(artist, area);
                sketch.shape(team_shape(team, square_around({}, 2)), team_color(team));
                sketch.patch(team_shape(team, square_around({}, 1.6)), mix(team_color(team), theme().paper, 0.25));
                constexpr std::array kArtists{draw_warrior, draw_sorcerer, draw_archer, draw_medic};
                kArtists[static_cast<std::size_t>(role)](sketch);
              });
}

void draw_facing_arrow(QPainter& painter, const QRectF& cell, double degrees, const QColor& color) {
  draw_recurring(painter, QString::asprintf("facing %g %x", degrees, color.rgba()), cell, [&](QPainter& artist) {
    const Sketch sketch(artist, cell, 2);
    artist.rotate(degrees);
    // A dark rim sets it off from a pale hat or blade.
    const QPainterPath head = polygon_path({{0, -0.93}, {0.44, -0.48}, {-0.44, -0.48}});
    sketch.shape(head, theme().ink, round_pen(theme().ink, 0.2));
    sketch.shape(head, color);
  });
}

void draw_id(QPainter& painter, QPointF top_left, double pixels, int id) {
  const QRectF disc(top_left, QSizeF(1.3, 1.3) * pixels);
  draw_recurring(painter, QString::asprintf("id %d", id), disc, [&](QPainter& artist) {
    artist.fillPath(disc_path(disc.center(), disc.width() / 2), theme().ink);
    draw_label(artist, disc, QString::number(id), {pixels, theme().paper, true, Qt::AlignHCenter});
  });
}

QColor hp_color(double share) {
  return seat_color(share > 0.6 ? 2 : share > 0.34 ? 4 : 1);
}

void draw_hp_bar(QPainter& painter, const QRectF& area, double share) {
  painter.fillPath(rounded_path(area, area.height() / 2), theme().ink);
  const double edge = qMin(1.5, area.height() / 5);
  QRectF left = area.adjusted(edge, edge, -edge, -edge);
  left.setWidth(left.width() * share);
  painter.fillPath(rounded_path(left, left.height() / 2), hp_color(share));
}

void draw_rock(QPainter& painter, const QRectF& cell, int variant) {
  const InkSketch sketch(painter, cell);
  if (variant % 2 == 1) painter.scale(-1, 1);
  const QColor stone = mix(theme().paper, theme().ink, theme().dark ? 0.56 : 0.42);
  const QPointF peak(0.1 - 0.14 * (variant % 3), -0.86);
  sketch.patch(symbol_path(Symbol::square, square_around({0, 0.02}, 2.64)), faded(theme().ink, 0.2));
  sketch.polygon({{-0.86, 0.5}, {-0.74, -0.36}, peak, {0.62, -0.56}, {0.88, 0.2}, {0.7, 0.78}, {-0.5, 0.82}}, stone);
  sketch.patch(polygon_path({{-0.69, -0.34}, peak + QPointF(0, 0.05), {0.57, -0.53}, {0.24, -0.04}, {-0.36, 0.04}}),
               stone.lighter(128));
  sketch.patch(polygon_path({{0.59, -0.51}, {0.84, 0.2}, {0.67, 0.75}, {0.14, 0.77}, {0.24, -0.04}}),
               stone.darker(125));
  if (variant % 3 == 0) sketch.oval({-0.56, 0.68}, 0.3, 0.18, seat_color(8).darker(165));
}

}  // namespace ludo::zelfa
