#include "core/search/hints.h"

#include <algorithm>

#include "core/games/regatta/seamanship.h"

namespace ludo::regatta {
namespace {

constexpr int kCandidates = 8;
// A race is timed in hundredths of a turn.
constexpr std::int64_t kTurn = 100;
constexpr std::int64_t kWholeLifeTime = 3 * kTurn;  // What a ship's life is worth, for the risks still to come.

/// A place for each ship, and one for the turn limit, which races too.
using Merits = std::array<std::optional<std::int64_t>, kShipsMax + 1>;

Effort effort(const View& view) {
  if (view.course->mode == Mode::battle) {
    return {.work = 100, .weight = 150, .turns = 1, .breadth = kCandidates, .notable = 500, .lapses = 70};
  }
  // A race has little chance in it, so each order is played out once.
  const auto ships = static_cast<int>(view.ships.size());
  const int turns = ships > 2 ? 2 : 3;
  Effort race{.work = 3 * turns * ships,
              .weight = 1500,
              .turns = turns,
              .breadth = 3,
              .margin = 500,
              .notable = 800,
              .lapses = 50,
              .trusts_ranking = true};
  if (ships > 1) return race;
  // Alone, there is nobody to outwit, and playouts lose a turn on bot:best as often as they win one.
  race.breadth = 1;
  race.weight *= 2;  // Small mistakes count here, and a review has more of them to confirm.
  race.trusts_ranking = false;
  race.notable = std::max(1, kSure / 3 / view.course->turns);
  return race;
}

std::vector<Order> candidates(const View& view, Dice& dice) {
  return best_orders(view, dice, kCandidates);
}

/// A beginner steers the right way, but has only half the rowers at work, and forgets the sails and the guns.
Order impulse(const View& view, Dice& dice) {
  const Order best = std::move(best_orders(view, dice, 1).front());
  const Forecast planned = forecast(view, best);
  const Work& work = planned.work;
  const int resting = (std::min(work.port_oars, work.starboard_oars) + dice.draw(2)) / 2;
  const Order lazy = crew_order(view, {.port_oars = work.port_oars - resting,
                                       .starboard_oars = work.starboard_oars - resting,
                                       .rudder = work.rudder,
                                       .watch = work.watch});
  return forecast(view, lazy).grounded ? best : lazy;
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
  return share_by_merit(merits, 1 + course.ship.life / 4);
}

/// By the sea that the ship has charted.
std::int64_t time_to_finish(const View& view) {
  const ShipView& ship = view.own();
  const std::span<const Feature> goals = std::span(view.course->checkpoints).subspan(ship.checkpoints);
  const SeaChart chart(view);
  const Route route(chart, ship.position.point(), goals);
  Fixed turns = route.survey(0, ship.position.point(), direction(ship.position.orientation)).turns;
  for (std::size_t leg = Route::kLegsMax; leg < goals.size(); ++leg) {
    turns += chart.passage(goals[leg - 1].outline.centre, goals[leg].outline.centre) + Route::kGoalTurns;
  }
  const int life = view.course->ship.life;
  // There is no coming about at the last goal.
  return (std::min(turns - Fixed(1), Fixed(10'000)) * kTurn).round() + kWholeLifeTime * (life - ship.life) / life;
}

/// Even when the way takes all the turns that are left, and better with each turn to spare.
Chances lone_chances(const View& view) {
  const std::int64_t load = kSure * time_to_finish(view) / (kTurn * (view.course->turns - view.turn));
  return {static_cast<int>(std::clamp<std::int64_t>(std::min(kSure - load / 2, kSure * 5 / 2 - 2 * load), 0, kSure))};
}

Chances race_chances(const Setup& setup, const State& state) {
  if (state.ships.size() == 1) return lone_chances(Regatta::view(setup, state, Viewpoint::of(0)));
  Merits merits;
  merits.back() = -kTurn * setup.course->turns;
  std::int64_t soonest = kTurn * setup.course->turns;
  for (const Seat seat : SeatSet::first(static_cast<int>(state.ships.size()))) {
    const Ship& ship = state.ships[seat];
    if (ship.outcome == ShipStatus::finished) {
      merits[seat] = -kTurn * (ship.last_turn + 1);
      soonest = 0;
    } else if (ship.outcome == ShipStatus::playing) {
      const std::int64_t time = time_to_finish(Regatta::view(setup, state, Viewpoint::of(seat)));
      merits[seat] = -kTurn * state.turn - time;
      soonest = std::min(soonest, time);
    }
  }
  return share_by_merit(merits, soonest == 0 ? kTurn / 10 : kTurn / 2 + soonest / 12);
}

Chances chances(const Setup& setup, const State& state) {
  return setup.course->mode == Mode::battle ? battle_chances(*setup.course, state) : race_chances(setup, state);
}

}  // namespace

Hints<Regatta> Regatta::hints() {
  return {.effort = effort, .candidates = candidates, .impulse = impulse, .chances = chances};
}

}  // namespace ludo::regatta
