// bot:best in a race: a beam search over the next few turns, judged by the time that the route still takes.

#include <algorithm>

#include "core/games/regatta/seamanship.h"

namespace ludo::regatta {
namespace {

constexpr int kRaceDepth = 5;
constexpr std::size_t kWideBeam = 16;  // Near a checkpoint, where single turns are won and lost.
constexpr std::size_t kNarrowBeam = 4;
constexpr std::size_t kRankingWidening = 4;  // Of both, when several orders are asked for.
constexpr int kChords = 3;                   // A turn's arc, when looking ahead.
constexpr int kWatchEveryTurns = 16;
constexpr std::size_t kRivalGuesses = 8;
constexpr Fixed kWreckPenalty{12};
constexpr Fixed kGroundingPenalty{3};
constexpr std::int64_t kRaceWorkMax = 5'000'000;

struct Prospect {
  Vec2 point;
  Fixed orientation;
  int leg = 0;
  Route::Estimate rest;
  Fixed penalty;  // In turns, for the risks of its first manoeuvre.
  int manoeuvre = 0;

  Fixed cost() const { return rest.turns + penalty; }
};

struct RivalPath {
  Path path;
  Fixed weight;
};

class Racer {
 public:
  explicit Racer(const View& view)
      : view_(view),
        course_(*view.course),
        oars_(course_.ship.count(Equipment::Kind::oar)),
        chart_(view),
        route_(chart_, view.own().position.point(), std::span(course_.checkpoints).subspan(view.own().checkpoints)) {
    for (const bool slow_too : {false, true}) {
      std::vector<Drive>& drives = drives_[slow_too ? 1 : 0];
      for (const Heading& heading : usual_headings(course_.ship, slow_too)) {
        const Drive drive = drive_for(heading);
        const auto same = [&](const Drive& known) {
          return known.oar_speed == drive.oar_speed && known.rotation == drive.rotation;
        };
        if (std::ranges::none_of(drives, same)) drives.push_back(drive);
      }
    }
    for (const ShipView& ship : view.ships) {
      if (&ship == &view.own() || !ship.in_sight || !ship.at_sea) continue;
      if (rough_length(ship.position.point() - view.own().position.point()) > chart_.top_speed() * 2) continue;
      rivals_.push_back(&ship);
      guess_paths(ship);
    }
  }

  std::vector<Order> rank_orders(Dice& dice, std::size_t count) {
    const Pose& pose = view_.own().position;
    Prospect here{pose.point(), pose.orientation};
    here.rest = route_.survey(0, here.point, direction(pose.orientation));
    std::vector<Heading> headings = aimed_headings(here);
    std::ranges::copy(usual_headings(course_.ship, true), std::back_inserter(headings));
    std::vector<Manoeuvre> manoeuvres = try_headings(view_, headings, {}, view_.turn % kWatchEveryTurns == 0);

    std::vector<Prospect> beam;
    beam.reserve(manoeuvres.size());
    for (const Manoeuvre& manoeuvre : manoeuvres) {
      const Pose& end = manoeuvre.outcome.track.back();
      Prospect first{end.point(), end.orientation,          0,
                     here.rest,   risks(manoeuvre.outcome), static_cast<int>(beam.size())};
      // Two ships that block each other must not try the same way out for ever.
      if (stood_still(view_.own())) first.penalty += Fixed::ratio(dice.draw(400), 100);
      if (!appraise(first, manoeuvre.outcome.takes_checkpoint)) {
        first.rest = route_.survey(first.leg, first.point, direction(first.orientation));
      }
      beam.push_back(first);
    }

    // The longer that a manoeuvre stays in the beam, the better it ranks.
    std::vector<Prospect> ranking = beam;
    narrow(ranking, count);
    const std::size_t widening = count > 1 ? kRankingWidening : 1;
    const bool closing = is_near_goal(here, kRaceDepth);
    for (int depth = 1;; ++depth) {
      narrow(beam, (closing ? kWideBeam : kNarrowBeam) * widening);
      ranking.insert(ranking.begin(), beam.begin(), beam.end());
      if (depth == kRaceDepth || beam.front().leg == route_.legs() || chart_.work() > kRaceWorkMax) break;
      std::vector<Prospect> next;
      for (const Prospect& prospect : beam) expand(prospect, next);
      if (next.empty()) break;
      beam = std::move(next);
    }
    std::vector<int> places;
    places.reserve(ranking.size());
    for (const Prospect& prospect : ranking) places.push_back(prospect.manoeuvre);
    return orders_of(manoeuvres, places, count);
  }

 private:
  Drive drive_for(const Heading& heading) const {
    const Helm helm = steer(course_.ship, heading.oar_speed, heading.rotation);
    return oar_drive(oars_, helm.port_oars, helm.starboard_oars, helm.rudder);
  }

  bool is_near_goal(const Prospect& prospect, int turns) const {
    return route_.goal(prospect.leg).box_gap(prospect.point) < chart_.top_speed() * turns;
  }

  /// To end the turn facing the mark, or on the line to it; and to stop on a mark that is near.
  std::vector<Heading> aimed_headings(const Prospect& from) const {
    const Vec2 way = route_.place(from.rest.mark) - from.point;
    const Fixed turn = shortest_turn(bearing(way) - from.orientation);
    std::vector<Heading> headings{{Fixed(kFullOarSpeed), turn}, {Fixed(kFullOarSpeed), turn * 2}};
    if (rough_length(way) < Fixed(kFullOarSpeed)) headings.push_back({rough_length(way), turn * 2});
    return headings;
  }

  /// A rival may hold its course, or take any turn that does well on this ship's own route.
  void guess_paths(const ShipView& rival) {
    const Heading last = last_heading(rival, Fixed(kFullOarSpeed));
    rival_paths_.push_back({reckon(rival.position, {last.oar_speed, Fixed()}), Fixed(1) / 2});
    Prospect there{rival.position.point(), rival.position.orientation, rival.checkpoints - view_.own().checkpoints};
    if (rival.outcome != ShipStatus::playing || there.leg >= route_.legs()) return;
    there.leg = std::max(there.leg, 0);
    there.rest = route_.survey(there.leg, there.point, direction(there.orientation));
    std::vector<Prospect> options;
    expand(there, options);
    narrow(options, kRivalGuesses);
    // The later seat takes more care, so that two ships do not dodge into each other.
    const Fixed care = &rival < &view_.own() ? Fixed(1) : Fixed(1) / 3;
    for (const Prospect& option : options) {
      const Fixed likelihood = Fixed(1) - (option.cost() - options.front().cost());
      if (likelihood <= Fixed()) break;
      Path path = reckon(rival.position, {Fixed(kFullOarSpeed), option.orientation - there.orientation});
      const Vec2 miss = option.point - path.back();
      for (int i = 1; i < std::ssize(path); ++i)
        path[i] = path[i] + miss * Fixed(i) / static_cast<int>(path.size() - 1);
      rival_paths_.push_back({path, likelihood * care});
    }
  }

  Fixed risks(const Forecast& outcome) const {
    const int life = view_.own().life;
    const Path path = path_of(outcome.track);
    Fixed penalty;
    for (const RivalPath& rival : rival_paths_) {
      const NearMiss miss = near_miss(course_, path, rival.path);
      if (miss.risk == Fixed()) continue;
      penalty =
          std::max(penalty, miss.risk * rival.weight * (Fixed(1) + kWreckPenalty * std::min(miss.damage, life) / life));
    }
    for (const ShipView* rival : rivals_) {
      if (stood_still(*rival) && runs_into(course_, outcome.track, rival->position)) penalty += kWreckPenalty;
    }
    if (outcome.grounded) penalty += kGroundingPenalty + Fixed::ratio(outcome.grounded->damage, life) * 100'000;
    return penalty;
  }

  /// Sets what is left of the route, unless the prospect has lost sight of it.
  bool appraise(Prospect& prospect, bool takes_goal) const {
    if (takes_goal && ++prospect.leg == route_.legs()) {
      prospect.rest = {};
      return true;
    }
    const int mark = takes_goal ? route_.first_mark(prospect.leg) : prospect.rest.mark;
    const Vec2 ahead = direction(prospect.orientation);
    std::optional<Route::Estimate> rest = route_.follow(prospect.leg, prospect.point, ahead, mark);
    if (!rest && takes_goal) rest = route_.survey(prospect.leg, prospect.point, ahead);
    if (rest) prospect.rest = *rest;
    return rest.has_value();
  }

  /// A rough turn, with the sails set whenever they help.
  void look_ahead(Prospect prospect, const Drive& drive, std::vector<Prospect>& next) const {
    const Fixed bend = drive.rotation / kChords;
    const Fixed chord_share = (Fixed(1) - bend * bend / 24) / kChords;
    const bool sails = dot(chart_.sail_force(), direction(prospect.orientation + drive.rotation / 2)) > Wide();
    for (int chord = 0; chord < kChords; ++chord) {
      const Vec2 ahead = direction(prospect.orientation + bend / 2);
      const Fixed speed = drive.oar_speed + (sails ? dot(chart_.sail_force(), ahead).narrow() : Fixed());
      const Vec2 rowed = ahead * (speed * chord_share);
      const Vec2 end = prospect.point + rowed + chart_.flow_at(prospect.point + rowed / 2) / kChords;
      if (!chart_.clear(prospect.point, end)) return;
      prospect.point = end;
      prospect.orientation += bend;
    }
    const Fixed hull = std::min(course_.hull.half.x, course_.hull.half.y);
    if (appraise(prospect, route_.goal(prospect.leg).within(prospect.point, hull))) next.push_back(prospect);
  }

  void expand(const Prospect& prospect, std::vector<Prospect>& next) const {
    if (prospect.leg == route_.legs()) {
      next.push_back(prospect);
      next.back().penalty -= Fixed(1);
      return;
    }
    for (const Heading& heading : aimed_headings(prospect)) look_ahead(prospect, drive_for(heading), next);
    for (const Drive& drive : drives_[is_near_goal(prospect, 1) ? 1 : 0]) look_ahead(prospect, drive, next);
  }

  /// Keeps the best few, and only one of those that are much alike.
  static void narrow(std::vector<Prospect>& beam, std::size_t width) {
    std::vector<std::pair<Fixed, std::size_t>> order;
    order.reserve(beam.size());
    for (const Prospect& prospect : beam) order.emplace_back(prospect.cost(), order.size());
    std::ranges::sort(order);
    std::vector<Prospect> kept;
    for (std::size_t i = 0; i < order.size() && kept.size() < width; ++i) {
      const Prospect& prospect = beam[order[i].second];
      const auto alike = [&](const Prospect& other) {
        const Vec2 gap = other.point - prospect.point;
        return other.leg == prospect.leg && abs(gap.x) + abs(gap.y) < Fixed(12) &&
               abs(other.orientation - prospect.orientation) < kPi / 24;
      };
      if (std::ranges::none_of(kept, alike)) kept.push_back(prospect);
    }
    beam = std::move(kept);
  }

  const View& view_;
  const Course& course_;
  int oars_;
  SeaChart chart_;
  Route route_;
  std::array<std::vector<Drive>, 2> drives_;  // At full speed, and at any.
  std::vector<const ShipView*> rivals_;       // Those near enough to meet this turn.
  std::vector<RivalPath> rival_paths_;
};

}  // namespace

std::vector<Order> race_orders(const View& view, Dice& dice, std::size_t count) {
  return Racer(view).rank_orders(dice, count);
}

}  // namespace ludo::regatta
