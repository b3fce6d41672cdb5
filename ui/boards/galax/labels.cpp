#include "ui/boards/galax/labels.h"

#include <QHash>

#include "ui/boards/shapes.h"

namespace ludo::galax {
namespace {

StarTag tag_of(const StarView& star, double pixels) {
  StarTag tag{.star = star.id, .name = QString::fromStdString(star_name(star.id))};
  tag.ships = (star.ships ? QString::number(*star.ships) : QString()) + (star.ships && !star.seen ? "" : "?");
  tag.name_width = std::round(std::max(0.7 * pixels, figures_width(tag.name, pixels, true)) + 0.4 * pixels);
  // A known garrison has room for two figures, so that its tag seldom changes.
  tag.ships_width =
      std::round(std::max(star.ships ? 1.4 * pixels : 0, figures_width(tag.ships, pixels, true)) + 0.45 * pixels);
  if (!star.factories) return tag;
  tag.factories = "+" + QString::number(*star.factories);
  tag.factories_width = std::round(figures_width(tag.factories, 0.85 * pixels, false) + 0.25 * pixels);
  return tag;
}

int crowding(const StarMap& map, const std::vector<StarView>& stars, StarId star) {
  return static_cast<int>(std::ranges::count_if(stars, [&](const StarView& other) {
    const QPointF gap = map.centre_of(other.id) - map.centre_of(star);
    return std::abs(gap.x()) < 6 * map.pixels() && std::abs(gap.y()) < 5 * map.pixels();
  }));
}

}  // namespace

double figures_width(const QString& text, double pixels, bool bold) {
  static QHash<std::pair<QChar, int>, double> widths;
  double sum = 0;
  for (const QChar letter : text) {
    double& width = widths[{letter, qRound(pixels) * (bold ? -1 : 1)}];
    if (width == 0) width = text_width(letter, pixels, bold);
    sum += width;
  }
  return sum;
}

std::vector<QPointF> places_around(const QRectF& thing, QSizeF size) {
  const double across = (thing.width() + size.width()) / 2 + 2;
  const double down = (thing.height() + size.height()) / 2 + 2;
  const double slide = size.width() / 5;
  std::vector<QPointF> centres{{0, down},           {-slide, down},       {slide, down},       {0, -down},
                               {-slide, -down},     {-across, 0},         {across, down / 3},  {across, 0},
                               {-2 * slide, down},  {2 * slide, down},    {-2 * slide, -down}, {slide, -down},
                               {-across, down / 2}, {-across, -down / 2}, {across, down * 0.7}};
  for (QPointF& centre : centres) centre += thing.center();
  return centres;
}

QRectF star_box(const StarMap& map, StarId star) {
  return square_around(map.centre_of(star), 2 * std::round(1.15 * map.radius()));
}

QRectF emblem_box(const StarMap& map, StarId star) {
  const double side = 2 * std::round(2 * map.unit() + 0.5 * map.radius());
  const double offset = std::round(0.55 * map.radius() + side / 2);
  return square_around(map.centre_of(star) + QPointF(offset, -std::round(0.8 * offset)), side);
}

QRectF blast_box(const StarMap& map, StarId star) {
  const QRectF emblem = emblem_box(map, star);
  return emblem.translated(2 * (map.centre_of(star).x() - emblem.center().x()), 0);
}

std::vector<StarTag> place_tags(const StarMap& map, const std::vector<StarView>& stars, LabelSpace& room) {
  const double height = std::round(1.3 * map.pixels());
  std::vector<std::pair<int, StarId>> queue;  // The stars with least room choose first.
  for (const StarView& star : stars) {
    if (!map.shows(star.id)) continue;
    room.reserve(star_box(map, star.id));
    if (star.owner != Empire::independent) room.reserve(emblem_box(map, star.id));
    queue.emplace_back(-crowding(map, stars, star.id), star.id);
  }
  std::ranges::sort(queue);

  std::vector<StarTag> tags;
  for (const auto& [crowd, star] : queue) {
    StarTag tag = tag_of(stars[star], map.pixels());
    const QSizeF size(tag.name_width + tag.ships_width, height);
    std::optional<QRectF> place;
    for (int ring = 0; ring < 8 && !place; ++ring) {
      const double away = ring * height * 0.4;
      place = room.claim(size, places_around(star_box(map, star).adjusted(-away, -away, away, away), size));
    }
    if (!place) continue;
    tag.place = *place;
    tags.push_back(tag);
  }
  std::ranges::sort(tags, {}, &StarTag::star);

  // Only now that every garrison has a place may tags grow to show factories.
  for (StarTag& tag : tags) {
    if (tag.factories.isEmpty()) continue;
    room.give_back(tag.place);
    const QSizeF size(tag.place.width() + tag.factories_width, height);
    if (const std::optional<QRectF> place = room.claim(size, places_around(star_box(map, tag.star), size))) {
      tag.place = *place;
    } else {
      room.reserve(tag.place);
      tag.factories.clear();
    }
  }
  return tags;
}

}  // namespace ludo::galax
