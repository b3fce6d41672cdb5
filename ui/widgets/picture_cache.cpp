#include "ui/widgets/picture_cache.h"

#include <QCache>
#include <QPaintEngine>
#include <QtMath>

#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr qsizetype kPictureBytesMax = 96 << 20;  // Two backgrounds of a 4K screen, and what stands on them.
constexpr int kSubPixels = 4;

/// As when zoomed far in: most of such a picture would never be seen.
bool outgrows(const QPaintDevice& device, QSizeF pixels) {
  const QSizeF room = QSizeF(device.width(), device.height()) * device.devicePixelRatioF();
  return pixels.width() * pixels.height() > 2 * room.width() * room.height();
}

}  // namespace

QImage cached_picture(const QString& key, QSize pixels, const Artist& draw) {
  static QCache<QString, QImage> pictures(kPictureBytesMax);
  const QString whole_key = key + QString::asprintf(" %d %d %d", pixels.width(), pixels.height(), theme().dark);
  if (const QImage* known = pictures.object(whole_key)) return *known;
  QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
  if (picture.isNull()) return picture;
  picture.fill(Qt::transparent);
  QPainter artist(&picture);
  artist.setRenderHint(QPainter::Antialiasing);
  draw(artist);
  artist.end();
  pictures.insert(whole_key, new QImage(picture), picture.sizeInBytes());
  return picture;
}

void draw_cached(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw) {
  const QTransform to_device = painter.deviceTransform();
  const QRectF target = to_device.mapRect(bounds);
  if (!paints_pixels(painter) || outgrows(*painter.device(), target.size())) {
    painter.save();
    draw(painter);
    painter.restore();
    return;
  }

  // The picture lands on whole pixels, which keeps it sharp, so the fraction left over is drawn into it.
  const QPoint place = (target.topLeft() * kSubPixels).toPoint();
  const QPoint corner(qFloor(1.0 * place.x() / kSubPixels), qFloor(1.0 * place.y() / kSubPixels));
  const QPoint fraction = place - corner * kSubPixels;
  const QSize size = (target.size() * kSubPixels).toSize();
  const QSize pixels(qCeil(1.0 * (fraction.x() + size.width()) / kSubPixels),
                     qCeil(1.0 * (fraction.y() + size.height()) / kSubPixels));
  const auto fine = [](double factor) { return qRound(factor * 4096); };
  const QString pose =
      QString::asprintf(" %d %d %d %d %d %d %d %d", fraction.x(), fraction.y(), size.width(), size.height(),
                        fine(to_device.m11()), fine(to_device.m12()), fine(to_device.m21()), fine(to_device.m22()));
  const QImage picture = cached_picture(key + pose, pixels, [&](QPainter& artist) {
    artist.translate(QPointF(fraction) / kSubPixels - target.topLeft());
    artist.setTransform(to_device, true);
    draw(artist);
  });
  const QTransform world = painter.transform();
  painter.setTransform(to_device.inverted() * world);
  painter.drawImage(corner, picture);
  painter.setTransform(world);
}

bool paints_pixels(const QPainter& painter) {
  return painter.paintEngine()->type() == QPaintEngine::Raster;
}

}  // namespace ludo
