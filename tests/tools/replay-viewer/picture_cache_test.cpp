#include "ui/widgets/picture_cache.h"

#include <gmock/gmock.h>

#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr QRectF kCachedBounds(10, 6, 20, 20);

void draw_sample_art(QPainter& painter) {
  painter.fillRect(kCachedBounds.adjusted(1, 1, -6, -3), theme().text);
}

QImage canvas_painted(double ratio, double shift, const Artist& draw) {
  QImage canvas(QSize(60, 60) * ratio, QImage::Format_ARGB32_Premultiplied);
  canvas.setDevicePixelRatio(ratio);
  canvas.fill(Qt::transparent);
  QPainter painter(&canvas);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(shift, shift);
  draw(painter);
  painter.end();
  return canvas;
}

TEST(PictureCache, GivesTheSamePixelsAtAnyResolutionPlaceAndTheme) {
  const auto cached = [](QPainter& painter) { draw_cached(painter, "same", kCachedBounds, draw_sample_art); };
  for (const bool dark : {false, true}) {
    apply_theme(dark);
    for (const double ratio : {1.0, 1.5, 2.0}) {
      for (const double shift : {0.0, 0.5, 7.0, -12.5}) {
        EXPECT_TRUE(canvas_painted(ratio, shift, cached) == canvas_painted(ratio, shift, draw_sample_art))
            << dark << ' ' << ratio << ' ' << shift;
      }
    }
  }
}

TEST(PictureCache, DrawsOnceWhereverTheArtMovesByWholePixels) {
  int drawings = 0;
  for (const double shift : {0, 3, 20}) {
    canvas_painted(1, shift, [&](QPainter& painter) {
      draw_cached(painter, "once", kCachedBounds, [&](QPainter& /*artist*/) { ++drawings; });
    });
  }
  EXPECT_EQ(drawings, 1);
}

TEST(PictureCache, GivesCurvesToAnSvgAndDrawsThemOnce) {
  int drawings = 0;
  const auto counted = [&](QPainter& artist) {
    ++drawings;
    draw_sample_art(artist);
  };
  const QString drawing = QString::fromStdString(svg_document({60, 60}, "", [&](QPainter& painter) {
    for (const double shift : {0.0, 0.3, 20.0}) {
      painter.translate(shift, shift);
      draw_cached(painter, "vector", kCachedBounds, counted);
      draw_stretched(painter, "stretched", kCachedBounds, {40, 40}, counted);
    }
  }));
  EXPECT_EQ(drawings, 2);
  EXPECT_EQ(drawing.count("<path"), 2);
  EXPECT_EQ(drawing.count("<use"), 6);
  EXPECT_FALSE(drawing.contains("<image"));
}

}  // namespace
}  // namespace ludo
