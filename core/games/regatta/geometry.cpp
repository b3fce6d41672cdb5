#include "core/games/regatta/geometry.h"

#include <algorithm>

namespace ludo::regatta {
namespace {

constexpr Fixed kDetourMax = Fixed::ratio(1, 1000);
constexpr Fixed kRoundingSlack = Fixed::ratio(1, 100);  // Keeps every short cut on the safe side.

/// Half the width of the ellipse in which a corner touches an edge.
Fixed margin_of(Fixed span) {
  return sqrt(Wide::product(span, kDetourMax / 2)) + kRoundingSlack;
}

/// Never more than the distance from the edge.
Fixed edge_gap(const Edge& edge, Vec2 point) {
  const Vec2 local = in_frame(point - edge.from, edge.axis);
  return std::max(abs(local.y), std::max(-local.x, local.x - edge.span));
}

bool grazes(Vec2 corner, Vec2 from, Vec2 to, Fixed span) {
  return length(corner - from) + length(to - corner) - span < kDetourMax;
}

bool edge_touches(const Edge& edge, const Hull& hull) {
  if (hull.crossed_by(edge.from, edge.to)) return true;
  const std::array<Vec2, 4> corners = hull.corners();
  const bool corner_is_near = hull.within(edge.from, Fixed(1));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (edge_gap(edge, corners[i]) <= edge.margin && grazes(corners[i], edge.from, edge.to, edge.span)) return true;
    const Fixed side = (i % 2 == 0 ? hull.half.x : hull.half.y) * 2;
    if (corner_is_near && grazes(edge.from, corners[i], corners[(i + 1) % corners.size()], side)) return true;
  }
  return false;
}

Vec2 nearest_on(const Edge& edge, Vec2 point) {
  return edge.from + edge.axis * std::clamp(dot(edge.axis, point - edge.from).narrow(), Fixed(), edge.span);
}

bool is_within(Vec2 offset, Fixed range) {
  return dot(offset, offset) <= Wide::square(range);
}

std::array<Vec2, 4> rectangle_corners(Vec2 half) {
  return {half, Vec2{-half.x, half.y}, Vec2{-half.x, -half.y}, Vec2{half.x, -half.y}};
}

Proximity probe_circle(const Outline& circle, const Hull& hull) {
  // |d - r| = |d^2 - r^2| / (d + r), and a larger divisor spares the square root.
  const Vec2 offset = hull.centre - circle.centre;
  const Fixed divisor = abs(offset.x) + abs(offset.y) + circle.radius + kRoundingSlack;
  const Fixed gap = abs((dot(offset, offset) - Wide::square(circle.radius)) / divisor);
  return {hull.within(circle.centre, circle.radius), gap - hull.reach};
}

}  // namespace

Fixed shortest_turn(Fixed angle) {
  const Fixed turn = angle % kTwoPi;
  return turn > kPi ? turn - kTwoPi : turn < -kPi ? turn + kTwoPi : turn;
}

Edge::Edge(Vec2 start, Vec2 end) : from(start), to(end), span(length(end - start)), margin(margin_of(span)) {
  axis = direction(bearing(end - start));
}

Outline::Outline(const Pose& position, const Shape& shape) : centre(position.point()), radius(shape.radius) {
  if (shape.type == Shape::Kind::circle) {
    low = centre - Vec2{radius, radius};
    high = centre + Vec2{radius, radius};
    return;
  }
  const std::array<Vec2, 4> rectangle = rectangle_corners({shape.height / 2, shape.width / 2});
  std::vector<Vec2> corners = shape.vertices;
  if (shape.type == Shape::Kind::rectangle) corners.assign(rectangle.begin(), rectangle.end());
  const Vec2 axis = direction(position.orientation + shape.orientation);
  for (Vec2& corner : corners) corner = centre + from_frame(corner, axis);

  low = high = corners.front();
  Fixed margin;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    margin = std::max(margin, edges.emplace_back(corners[i], corners[(i + 1) % corners.size()]).margin);
    low = {std::min(low.x, corners[i].x), std::min(low.y, corners[i].y)};
    high = {std::max(high.x, corners[i].x), std::max(high.y, corners[i].y)};
  }
  low = low - Vec2{margin, margin};
  high = high + Vec2{margin, margin};
}

bool Outline::contains(Vec2 point) const {
  if (edges.empty()) return is_within(point - centre, radius);
  bool inside = false;
  for (const Edge& edge : edges) {
    const bool rises = edge.to.y > point.y;
    if ((edge.from.y > point.y) == rises) continue;
    if ((cross(edge.to - edge.from, point - edge.from) > Wide()) == rises) inside = !inside;
  }
  return inside;
}

Vec2 Outline::nearest_border_point(Vec2 point) const {
  if (edges.empty()) return centre + direction(bearing(point - centre)) * radius;
  Vec2 nearest = edges.front().from;
  for (const Edge& edge : edges) {
    const Vec2 found = nearest_on(edge, point);
    if (dot(found - point, found - point) < dot(nearest - point, nearest - point)) nearest = found;
  }
  return nearest;
}

bool Outline::within(Vec2 point, Fixed range) const {
  if (box_gap(point) > range) return false;
  if (edges.empty()) return is_within(point - centre, radius + range);
  return std::ranges::any_of(edges,
                             [&](const Edge& edge) { return is_within(nearest_on(edge, point) - point, range); }) ||
         contains(point);
}

Hull::Hull(int deck_length, int deck_width)
    : half{Fixed(deck_length) / 2, Fixed(deck_width) / 2},
      reach(length(half) + margin_of(Fixed(std::max(deck_length, deck_width)))) {}

Hull Hull::at(const Pose& pose) const {
  Hull placed = *this;
  placed.centre = pose.point();
  placed.ahead = direction(pose.orientation);
  return placed;
}

std::array<Vec2, 4> Hull::corners() const {
  std::array<Vec2, 4> placed = rectangle_corners(half);
  for (Vec2& corner : placed) corner = centre + from_frame(corner, ahead);
  return placed;
}

bool Hull::within(Vec2 point, Fixed range) const {
  const Vec2 local = in_frame(point - centre, ahead);
  return is_within({std::max(abs(local.x) - half.x, Fixed()), std::max(abs(local.y) - half.y, Fixed())}, range);
}

bool Hull::crossed_by(Vec2 from, Vec2 to) const {
  // They meet unless one of the hull's two axes, or the segment's normal, separates them.
  const Vec2 start = in_frame(from - centre, ahead);
  const Vec2 end = in_frame(to - centre, ahead);
  if (std::min(start.x, end.x) > half.x || std::max(start.x, end.x) < -half.x) return false;
  if (std::min(start.y, end.y) > half.y || std::max(start.y, end.y) < -half.y) return false;
  const Wide offset = cross(start, end);
  return std::max(offset, -offset) <= dot(half, {abs(end.y - start.y), abs(end.x - start.x)});
}

Proximity probe(const Outline& outline, const Hull& hull) {
  if (outline.edges.empty()) return probe_circle(outline, hull);
  Fixed leeway(INT32_MAX);
  for (const Edge& edge : outline.edges) {
    const Fixed gap = edge_gap(edge, hull.centre) - edge.margin - hull.reach;
    if (gap <= Fixed() && edge_touches(edge, hull)) return {true, Fixed()};
    leeway = std::min(leeway, gap);
  }
  return {outline.contains(hull.centre), leeway};
}

bool touch(const Hull& one, const Hull& other) {
  if (!is_within(one.centre - other.centre, one.reach + other.reach)) return false;
  if (other.within(one.centre, Fixed())) return true;
  const std::array<Vec2, 4> corners = other.corners();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (edge_touches(Edge(corners[i], corners[(i + 1) % corners.size()]), one)) return true;
  }
  return false;
}

}  // namespace ludo::regatta
