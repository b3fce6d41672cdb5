#include "core/games/regatta/seamanship.h"

#include <algorithm>

namespace ludo::regatta {
namespace {

constexpr Fixed kRivalBerth{25};
constexpr int kPathLegs = std::tuple_size_v<Path> - 1;

/// Whether the wind, over the whole turn, would push the ship on.
bool wind_helps(const View& view, Fixed rotation) {
  return view.wind.strength > Fixed() &&
         cos(view.own().position.orientation + rotation / 2 - view.wind.orientation) > Fixed();
}

}  // namespace

std::vector<Heading> usual_headings(const ShipDesign& design, bool slow_too) {
  const Fixed full(kFullOarSpeed);
  const Fixed widest = rotation_max(design);
  const Fixed by_one_oar = kPi / std::max(design.count(Equipment::Kind::oar), 1);
  const Fixed swing = design.count(Equipment::Kind::rudder) > 0 ? kSwingMax : Fixed();
  std::vector<Heading> headings{{full, Fixed()}};
  const auto add = [&](Fixed speed, Fixed rotation) {
    if (rotation > Fixed()) headings.insert(headings.end(), {{speed, rotation}, {speed, -rotation}});
  };
  for (const Fixed rotation : {swing / 6, swing / 2, swing, by_one_oar}) add(full, rotation);
  for (int third = 1; third <= 3; ++third) add(full, swing + (widest - swing) * third / 3);
  if (!slow_too) return headings;
  for (const Fixed speed : {full * 2 / 3, full / 3, Fixed()}) {
    headings.push_back({speed, Fixed()});
    add(speed, swing > Fixed() ? swing : by_one_oar);
  }
  add(Fixed(), swing + by_one_oar * 2);
  return headings;
}

std::vector<Manoeuvre> try_headings(const View& view, std::span<const Heading> headings,
                                    const std::vector<GunOrder>& guns, bool must_watch) {
  const ShipDesign& design = view.course->ship;
  const int sails = design.count(Equipment::Kind::sail);
  const bool has_watch = design.count(Equipment::Kind::watch) > 0;
  std::vector<Manoeuvre> manoeuvres;
  std::vector<std::tuple<int, int, Fixed, int>> tried;
  const auto attempt = [&](const Heading& heading, int open) {
    const int busy = std::abs(open - view.own().open_sails) + (has_watch && must_watch ? 1 : 0);
    Helm helm = steer(design, heading.oar_speed, heading.rotation, busy);
    const std::tuple setting(helm.port_oars, helm.starboard_oars, helm.rudder, open);
    if (std::ranges::find(tried, setting) != tried.end()) return;
    tried.push_back(setting);
    helm.open_sails = open;
    helm.guns = guns;
    helm.watch =
        must_watch || helm.port_oars + helm.starboard_oars + (helm.rudder != Fixed() ? 1 : 0) + busy < design.crew;
    Order order = crew_order(view, helm);
    Forecast outcome = forecast(view, order);
    manoeuvres.push_back({std::move(order), std::move(outcome)});
  };
  for (const Heading& heading : headings) {
    const bool helps = wind_helps(view, heading.rotation);
    attempt(heading, helps ? sails : 0);
    // Sails can also hold a ship back, or back it off a reef.
    if (heading.oar_speed == Fixed() && view.wind.strength > Fixed()) attempt(heading, helps ? 0 : sails);
  }
  return manoeuvres;
}

std::vector<Order> orders_of(std::span<const Manoeuvre> manoeuvres, std::span<const int> places, std::size_t count) {
  std::vector<Order> orders;
  for (const int place : places) {
    if (orders.size() == count) break;
    const Manoeuvre& manoeuvre = manoeuvres[place];
    if (!orders.empty() && manoeuvre.outcome.grounded) continue;
    if (std::ranges::find(orders, manoeuvre.order) == orders.end()) orders.push_back(manoeuvre.order);
  }
  return orders;
}

Heading last_heading(const ShipView& ship, Fixed unknown_speed) {
  if (ship.outcome != ShipStatus::playing) return {};
  if (ship.wake.empty()) return {unknown_speed, Fixed()};
  const Pose& start = ship.wake.back();
  return {length(ship.position.point() - start.point()), shortest_turn(ship.position.orientation - start.orientation)};
}

Path path_of(std::span<const Pose> track) {
  Path path;
  for (std::size_t i = 0; i < path.size(); ++i)
    path[i] = track[std::min(i * kSubSteps / kPathLegs, track.size() - 1)].point();
  return path;
}

Path reckon(const Pose& from, const Heading& heading) {
  Path path{from.point()};
  for (int leg = 0; leg < kPathLegs; ++leg) {
    const Vec2 ahead = direction(from.orientation + heading.rotation * (2 * leg + 1) / (2 * kPathLegs));
    path[leg + 1] = path[leg] + ahead * (heading.oar_speed / kPathLegs);
  }
  return path;
}

NearMiss near_miss(const Course& course, const Path& own, const Path& rival) {
  const Fixed berth = course.hull.reach * 2 + kRivalBerth;
  NearMiss worst;
  for (int leg = 0; leg < kPathLegs; ++leg) {
    const Vec2 gap = rival[leg] - own[leg];
    const Vec2 change = rival[leg + 1] - own[leg + 1] - gap;
    // Drawing apart is no risk, however near the two ships start.
    if (dot(gap, change) >= Wide()) continue;
    const Fixed closing = rough_length(change);
    const Vec2 axis{rough_ratio(change.x, closing), rough_ratio(change.y, closing)};
    const Fixed nearest = rough_length(gap + axis * std::min(-dot(gap, axis).narrow(), closing));
    const Fixed risk = Fixed(1) - rough_ratio(nearest, berth);
    if (risk <= worst.risk) continue;
    worst = {risk, static_cast<int>(std::min<std::int64_t>(impact_damage({closing * kPathLegs, Fixed()}), kLifeMax))};
  }
  return worst;
}

bool runs_into(const Course& course, std::span<const Pose> track, const Pose& rival) {
  const Hull other = course.hull.at(rival);
  return std::ranges::any_of(track, [&](const Pose& pose) {
    return abs(pose.x - rival.x) + abs(pose.y - rival.y) < other.reach * 3 && touch(course.hull.at(pose), other);
  });
}

bool stood_still(const ShipView& ship) {
  return !ship.wake.empty() && ship.wake.back() == ship.position;
}

}  // namespace ludo::regatta
