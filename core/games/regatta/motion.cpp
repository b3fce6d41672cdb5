#include "core/games/regatta/motion.h"

#include "core/rules/seat.h"

namespace ludo::regatta {
namespace {

/// The broad phase. It keeps the reefs and streams that a ship could reach this turn, and looks at each again only
/// when the ship has travelled far enough for the answer to change.
class Lookout {
 public:
  Lookout(std::span<const Feature* const> sea, const Hull& hull, Fixed range) {
    for (const Feature* feature : sea) {
      const Fixed gap = feature->outline.box_gap(hull.centre) - hull.reach;
      if (gap <= range) nearby_.push_back({feature, gap});
    }
    look(hull, Fixed());
  }

  void look(const Hull& hull, Fixed moved) {
    travelled_ += moved;
    if (travelled_ < next_due_) return;
    next_due_ = Fixed(INT32_MAX);
    flow = {};
    reef = nullptr;
    for (Nearby& item : nearby_) {
      if (item.due <= travelled_) {
        const Proximity proximity = probe(item.feature->outline, hull);
        item = {item.feature, travelled_ + proximity.leeway, proximity.touching};
      }
      next_due_ = std::min(next_due_, item.due);
      if (!item.touching) continue;
      flow = flow + item.feature->flow;
      if (item.feature->type == Area::Kind::reef && reef == nullptr) reef = item.feature;
    }
  }

  // What the hull touched at the last look.
  Vec2 flow;
  const Feature* reef = nullptr;

 private:
  struct Nearby {
    const Feature* feature;
    Fixed due;
    bool touching = false;
  };

  std::vector<Nearby> nearby_;
  Fixed travelled_;
  Fixed next_due_;
};

struct Mover {
  Voyage& voyage;
  Hull hull;  // At the candidate pose while a sub-step is being settled.
  Lookout lookout;
  Fixed first_heading;
  Vec2 sail_force;
  Pose candidate;
  Vec2 velocity;  // For a whole turn; none once the ship has stopped.
};

class Fleet {
 public:
  Fleet(const Waters& waters, std::span<Voyage> voyages) : waters_(waters) {
    Fixed drift = waters.wind.strength + Fixed(1);
    for (const Feature* feature : waters.sea) drift += abs(feature->strength);
    const Vec2 wind = direction(waters.wind.orientation) * waters.wind.strength;
    movers_.reserve(voyages.size());
    impacts.reserve(voyages.size() * (voyages.size() + 1) / 2);
    for (Voyage& voyage : voyages) {
      if (!voyage.anchored) moving_.insert(static_cast<int>(movers_.size()));
      const Hull hull = waters.hull.at(voyage.pose);
      movers_.push_back({voyage, hull, Lookout(waters.sea, hull, voyage.drive.oar_speed + drift),
                         voyage.pose.orientation, wind * voyage.drive.sail});
      if (voyage.track == nullptr) continue;
      voyage.track->reserve(kSubSteps + 1);
      voyage.track->push_back(voyage.pose);
    }
  }

  void sail() {
    for (; sub_step_ < kSubSteps && !moving_.empty(); ++sub_step_) {
      SmallSet blocked;
      for (const int ship : moving_) {
        propose(movers_[ship]);
        if (movers_[ship].lookout.reef == nullptr) continue;
        blocked.insert(ship);
        strike_reef(ship);
      }
      // A ship that stops falls back to its last pose, where it may be in the way of another.
      for (blocked = blocked | colliding(); !blocked.empty(); blocked = colliding()) stop(blocked);
      for (const int ship : moving_) {
        Voyage& voyage = movers_[ship].voyage;
        voyage.pose = movers_[ship].candidate;
        if (voyage.track != nullptr) voyage.track->push_back(voyage.pose);
      }
    }
  }

  std::vector<Impact> impacts;

 private:
  void propose(Mover& mover) const {
    const Drive& drive = mover.voyage.drive;
    const Fixed speed = drive.oar_speed + dot(mover.sail_force, mover.hull.ahead).narrow();
    mover.velocity = mover.hull.ahead * speed + mover.lookout.flow;
    const Vec2 step = mover.velocity / kSubSteps;
    mover.hull.centre = mover.hull.centre + step;
    // Measured from the start of the turn, so that a hundred roundings do not add up.
    const Fixed heading = (mover.first_heading + drive.rotation * (sub_step_ + 1) / kSubSteps) % kTwoPi;
    if (heading != mover.voyage.pose.orientation) mover.hull.ahead = direction(heading);
    mover.candidate = {mover.hull.centre.x, mover.hull.centre.y, heading};
    mover.lookout.look(mover.hull, abs(step.x) + abs(step.y));
  }

  void strike_reef(int ship) {
    const Mover& mover = movers_[ship];
    const Vec2 centre = mover.voyage.pose.point();
    const Vec2 contact = mover.lookout.reef->outline.nearest_border_point(centre);
    Vec2 velocity = mover.velocity;
    if (waters_.reef_angle) velocity = {dot(velocity, direction(bearing(contact - centre))).narrow(), Fixed()};
    impacts.push_back({sub_step_, ship, -1, mover.lookout.reef, contact, length(velocity), impact_damage(velocity)});
  }

  /// The moving ships that touch another. A pair meets once a turn, since both then stop.
  SmallSet colliding() {
    SmallSet found;
    for (int one = 0; one < std::ssize(movers_); ++one) {
      for (int other = one + 1; other < std::ssize(movers_); ++other) {
        const Hull& first = movers_[one].hull;
        const Hull& second = movers_[other].hull;
        if (abs(first.centre.x - second.centre.x) > first.reach + second.reach) continue;
        const SmallSet pair = (SmallSet::only(one) | SmallSet::only(other)) & moving_;
        if (pair.empty() || !touch(first, second)) continue;
        found = found | pair;
        const Vec2 closing = movers_[one].velocity - movers_[other].velocity;
        impacts.push_back({sub_step_, one, other, nullptr, (first.centre + second.centre) / 2, length(closing),
                           impact_damage(closing)});
      }
    }
    return found;
  }

  void stop(SmallSet ships) {
    moving_ = moving_ - ships;
    for (const int ship : ships) {
      movers_[ship].hull = waters_.hull.at(movers_[ship].voyage.pose);
      movers_[ship].velocity = {};
    }
  }

  const Waters& waters_;
  std::vector<Mover> movers_;
  SmallSet moving_;
  int sub_step_ = 0;
};

}  // namespace

std::int64_t impact_damage(Vec2 velocity) {
  // Rounded sines must not cost a point where the exact figure is whole.
  return (dot(velocity, velocity) + Wide::product(Fixed::ratio(1, 10'000), Fixed(1))).floor() / 20;
}

std::vector<Impact> sail_turn(const Waters& waters, std::span<Voyage> voyages) {
  Fleet fleet(waters, voyages);
  fleet.sail();
  return std::move(fleet.impacts);
}

}  // namespace ludo::regatta
