#include "core/games/regatta/sea_chart.h"

#include <algorithm>

namespace ludo::regatta {
namespace {

constexpr Fixed kSpareClearance{3};
constexpr Fixed kCornerBerth{8};       // Beyond the clearance.
constexpr Fixed kCrawl{2};             // The speed assumed where the ship can make no headway.
constexpr Fixed kPassageMax{100'000};  // Keeps sums in range.
constexpr std::size_t kMarksMax = 240;
constexpr std::size_t kCrowdedCorners = 800;
constexpr int kRingPoints = 20;

std::vector<Vec2> grown_circle(const Outline& circle, Fixed growth) {
  const int sides = std::clamp(static_cast<int>(circle.radius.floor() / 25), 8, 24);
  const Fixed radius = (circle.radius + growth) / (growth > Fixed() ? cos(kPi / sides) : Fixed(1));
  std::vector<Vec2> corners(sides);
  for (int i = 0; i < sides; ++i) corners[i] = circle.centre + direction(kTwoPi * i / sides) * radius;
  return corners;
}

/// The outline's corners moved outwards, or inwards for a negative growth.
std::vector<Vec2> grown(const Outline& outline, Fixed growth) {
  if (outline.edges.empty()) return grown_circle(outline, growth);
  Wide area;
  for (const Edge& edge : outline.edges) area = area + cross(edge.from - outline.centre, edge.to - outline.centre);
  const bool reversed = area < Wide();
  const Fixed outwards = reversed ? -growth : growth;

  std::vector<Vec2> corners;
  const auto last =
      std::find_if(outline.edges.rbegin(), outline.edges.rend(), [](const Edge& edge) { return edge.span > Fixed(); });
  if (last == outline.edges.rend()) return grown_circle(outline, growth);
  Vec2 in = last->axis;
  for (const Edge& edge : outline.edges) {
    if (edge.span == Fixed()) continue;
    const Vec2 out = edge.axis;
    const Fixed straightness = Fixed(1) + dot(in, out).narrow();
    if (straightness > Fixed::ratio(3, 4)) {
      corners.push_back(edge.from + Vec2{in.y + out.y, -in.x - out.x} * rough_ratio(outwards, straightness));
    } else {  // A mitre would be a long spike.
      const Fixed cap = (cross(in, out) < Wide()) == (outwards < Fixed()) ? abs(growth) : Fixed();
      corners.push_back(edge.from + Vec2{in.y, -in.x} * outwards + in * cap);
      corners.push_back(edge.from + Vec2{out.y, -out.x} * outwards - out * cap);
    }
    in = out;
  }
  if (reversed) std::ranges::reverse(corners);
  return corners;
}

/// All that the ship knows of; on a crowded sea only the nearest, as though it could see no farther.
std::vector<const Feature*> features_to_plot(const View& view) {
  const auto corners = [](const Feature& feature) { return std::max<std::size_t>(feature.outline.edges.size(), 8); };
  std::vector<std::pair<Fixed, std::size_t>> gaps;
  gaps.reserve(view.sea.size());
  std::size_t total = 0;
  for (const Charted& charted : view.sea) {
    gaps.emplace_back(charted.feature->outline.box_gap(view.own().position.point()), gaps.size());
    total += corners(*charted.feature);
  }
  std::ranges::sort(gaps);
  const std::size_t budget = total > kCrowdedCorners ? kMarksMax : total;
  std::vector<const Feature*> features;
  for (std::size_t used = 0; features.size() < gaps.size() && used < budget; used += corners(*features.back())) {
    features.push_back(view.sea[gaps[features.size()].second].feature.get());
  }
  return features;
}

}  // namespace

Fixed rough_length(Vec2 vector) {
  const std::int64_t x = std::abs(vector.x.raw()) >> 27;
  const std::int64_t y = std::abs(vector.y.raw()) >> 27;
  std::int64_t root = std::max(x, y) + std::min(x, y) * 3 / 8 + 1;
  for (int i = 0; i < 2; ++i) root = (root + (x * x + y * y) / root + 1) / 2;
  return Fixed::from_raw(root << 27);
}

Fixed rough_ratio(Fixed numerator, Fixed denominator) {
  return Fixed::from_raw(numerator.raw() / std::max<std::int64_t>(denominator.raw() >> 16, 1) * (1 << 16));
}

std::vector<Vec2> points_inside(const Outline& outline) {
  const std::vector<Vec2> ring = grown(outline, -kSpareClearance);
  const std::size_t stride = ring.size() / (2 * kRingPoints) + 1;
  const Fixed spacing = std::max(rough_length(outline.high - outline.low) * 2 / kRingPoints, Fixed(150));
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < ring.size(); i += stride) {
    const Vec2 side = ring[(i + 1) % ring.size()] - ring[i];
    const int parts = static_cast<int>(rough_ratio(rough_length(side), spacing).floor()) + 1;
    for (int part = 0; part < parts; ++part) points.push_back(ring[i] + side / parts * Fixed(part));
  }
  return points;
}

SeaChart::Fence::Fence(const Feature& of, Fixed growth) : feature(&of), corners(grown(of.outline, growth)) {
  const auto [south, north] = std::ranges::minmax(corners, {}, &Vec2::x);
  const auto [east, west] = std::ranges::minmax(corners, {}, &Vec2::y);
  middle = Vec2{south.x + north.x, east.y + west.y} / 2;
  half = Vec2{north.x - south.x, west.y - east.y} / 2;
}

SeaChart::SeaChart(const View& view) : clearance_(view.course->hull.reach + kSpareClearance) {
  const ShipDesign& design = view.course->ship;
  const int oars = design.count(Equipment::Kind::oar);
  oar_speed_ = oar_drive(oars, std::min(oars, design.crew), 0, Fixed()).oar_speed;
  if (design.count(Equipment::Kind::sail) > 0) sail_force_ = direction(view.wind.orientation) * view.wind.strength;

  const Vec2 ship = view.own().position.point();
  Fixed strongest;
  for (const Feature* plotted : features_to_plot(view)) {
    const Feature& feature = *plotted;
    if (feature.type == Area::Kind::stream) {
      streams_.emplace_back(feature, view.course->hull.half.y);
      strongest = std::max(strongest, abs(feature.strength));
    } else if (!feature.outline.within(ship, clearance_ * 2)) {
      reefs_.emplace_back(feature, clearance_);
    } else {  // A ship that is close to a reef must still be outside its fence, mitres included.
      const Fixed gap = length(feature.outline.nearest_border_point(ship) - ship);
      reefs_.emplace_back(feature, feature.outline.edges.empty() ? Fixed() : gap / 2);
    }
  }
  top_speed_ = std::max(oar_speed_ + rough_length(sail_force_) + strongest, kCrawl);
}

bool SeaChart::Fence::is_near(Vec2 from, Vec2 way) const {
  const Vec2 offset = middle - from;
  if (std::abs(2 * offset.x.raw() - way.x.raw()) > 2 * half.x.raw() + std::abs(way.x.raw())) return false;
  if (std::abs(2 * offset.y.raw() - way.y.raw()) > 2 * half.y.raw() + std::abs(way.y.raw())) return false;
  const Wide aside = cross(way, offset);
  return std::max(aside, -aside) <= dot(half, {abs(way.y), abs(way.x)});
}

template <class Visit>
bool SeaChart::each_crossing(const Fence& fence, Vec2 from, Vec2 to, const Visit& visit) const {
  work_ += std::ssize(fence.corners);
  const Vec2 way = to - from;
  Vec2 last = fence.corners.back();
  bool last_to_port = cross(way, last - from) > Wide();
  for (const Vec2 corner : fence.corners) {
    const bool to_port = cross(way, corner - from) > Wide();
    if (to_port != last_to_port) {
      const Wide before = cross(corner - last, from - last);
      const Wide after = cross(corner - last, to - last);
      if ((before > Wide()) != (after > Wide()) && !visit(before, after)) return false;
    }
    last = corner;
    last_to_port = to_port;
  }
  return true;
}

bool SeaChart::clear(Vec2 from, Vec2 to) const {
  work_ += std::ssize(reefs_);
  const Vec2 way = to - from;
  return std::ranges::all_of(reefs_, [&](const Fence& reef) {
    return !reef.is_near(from, way) ||
           each_crossing(reef, from, to, [](Wide /*before*/, Wide /*after*/) { return false; });
  });
}

Vec2 SeaChart::flow_at(Vec2 point) const {
  work_ += std::ssize(streams_);
  Vec2 flow;
  for (const Fence& stream : streams_) {
    if (stream.is_near(point, {}) && stream.feature->outline.contains(point)) flow = flow + stream.feature->flow;
  }
  return flow;
}

Fixed SeaChart::share_inside(const Fence& stream, Vec2 from, Vec2 to) const {
  Fixed share;
  int entries = 0;
  each_crossing(stream, from, to, [&](Wide before, Wide after) {
    const std::int64_t near = std::abs(before.floor());
    const Fixed when = Fixed::from_raw(near * 1024 / (near + std::abs(after.floor()) + 1) << 22);
    share += after > Wide() ? -when : when;
    entries += after > Wide() ? 1 : -1;
    return true;
  });
  const bool ends_inside = entries == 0 ? stream.feature->outline.contains(to) : entries > 0;
  return std::clamp(share + Fixed(ends_inside ? 1 : 0), Fixed(), Fixed(1));
}

Fixed SeaChart::passage(Vec2 from, Vec2 to) const {
  work_ += std::ssize(streams_);
  const Vec2 way = to - from;
  const Fixed distance = rough_length(way);
  const Vec2 axis{rough_ratio(way.x, distance), rough_ratio(way.y, distance)};
  const Fixed speed = std::max(oar_speed_ + std::max(dot(sail_force_, axis).narrow(), Fixed()), kCrawl);
  const Fixed calm = rough_ratio(distance, speed);
  Fixed turns = calm;
  for (const Fence& stream : streams_) {
    const Fixed share = stream.is_near(from, way) ? share_inside(stream, from, to) : Fixed();
    if (share == Fixed()) continue;
    // The ship must head partly against what flows across its way.
    const Vec2 flow = in_frame(stream.feature->flow, axis);
    const Fixed drift = rough_ratio(flow.y * flow.y, speed * 2);
    const Fixed change = rough_ratio(distance, std::max(speed + flow.x - drift, kCrawl)) - calm;
    turns = std::clamp(turns + share * change, Fixed(), kPassageMax);
  }
  return std::max(turns, rough_ratio(distance, top_speed_));
}

std::vector<Mark> SeaChart::marks(Vec2 from, Vec2 to) const {
  std::vector<Mark> found;
  const auto add_corners = [&](const Fence& fence) {
    const std::vector<Vec2> ring = grown(fence.feature->outline, clearance_ + kCornerBerth);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Mark mark{ring[i], ring[(i + ring.size() - 1) % ring.size()] - ring[i],
                      ring[(i + 1) % ring.size()] - ring[i]};
      if (cross(mark.after, mark.before) > Wide()) found.push_back(mark);
    }
  };
  std::ranges::for_each(reefs_, add_corners);
  for (const Fence& stream : streams_) {
    add_corners(stream);
    for (const Vec2 point : points_inside(stream.feature->outline)) found.push_back({point});
  }
  if (found.size() <= kMarksMax) return found;

  std::vector<std::pair<Fixed, std::size_t>> detours;
  detours.reserve(found.size());
  for (const Mark& mark : found) {
    detours.emplace_back(rough_length(mark.at - from) + rough_length(to - mark.at), detours.size());
  }
  std::ranges::partial_sort(detours, detours.begin() + kMarksMax);
  std::vector<Mark> kept(kMarksMax);
  for (std::size_t i = 0; i < kMarksMax; ++i) kept[i] = found[detours[i].second];
  return kept;
}

}  // namespace ludo::regatta
