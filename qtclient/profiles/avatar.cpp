#include "qtclient/profiles/avatar.h"

#include <QTextBoundaryFinder>

#include "replays/format/keys.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

QColor ink_on(const QColor& ground) {
  return qGray(ground.rgb()) < 120 ? theme().paper : theme().ink;
}

void make_one_of_several(QAbstractButton& button) {
  button.setCheckable(true);
  button.setAutoExclusive(true);
  button.setFocusPolicy(Qt::StrongFocus);
  button.setCursor(Qt::PointingHandCursor);
}

}  // namespace

void draw_avatar(QPainter& painter, const QRectF& area, const ProfileDetails& details) {
  const QColor colour(to_qt(details.colour));
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawEllipse(area);
  const QString name = to_qt(details.name).trimmed();
  const QString initial = name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
  draw_label(painter, area, initial.toUpper(), {area.height() * 0.5, ink_on(colour), true, Qt::AlignHCenter});
}

QIcon avatar_icon(const ProfileDetails& details) {
  // With a gap before the words of a button.
  return make_pixmap({80, 64},
                     [&](QPainter& painter, const QRectF&) { draw_avatar(painter, {0, 0, 64, 64}, details); });
}

QString key_fingerprint(const PublicKey& key) {
  return QString::fromStdString(to_hex(std::span(key).first(8))).insert(12, ' ').insert(8, ' ').insert(4, ' ');
}

ProfileTile::ProfileTile(ProfileDetails details, const QString& state) : details_(std::move(details)) {
  make_one_of_several(*this);
  setAccessibleName(to_qt(details_.name));
  setAccessibleDescription(state);
  setFixedHeight(54);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ProfileTile::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(hasFocus() ? QPen(theme().text, 2) : isChecked() ? QPen(theme().accent, 2) : QPen(Qt::NoPen));
  painter.setBrush(isChecked() ? theme().raised : mix(theme().panel, theme().window, 0.65));
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
  draw_avatar(painter, {10, 9, 36, 36}, details_);
  const double room = width() - 66;
  draw_label(painter, {56, 8, room, 20}, accessibleName(), {.pixels = 14, .bold = true});
  draw_label(painter, {56, 28, room, 18}, accessibleDescription(), {12, theme().muted});
}

Swatch::Swatch(const QColor& colour, const QString& name) : colour_(colour) {
  make_one_of_several(*this);
  setAccessibleName(name);
  setToolTip(name);
  setFixedSize(32, 32);
}

void Swatch::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(hasFocus() ? QPen(theme().text, 2) : QPen(Qt::NoPen));
  painter.setBrush(colour_);
  painter.drawEllipse(QRectF(2, 2, 28, 28));
  painter.setPen(QPen(ink_on(colour_), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (isChecked()) painter.drawPolyline(QPolygonF({{10, 16.5}, {14.5, 21}, {22, 11.5}}));
}

}  // namespace ludo
