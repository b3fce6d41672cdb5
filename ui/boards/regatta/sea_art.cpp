#include "ui/boards/regatta/sea_art.h"

#include "core/math/dice.h"
#include "ui/boards/shapes.h"
#include "ui/widgets/picture_cache.h"

namespace ludo::regatta {
namespace {

/// Visits marks about `pixels` apart within `area`. They are fixed to the sea, so that they show the ship's way.
template <class Visitor>
void for_each_mark(const Camera& camera, const QRectF& area, double pixels, double scatter, const Visitor& visit) {
  const double pitch = std::exp2(std::round(std::log2(pixels / camera.scale)));
  const QRectF seen = area & camera.screen.adjusted(-20, -20, 20, 20);
  if (seen.isEmpty()) return;
  const QPointF first = camera.chart_point(seen.topLeft()) / pitch;
  const QPointF last = camera.chart_point(seen.bottomRight()) / pitch;
  for (auto row = qRound64(first.y()) - 1; row <= qRound64(last.y()); ++row) {
    for (auto column = qRound64(first.x()) - 1; column <= qRound64(last.x()); ++column) {
      Dice dice(static_cast<std::uint64_t>(row * 100'003 + column));
      const double x = static_cast<double>(column) + (row % 2 == 0 ? 0 : 0.5) + scatter * dice.draw(100) / 100;
      const double y = static_cast<double>(row) + scatter * dice.draw(100) / 100;
      visit(camera(QPointF(x, y) * pitch));
    }
  }
}

void draw_stream(QPainter& painter, const Camera& camera, const Feature& stream) {
  const QColor tint = stream_color();
  const QPainterPath path = camera.path_of(stream.outline);
  painter.fillPath(path, faded(tint, 0.16));
  painter.strokePath(path, QPen(faded(tint, 0.35), 1));
  const QRectF box = path.boundingRect();
  const QPointF flow = charted(stream.flow);
  if (flow.isNull() || qMax(box.width(), box.height()) < 14) return;

  const QPointF half = flow / size_of(flow) * qBound(5.0, 4 + size_of(flow) / 16, 11.0);
  int arrows = 0;
  for_each_mark(camera, box, 34, 0, [&](QPointF at) {
    if (!path.contains(at - half) || !path.contains(at + half)) return;
    draw_arrow(painter, at - half, at + half, faded(tint, 0.75), 1);
    ++arrows;
  });
  if (arrows == 0 && path.contains(box.center()))
    draw_arrow(painter, box.center() - half, box.center() + half, tint, 1);
}

/// In passes, so that reefs that overlap make one island.
void draw_reefs(QPainter& painter, const Camera& camera, const std::vector<QPainterPath>& reefs) {
  const QColor sand = theme().dark ? QColor(0xd3bd88) : QColor(0xf6e7b8);
  const QColor land = theme().dark ? QColor(0x5f7350) : QColor(0x9bb073);
  const QColor shoal = theme().dark ? QColor(0x3fa9b5) : theme().paper;
  const double shallows = qBound(4.0, 70 * camera.scale, 22.0);
  // From afar there are many reefs, and two bands would look like one. Round corners are slow, so the beach has none.
  for (const double share : shallows < 8 ? std::vector{0.8} : std::vector{1.0, 0.55}) {
    const QPen pen = round_pen(mix(theme().water, shoal, 0.5 - 0.33 * share), shallows * share + 2);
    for (const QPainterPath& reef : reefs) painter.strokePath(reef, pen);
  }
  for (const QPainterPath& reef : reefs) painter.strokePath(reef, QPen(sand, qBound(1.5, shallows / 4, 3.5)));
  for (const QPainterPath& reef : reefs) painter.fillPath(reef, land);

  QPainterPath crags;
  for (const QPainterPath& reef : reefs) {
    if (reef.boundingRect().width() < 20) continue;
    for_each_mark(camera, reef.boundingRect(), 36, 0.5, [&](QPointF at) {
      if (!reef.contains(at + QPointF(-9, 5)) || !reef.contains(at + QPointF(9, 5)) ||
          !reef.contains(at - QPointF(0, 7)))
        return;
      crags.addPolygon(QPolygonF({{-6, 3}, {-1.5, -4}, {1.5, 1}, {3, -1}, {6, 3}}).translated(at));
    });
  }
  painter.strokePath(crags, QPen(land.darker(140), 0));
}

std::size_t hash_of(const Feature& feature, std::size_t seed) {
  const auto add = [&](Vec2 point) { seed = qHashMulti(seed, to_double(point.x), to_double(point.y)); };
  for (const Vec2 point : {feature.outline.low, feature.outline.high, feature.flow}) add(point);
  for (const Edge& edge : feature.outline.edges) add(edge.from);
  return qHashMulti(seed, static_cast<int>(feature.type));
}

}  // namespace

void draw_arrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width) {
  if (size_of(to - from) < 1) return;
  const QPointF back = (from - to) / size_of(to - from) * (2 + 1.8 * width);
  const QPointF side(back.y() * 0.7, -back.x() * 0.7);
  QPainterPath arrow = line_path({from, to});
  arrow.addPolygon({to + back + side, to, to + back - side});
  painter.strokePath(arrow, round_pen(color, width));
}

void draw_water(QPainter& painter, const Camera& camera) {
  painter.fillRect(camera.screen, theme().water);
  QPainterPath waves;
  for_each_mark(camera, camera.screen, 84, 0.6, [&](QPointF at) {
    waves.moveTo(at + QPointF(-8, 0));
    waves.quadTo(at + QPointF(-3, 2), at + QPointF(0, -2));
    waves.quadTo(at + QPointF(3, 2), at + QPointF(8, 0));
  });
  // Qt draws hairlines many times faster than wider ones.
  painter.strokePath(waves, QPen(faded(theme().paper, theme().dark ? 0.14 : 0.55), 0));
}

void draw_features(QPainter& painter, const Camera& camera, const View& view) {
  std::vector<QPainterPath> reefs;
  for (const Charted& known : view.sea) {
    if (!camera.shows(known.feature->outline)) continue;
    if (known.feature->type == Area::Kind::stream) {
      draw_stream(painter, camera, *known.feature);
    } else {
      reefs.push_back(camera.path_of(known.feature->outline));
    }
  }
  draw_reefs(painter, camera, reefs);
}

Camera on_whole_pixels(const QPainter& painter, Camera camera) {
  const QPointF origin = painter.deviceTransform().map(camera(QPointF()));
  const QPointF whole(std::round(origin.x()), std::round(origin.y()));
  camera.centre += (origin - whole) / (painter.deviceTransform().m11() * camera.scale);
  return camera;
}

void draw_sea_in_tiles(QPainter& painter, const Camera& camera, const View& view) {
  const double ratio = painter.deviceTransform().m11();
  const double side = std::round(256 * ratio) / ratio;
  const QPointF origin = camera(QPointF());
  const QRectF seen = camera.screen.translated(-origin);
  for (auto row = qRound64(std::floor(seen.top() / side)); side * row < seen.bottom(); ++row) {
    for (auto column = qRound64(std::floor(seen.left() / side)); side * column < seen.right(); ++column) {
      const QRectF tile(origin + QPointF(side * column, side * row), QSizeF(side, side));
      const Camera lens{tile.adjusted(-12, -12, 12, 12), camera.chart_point(tile.center()), camera.scale};
      std::size_t content = qHashMulti(0, row, column, camera.scale);
      for (const Charted& known : view.sea) {
        if (lens.shows(known.feature->outline)) content = hash_of(*known.feature, content);
      }
      draw_cached(painter, QString::asprintf("sea %lld %lld %zx", row, column, content), tile, [&](QPainter& artist) {
        draw_water(artist, lens);
        draw_features(artist, lens, view);
      });
    }
  }
}

QColor stream_color() {
  return theme().dark ? QColor(0x5fd0e6) : QColor(0x1479a8);
}

QColor checkpoint_color(int index, int taken) {
  return index == taken ? theme().accent : index < taken ? theme().good : theme().paper;
}

void draw_checkpoints(QPainter& painter, const Camera& camera, const Course& course, int taken) {
  QPolygonF route;
  for (const Feature& checkpoint : course.checkpoints) route << camera(checkpoint.position.point());
  painter.strokePath(line_path(route), QPen(faded(theme().text, 0.16), 1));

  // The next one is drawn last, since a course may pass the same place twice.
  const int count = static_cast<int>(course.checkpoints.size());
  for (int turn = count - 1; turn >= 0; --turn) {
    const int index = (taken + turn) % count;
    const Outline& outline = course.checkpoints[index].outline;
    if (!camera.shows(outline)) continue;
    const QColor color = checkpoint_color(index, taken);
    const QPainterPath path = camera.path_of(outline);
    const QString key = QString::asprintf("checkpoint %zx %x", hash_of(course.checkpoints[index], 0), color.rgb());
    draw_cached(painter, key, path.boundingRect().adjusted(-6, -6, 6, 6), [&](QPainter& artist) {
      artist.fillPath(path, faded(color, index == taken ? 0.24 : 0.12));
      artist.strokePath(path, QPen(faded(color, index < taken ? 0.6 : 1), index == taken ? 2.5 : 1.3));
    });
  }
}

}  // namespace ludo::regatta
