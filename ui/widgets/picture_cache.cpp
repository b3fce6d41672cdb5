#include "ui/widgets/picture_cache.h"

#include <QCache>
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

/// The key, and the numbers as they are: spelling them out would cost more than the drawing.
QString key_with(const QString& key, std::initializer_list<int> numbers) {
  return key + QStringView(reinterpret_cast<const QChar*>(numbers.begin()), std::ssize(numbers) * 2).toString();
}

QImage cached_picture(const QString& key, QSize pixels, const Artist& draw) {
  static QCache<QString, QImage> pictures(kPictureBytesMax);
  const QString whole_key = key_with(key, {pixels.width(), pixels.height(), theme().dark});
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

int fine(double factor) {
  return qRound(factor * 4096);
}

void draw_directly(QPainter& painter, const Artist& draw) {
  painter.save();
  draw(painter);
  painter.restore();
}

void record_cached(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw,
                   VectorRecorder::Reuse reuse = VectorRecorder::Reuse::reference) {
  const QTransform to_device = painter.deviceTransform();
  const QRectF target = to_device.mapRect(bounds);
  const QSize size = (target.size() * kSubPixels).toSize();
  const QString whole_key = key_with(key, {size.width(), size.height(), fine(to_device.m11()), fine(to_device.m12()),
                                           fine(to_device.m21()), fine(to_device.m22()), theme().dark});
  VectorRecorder::stamp(painter, whole_key, target.topLeft(), reuse, [&](QPainter& artist) {
    artist.setRenderHint(QPainter::Antialiasing);
    artist.translate(-target.topLeft());
    artist.setTransform(to_device, true);
    draw(artist);
  });
}

}  // namespace

void draw_cached(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw) {
  if (VectorRecorder::is_recording(painter)) return record_cached(painter, key, bounds, draw);
  const QTransform to_device = painter.deviceTransform();
  const QRectF target = to_device.mapRect(bounds);
  if (outgrows(*painter.device(), target.size())) return draw_directly(painter, draw);

  // The picture lands on whole pixels, which keeps it sharp, so the fraction left over is drawn into it.
  const QPoint place = (target.topLeft() * kSubPixels).toPoint();
  const QPoint corner(qFloor(1.0 * place.x() / kSubPixels), qFloor(1.0 * place.y() / kSubPixels));
  const QPoint fraction = place - corner * kSubPixels;
  const QSize size = (target.size() * kSubPixels).toSize();
  const QSize pixels(qCeil(1.0 * (fraction.x() + size.width()) / kSubPixels),
                     qCeil(1.0 * (fraction.y() + size.height()) / kSubPixels));
  const QString posed = key_with(key, {fraction.x(), fraction.y(), size.width(), size.height(), fine(to_device.m11()),
                                       fine(to_device.m12()), fine(to_device.m21()), fine(to_device.m22())});
  const QImage picture = cached_picture(posed, pixels, [&](QPainter& artist) {
    artist.translate(QPointF(fraction) / kSubPixels - target.topLeft());
    artist.setTransform(to_device, true);
    draw(artist);
  });
  const QTransform world = painter.transform();
  painter.setTransform(to_device.inverted() * world);
  painter.drawImage(corner, picture);
  painter.setTransform(world);
}

void draw_recurring(QPainter& painter, const QString& key, const QRectF& bounds, const Artist& draw) {
  if (!VectorRecorder::is_recording(painter)) return draw_directly(painter, draw);
  record_cached(painter, key, bounds, draw, VectorRecorder::Reuse::copy);
}

void draw_stretched(QPainter& painter, const QString& key, const QRectF& area, QSize pixels, const Artist& draw) {
  if (!VectorRecorder::is_recording(painter)) return painter.drawImage(area, cached_picture(key, pixels, draw));
  record_cached(painter, key, area, [&](QPainter& artist) {
    artist.translate(area.topLeft());
    artist.scale(area.width() / pixels.width(), area.height() / pixels.height());
    draw(artist);
  });
}

}  // namespace ludo
