#include "core/search/hints.h"

#include "core/games/regatta/seamanship.h"

namespace ludo::regatta {
namespace {

using Merits = std::array<std::optional<std::int64_t>, kShipsMax + 1>;

Effort effort(const View& /*view*/) {
  return {.work = K(W, 60), .turns = K(T, 1), .margin = K(M, 0), .breadth = K(B, 8), .lapses = K(L, 30), .slip = K(S, 8)};
}

std::vector<Order> candidates(const View& view, Dice& dice) {
  return best_orders(view, dice, 24);
}

/// Cannons fire before ships move, so the shots that are lined up count as fired.
Chances battle_chances(const Course& course, const State& state) {
  Merits merits;
  const SeatSet seats = SeatSet::first(static_cast<int>(state.ships.size()));
  for (const Seat seat : seats) {
    if (state.ships[seat].outcome == ShipStatus::playing) merits[seat] = state.ships[seat].life;
  }
  for (const Seat seat : seats) {
    const Ship& ship = state.ships[seat];
    for (int cannon = 0; merits[seat] && cannon < std::ssize(ship.deck.gear); ++cannon) {
      if (course.ship.equipment[cannon].type != Equipment::Kind::cannon || !ship.deck.gear[cannon].ready) continue;
      const Fired shot = cannon_shot(course.ship, ship.deck, ship.position, seat, cannon);
      for (const Seat target : seats - SeatSet::only(seat)) {
        const Pose& place = state.ships[target].position;
        if (merits[target] && course.hull.at(place).crossed_by(shot.from, shot.to)) {
          *merits[target] -= cannon_damage(shot.from, place.point());
        }
      }
    }
  }
  return share_by_merit(merits, 1 + course.ship.life / K(DD, 4));
}

/// In hundredths of a turn.
std::int64_t time_to_finish(const View& view) {
  const ShipView& ship = view.own();
  const std::span<const Feature> goals = std::span(view.course->checkpoints).subspan(ship.checkpoints);
  const SeaChart chart(view);
  const Route route(chart, ship.position.point(), goals);
  Fixed turns = route.survey(0, ship.position.point(), direction(ship.position.orientation)).turns;
  for (std::size_t leg = Route::kLegsMax; leg < goals.size(); ++leg) {
    turns += chart.passage(goals[leg - 1].outline.centre, goals[leg].outline.centre) + Fixed::ratio(3, 2);
  }
  return (std::min(turns, Fixed(10'000)) * 100).round() - 100;
}

/// The turn limit races too.
Chances race_chances(const Setup& setup, const State& state) {
  const Course& course = *setup.course;
  Merits merits;
  std::int64_t least = 100 * course.turns;
  for (const Seat seat : SeatSet::first(static_cast<int>(state.ships.size()))) {
    const Ship& ship = state.ships[seat];
    if (ship.outcome == ShipStatus::finished) {
      merits[seat] = -100 * (ship.last_turn + 1);
      least = 0;
    }
    if (ship.outcome != ShipStatus::playing) continue;
    const std::int64_t time = time_to_finish(Regatta::view(setup, state, Viewpoint::of(seat)));
    least = std::min(least, time);
    merits[seat] = -100 * state.turn - time - K(HURT, 300) * (course.ship.life - ship.life) / course.ship.life;
  }
  merits.back() = -100 * course.turns;
  return share_by_merit(merits, state.ships.size() == 1 ? 20 * course.turns : K(D, 50) + least / K(DD, 12));
}

Chances chances(const Setup& setup, const State& state) {
  return setup.course->mode == Mode::battle ? battle_chances(*setup.course, state) : race_chances(setup, state);
}

}  // namespace

Hints<Regatta> Regatta::hints() {
  return {.effort = effort, .candidates = candidates, .chances = chances};
}

}  // namespace ludo::regatta
