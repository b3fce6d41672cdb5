#include "ui/widgets/picture_cache.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QSvgGenerator>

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

TEST(PictureCache, GivesCurvesToAnSvg) {
  QBuffer bytes;
  QSvgGenerator drawing;
  drawing.setOutputDevice(&bytes);
  drawing.setSize({60, 60});
  QPainter painter(&drawing);
  draw_cached(painter, "vector", kCachedBounds, draw_sample_art);
  painter.end();
  EXPECT_TRUE(bytes.data().contains("<rect"));
  EXPECT_FALSE(bytes.data().contains("<image"));
}

}  // namespace
}  // namespace ludo
