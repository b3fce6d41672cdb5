#pragma once

// The sea's plane: +x is north, +y is west, and angles grow from +x towards +y, so a positive turn is to port.

#include <array>

#include "core/math/trigonometry.h"
#include "core/serialize/archive_types.h"

namespace ludo::regatta {

struct Vec2 {
  Fixed x;
  Fixed y;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Fixed b) { return {a.x * b, a.y * b}; }
  friend constexpr Vec2 operator/(Vec2 a, int b) { return {a.x / b, a.y / b}; }
  bool operator==(const Vec2&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y));
  }
};

constexpr Wide dot(Vec2 a, Vec2 b) {
  return Wide::product(a.x, b.x) + Wide::product(a.y, b.y);
}
constexpr Wide cross(Vec2 a, Vec2 b) {
  return Wide::product(a.x, b.y) - Wide::product(a.y, b.x);
}
inline Fixed length(Vec2 vector) {
  return sqrt(dot(vector, vector));
}
/// The unit vector at an angle.
inline Vec2 direction(Fixed angle) {
  const SineCosine turn = sin_cos(angle);
  return {turn.cosine, turn.sine};
}
/// `vector` turned by the angle of the unit vector `axis`, and the reverse.
constexpr Vec2 from_frame(Vec2 vector, Vec2 axis) {
  return {dot(vector, {axis.x, -axis.y}).narrow(), dot(vector, {axis.y, axis.x}).narrow()};
}
constexpr Vec2 in_frame(Vec2 vector, Vec2 axis) {
  return {dot(axis, vector).narrow(), cross(axis, vector).narrow()};
}
inline Fixed bearing(Vec2 vector) {
  return atan2(vector.y, vector.x);
}
/// The same angle, from -pi to pi.
Fixed shortest_turn(Fixed angle);

struct Pose {
  Fixed x;
  Fixed y;
  Fixed orientation;

  constexpr Vec2 point() const { return {x, y}; }
  bool operator==(const Pose&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y), CEREAL_NVP(orientation));
  }
};

/// A shape as a map gives it, about its owner's position.
struct Shape {
  enum class Kind : std::uint8_t { circle, rectangle, polygon, count };

  Kind type = Kind::circle;
  Fixed radius;
  Fixed width;   // Across a rectangle.
  Fixed height;  // Along its x axis.
  Fixed orientation;
  std::vector<Vec2> vertices;

  bool operator==(const Shape&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(type));
    if (type == Kind::circle) ar(CEREAL_NVP(radius));
    if (type == Kind::rectangle) ar(CEREAL_NVP(width), CEREAL_NVP(height), CEREAL_NVP(orientation));
    if (type == Kind::polygon) ar(CEREAL_NVP(vertices), CEREAL_NVP(orientation));
  }
};

inline constexpr std::array<const char*, 3> kShapeNames{"circle", "rectangle", "polygon"};
inline Field field_of(Shape::Kind kind) {
  return text_field(kShapeNames[static_cast<std::size_t>(kind)]);
}

struct Edge {
  Edge(Vec2 start, Vec2 end);

  Vec2 from;
  Vec2 to;
  Vec2 axis;  // A unit vector.
  Fixed span;
  Fixed margin;  // A corner farther from the edge than this does not touch it.
};

/// A shape laid on the sea: a circle when it has no edges.
struct Outline {
  Outline() = default;
  Outline(const Pose& position, const Shape& shape);

  bool contains(Vec2 point) const;
  Vec2 nearest_border_point(Vec2 point) const;
  /// Whether it meets the disc of that radius.
  bool within(Vec2 point, Fixed range) const;
  /// Never more than the distance to anything that touches it; quick.
  Fixed box_gap(Vec2 point) const {
    return std::max(std::max(low.x - point.x, point.x - high.x), std::max(low.y - point.y, point.y - high.y));
  }

  Vec2 centre;
  Fixed radius;
  std::vector<Edge> edges;
  Vec2 low;  // The bounding box, margins included.
  Vec2 high;
};

/// A ship's rectangle.
struct Hull {
  Hull(int deck_length, int deck_width);
  Hull at(const Pose& pose) const;

  std::array<Vec2, 4> corners() const;
  bool within(Vec2 point, Fixed range) const;
  bool crossed_by(Vec2 from, Vec2 to) const;

  Vec2 centre;
  Vec2 ahead{Fixed(1), Fixed()};
  Vec2 half;    // Half its length and half its width.
  Fixed reach;  // Nothing farther from the centre touches it.
};

struct Proximity {
  bool touching = false;
  Fixed leeway;  // The hull can travel less than this, turning as it likes, and `touching` stays the same.
};

/// Shapes touch when they overlap, border included. As for the course's referee, a corner P of one polygon also
/// touches an edge AB of another when |AP| + |PB| - |AB| < 0.001.
Proximity probe(const Outline& outline, const Hull& hull);
bool touch(const Hull& one, const Hull& other);

}  // namespace ludo::regatta
