// bot:best in a battle. Cannons fire before ships move, so a shot is never a guess: the skill lies in ending the turn
// with a loaded cannon on the enemy. It spreads each side's cannons in a fan, and steers to lay the fan across the
// places where the enemy may be.

#include <algorithm>
#include <numeric>

#include "core/games/regatta/seamanship.h"

namespace ludo::regatta {
namespace {

constexpr int kEnemyGuesses = 12;
constexpr int kExtraHeadings = 16;
constexpr Fixed kFanSwing = Fixed::ratio(1, 2);
constexpr Fixed kGuessBlur{12};
constexpr Fixed kFightingRange{110};
constexpr Fixed kExposure{10000};  // Over the distance: what lying on the enemy's beam is feared to cost.
constexpr int kDamagePerTurnAway = 40;
constexpr int kPatrolTurns = 16;

const ShipView* nearest_enemy(const View& view) {
  const auto key = [&](const ShipView& ship) {
    return std::pair(ship.outcome != ShipStatus::playing,
                     rough_length(ship.position.point() - view.own().position.point()));
  };
  const ShipView* nearest = nullptr;
  for (const ShipView& ship : view.ships) {
    if (&ship == &view.own() || !ship.in_sight || !ship.at_sea) continue;
    if (nearest == nullptr || key(ship) < key(*nearest)) nearest = &ship;
  }
  return nearest;
}

/// With nobody in sight: the middle of the known sea, and ever wider sweeps round it.
Vec2 patrol_point(const View& view) {
  Vec2 middle;
  for (const Charted& charted : view.sea)
    middle = middle + charted.feature->position.point() / static_cast<int>(view.sea.size());
  const int sweep = view.turn / kPatrolTurns;
  return middle + direction(kTwoPi * sweep * 3 / 8) * Fixed(sweep % 8 * 400);
}

std::vector<GunOrder> gun_orders(const View& view) {
  const ShipDesign& design = view.course->ship;
  std::vector<GunOrder> orders;
  std::array<int, 2> placed{};
  for (int cannon = 0; cannon < std::ssize(design.equipment); ++cannon) {
    const Equipment& item = design.equipment[cannon];
    if (item.type != Equipment::Kind::cannon) continue;
    const int side = design.count(item.type, item.to_port());
    const Fixed slot = kFanSwing * (2 * placed[item.to_port() ? 1 : 0]++ + 1 - side) / side;
    const Gear& gear = view.own().deck->gear[cannon];
    if (!gear.ready) {
      orders.push_back({cannon, Action::Kind::reload});
    } else if (!cannon_hits(view, cannon).empty()) {
      orders.push_back({cannon, Action::Kind::fire});
    } else if (abs(gear.angle - slot) > kAimErrorMax) {
      orders.push_back({cannon, Action::Kind::aim, slot});
    }
  }
  return orders;
}

class Duel {
 public:
  Duel(const View& view, const ShipView& enemy, Dice& dice) : view_(view), course_(*view.course), enemy_(enemy) {
    const bool idle =
        enemy.outcome != ShipStatus::playing || (stood_still(enemy) && enemy.wake.front() == enemy.position);
    const Heading last = last_heading(enemy, Fixed(kFullOarSpeed) / 2);
    blur_ = idle ? Fixed() : kGuessBlur;
    for (int i = 0; i < (idle ? 1 : kEnemyGuesses); ++i) {
      const Fixed speed = std::max(last.oar_speed + Fixed(dice.draw(81) - 40), Fixed());
      const Fixed rotation = kSwingMax * (dice.draw(201) - 100) / 100;
      guesses_.push_back(idle ? Heading() : Heading{speed, rotation});
      paths_.push_back(reckon(enemy.position, guesses_.back()));
      places_.push_back(paths_.back().back());
    }
  }

  Vec2 expected_place() const {
    Vec2 mean;
    for (const Vec2 place : places_) mean = mean + place / static_cast<int>(places_.size());
    return mean;
  }

  /// The damage that the next volley should do, less what may come back.
  Fixed worth(const Forecast& outcome) const {
    const Pose& end = outcome.track.back();
    if (rough_length(enemy_.position.point() - end.point()) > kCannonRange * 2) return {};
    Fixed total = volley(outcome.deck, end);
    Fixed ramming;
    const Path path = path_of(outcome.track);
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const Vec2 seen =
          in_frame(end.point() - places_[i], direction(enemy_.position.orientation + guesses_[i].rotation));
      if (abs(seen.y) > abs(seen.x)) total -= rough_ratio(kExposure, rough_length(seen) + Fixed(30));
      // A collision costs both ships the same, so only the weaker need fear it.
      const NearMiss miss = view_.own().life > enemy_.life ? NearMiss() : near_miss(course_, path, paths_[i]);
      ramming = std::max(ramming, miss.risk * std::min(miss.damage, view_.own().life));
    }
    return total / static_cast<int>(places_.size()) - ramming / 3;
  }

 private:
  Fixed volley(const Deck& deck, const Pose& from) const {
    const Fixed target =
        blur_ == Fixed() ? std::min(course_.hull.half.x, course_.hull.half.y) : course_.hull.reach * 3 / 4;
    const Fixed chance = target / (target + blur_);
    Fixed total;
    for (std::size_t cannon = 0; cannon < deck.gear.size(); ++cannon) {
      const Equipment& item = course_.ship.equipment[cannon];
      if (item.type != Equipment::Kind::cannon || !deck.gear[cannon].ready) continue;
      const Vec2 ray = direction(cannon_bearing(item, deck.gear[cannon].angle, from.orientation));
      for (const Vec2 place : places_) {
        const Vec2 local = in_frame(place - from.point(), ray);
        if (local.x > Fixed() && local.x < kCannonRange && abs(local.y) < target + blur_)
          total += (kCannonRange - local.x) * chance;
      }
    }
    return total;
  }

  const View& view_;
  const Course& course_;
  const ShipView& enemy_;
  std::vector<Heading> guesses_;
  std::vector<Path> paths_;
  std::vector<Vec2> places_;  // Where the paths end.
  Fixed blur_;
};

}  // namespace

std::vector<Order> battle_orders(const View& view, Dice& dice, std::size_t count) {
  const ShipDesign& design = view.course->ship;
  const ShipView* const enemy = nearest_enemy(view);
  std::optional<Duel> duel;
  if (enemy != nullptr) duel.emplace(view, *enemy, dice);
  const Vec2 target = duel ? duel->expected_place() : patrol_point(view);

  const SeaChart chart(view);
  const Feature goal({.position = {target.x, target.y}, .shape = {.radius = kFightingRange}}, 0);
  const Route route(chart, view.own().position.point(), {&goal, 1});
  const int mark = route.survey(0, view.own().position.point(), direction(view.own().position.orientation)).mark;

  std::vector<Heading> headings = usual_headings(design, true);
  for (int i = 0; i < kExtraHeadings; ++i) {
    const Fixed speed(dice.draw(kFullOarSpeed + 1));
    headings.push_back({speed, rotation_max(design) * (dice.draw(201) - 100) / 100});
  }
  const bool far = enemy == nullptr || rough_length(target - view.own().position.point()) > kSight / 2;
  std::vector<Manoeuvre> manoeuvres = try_headings(view, headings, gun_orders(view), far);

  const auto worth = [&](const Manoeuvre& manoeuvre) {
    const Forecast& outcome = manoeuvre.outcome;
    const Vec2 end = outcome.track.back().point();
    const Vec2 ahead = direction(outcome.track.back().orientation);
    Fixed value = duel ? duel->worth(outcome) : Fixed();
    if (outcome.grounded) value -= Fixed(outcome.grounded->damage * 2 + kDamagePerTurnAway * 3);
    // The ship must be able to go on from there.
    if (!chart.clear(end, end + ahead * Fixed(40))) value -= Fixed(kDamagePerTurnAway);
    if (goal.outline.contains(end)) return value;
    const std::optional<Route::Estimate> rest = route.follow(0, end, ahead, mark);
    return value - std::min((rest ? *rest : route.survey(0, end, ahead)).turns, Fixed(1'000'000)) * kDamagePerTurnAway;
  };
  std::vector<Fixed> values(manoeuvres.size());
  std::ranges::transform(manoeuvres, values.begin(), worth);
  std::vector<int> places(values.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater(), [&](int place) { return values[place]; });
  return orders_of(manoeuvres, places, count);
}

}  // namespace ludo::regatta
