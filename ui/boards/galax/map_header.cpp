#include "ui/boards/galax/map_header.h"

#include "core/games/galax/galax.h"
#include "ui/boards/galax/star_art.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::galax {
namespace {

constexpr double kYearWidth = 176;
constexpr double kPlatePitchForWords = 108;

}  // namespace

MapHeader::MapHeader(const View& view, double width, double unit)
    : view_(view),
      width_(width / unit),
      unit_(unit),
      stacked_(width_ - kYearWidth < kPlatePitchForWords * static_cast<double>(view.empires.size())) {}

void MapHeader::paint(QPainter& painter, const std::vector<StarView>& stars,
                      const std::vector<std::string>& seat_names) const {
  std::array<int, kEmpires + 1> held{};
  int production = 0;
  for (const StarView& star : stars) {
    ++held[index_of(star.owner)];
    if (star.owner == view_.me) production += star.factories.value_or(0);
  }
  painter.save();
  painter.scale(unit_, unit_);
  const QRectF year(12, view_.me || stacked_ ? 3 : 11, kYearWidth - 14, 20);
  draw_label(painter, year, tr("Year %1 of %2").arg(view_.year).arg(view_.years), {15, {}, true});
  if (view_.me) {
    draw_label(painter, stacked_ ? year.translated(width_ - kYearWidth - 10, 0) : year.translated(0, 17),
               tr("Production: %1 a year").arg(production),
               {11, theme().muted, false, stacked_ ? Qt::AlignRight : Qt::AlignLeft});
  }
  const auto empires = static_cast<double>(view_.empires.size());
  const double pitch =
      std::floor(stacked_ ? (width_ - 8) / empires : std::min(150.0, (width_ - kYearWidth - 2) / empires));
  const bool roomy = pitch >= kPlatePitchForWords;
  QRectF plate(width_ - 3 - pitch * empires, stacked_ ? 25 : 3, pitch - 2, 36);
  for (const EmpireView& empire : view_.empires) {
    painter.setOpacity(empire.out ? 0.55 : 1);
    draw_plate(painter, plate, empire.name == view_.me);
    const double indent = roomy ? 29 : 23;
    draw_emblem(painter,
                square_around({plate.left() + indent / 2 + 1.5, plate.center().y()}, indent - 11 + (roomy ? 0 : 2)),
                empire.name, empire_color(empire.name));
    const int count = held[index_of(empire.name)];
    draw_label(painter, plate.adjusted(indent, 3, -3, -17), display(empire_name(empire.name), seat_names),
               {11, {}, true});
    draw_label(painter, plate.adjusted(indent, 17, -3, -3),
               empire.out ? tr("out")
               : roomy    ? tr("stars: %1").arg(count)
                          : "✦ " + QString::number(count),
               {11, theme().muted});
    plate.translate(pitch, 0);
  }
  painter.restore();
}

}  // namespace ludo::galax
