#pragma once

// The sea as bot:best plans on it: every shape is a polygon, grown so that the ship can be taken for a point.

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {

/// Within a tenth of a unit, never 0, and much quicker than length().
Fixed rough_length(Vec2 vector);
/// `numerator / denominator` to 16 fraction bits, without a 128-bit division.
Fixed rough_ratio(Fixed numerator, Fixed denominator);

/// A place where a route may turn.
struct Mark {
  Vec2 at;
  // At a reef's corner, the ways to the corners on either side. A route that passes between them is never the best.
  Vec2 before;
  Vec2 after;

  bool skirted_by(Vec2 way) const {
    const Wide one = cross(way, before);
    const Wide other = cross(way, after);
    return std::min(one, other) >= Wide() || std::max(one, other) <= Wide();
  }
};

/// Points just inside an outline, all round it.
std::vector<Vec2> points_inside(const Outline& outline);

class SeaChart {
 public:
  explicit SeaChart(const View& view);

  bool clear(Vec2 from, Vec2 to) const;
  Vec2 flow_at(Vec2 point) const;
  /// The turns that it takes to go straight there with the best use of oars and sails, reefs aside.
  Fixed passage(Vec2 from, Vec2 to) const;
  Fixed least_passage(Vec2 from, Vec2 to) const { return rough_ratio(rough_length(to - from), top_speed_); }
  /// The reefs' corners and places in the streams: those nearest to the line, if there are too many.
  std::vector<Mark> marks(Vec2 from, Vec2 to) const;

  /// The wind, or nothing for a ship without sails.
  Vec2 sail_force() const { return sail_force_; }
  Fixed top_speed() const { return top_speed_; }
  /// Edges tested so far: what bounds the planning on a crowded sea.
  std::int64_t work() const { return work_; }

 private:
  struct Fence {
    Fence(const Feature& of, Fixed growth);
    bool is_near(Vec2 from, Vec2 way) const;

    const Feature* feature;
    std::vector<Vec2> corners;  // Turning from +x towards +y.
    Vec2 middle;                // Of its bounding box.
    Vec2 half;
  };

  /// Calls `visit(before, after)` for each edge crossed, with how far inside the edge's line the two ends are,
  /// until it returns false.
  template <class Visit>
  bool each_crossing(const Fence& fence, Vec2 from, Vec2 to, const Visit& visit) const;
  Fixed share_inside(const Fence& stream, Vec2 from, Vec2 to) const;

  std::vector<Fence> reefs_;
  std::vector<Fence> streams_;
  Fixed clearance_;
  Fixed oar_speed_;
  Vec2 sail_force_;
  Fixed top_speed_;
  mutable std::int64_t work_ = 0;
};

}  // namespace ludo::regatta
