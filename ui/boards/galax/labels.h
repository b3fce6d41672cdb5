#pragma once

// No label covers another, or a star. The stars' tags choose their places first, and the rest take what is left.

#include <QString>

#include "ui/boards/galax/star_map.h"
#include "ui/boards/label_space.h"

namespace ludo::galax {

/// As text_width(), and many times quicker for the few letters and figures that the map uses.
double figures_width(const QString& text, double pixels, bool bold);

/// The centres at which a label of that size touches `thing`: below it, above it, at its sides, and then off-centre.
std::vector<QPointF> places_around(const QRectF& thing, QSizeF size);

/// A star's name, its garrison and, where there is room, its factories.
struct StarTag {
  StarId star = 0;
  QRectF place;
  QString name;
  QString ships;
  QString factories;
  double name_width = 0;  // These three make up the place's width.
  double ships_width = 0;
  double factories_width = 0;
};

/// The bright part of a star, and the places on its shoulders for its owner's emblem and for the mark of a battle.
QRectF star_box(const StarMap& map, StarId star);
QRectF emblem_box(const StarMap& map, StarId star);
QRectF blast_box(const StarMap& map, StarId star);

/// Takes the room of the stars in sight, and of a tag for each. Fleets play no part, so tags stay put as they pass.
std::vector<StarTag> place_tags(const StarMap& map, const std::vector<StarView>& stars, LabelSpace& room);

}  // namespace ludo::galax
