#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

constexpr Fixed kWindVeerMax = kPi / 36;
constexpr int kGustPercentMax = 5;

void chart_surroundings(const Setup& setup, Ship& ship) {
  for (const Feature* feature : setup.sea) {
    std::uint8_t& charted = ship.charted[feature->id];
    if (charted == 0 && feature->outline.within(ship.position.point(), ship.sight())) charted = 1;
  }
}

/// One turn, phase by phase.
class Turn {
 public:
  Turn(const Setup& setup, State& state, Dice& dice, Events<Event>& events)
      : setup_(setup), course_(*setup.course), state_(state), dice_(dice), events_(events) {}

  void give_order(Seat seat, const Order& order) {
    Ship& ship = state_.ships[seat];
    if (order.quit != ShipStatus::playing) {
      ship.at_sea = order.quit != ShipStatus::resigned;
      end(seat, order.quit);
      return;
    }
    std::vector<Deed> deeds;
    work_[seat] = work_deck(course_.ship, ship.deck, order.actions,
                            {course_.repeat_moves, &dice_, events_.wanted() ? &deeds : nullptr});
    ship.watching = work_[seat].watch;
    for (const Deed& deed : deeds) events_.add(Acted{seat, deed});
  }

  /// All shots fall together, so each gunner is credited as though he had fired alone.
  void fire_cannons() {
    std::array<int, kShipsMax> lost{};
    for (const Seat seat : at_sea()) {
      Ship& ship = state_.ships[seat];
      std::array<int, kShipsMax> dealt{};
      for (const int cannon : work_[seat].fired) {
        const Fired shot = cannon_shot(course_.ship, ship.deck, ship.position, seat, cannon);
        events_.add(shot);
        for (const Seat target : at_sea() - SeatSet::only(seat)) {
          const Ship& victim = state_.ships[target];
          if (!course_.hull.at(victim.position).crossed_by(shot.from, shot.to)) continue;
          const int damage = std::min(cannon_damage(shot.from, victim.position.point()), victim.life - dealt[target]);
          dealt[target] += damage;
          lost[target] += damage;
          ship.damage_dealt += damage;
          events_.add(Hit{target, seat, victim.position.point(), damage});
        }
      }
    }
    for (const Seat seat : at_sea()) state_.ships[seat].life = std::max(state_.ships[seat].life - lost[seat], 0);
  }

  void move_ships() {
    std::array<Voyage, kShipsMax> voyages;
    std::array<Sailed, kShipsMax> reports;
    std::size_t count = 0;
    for (const Seat seat : at_sea()) {
      Ship& ship = state_.ships[seat];
      const Work& work = work_[seat];
      if (ship.wake.size() == kWakeTurns) ship.wake.erase(ship.wake.begin());
      ship.wake.push_back(ship.position);
      reports[count] = {seat, 0, {}, work.drive, work.port_oars, work.starboard_oars, work.rudder};
      voyages[count] = {ship.position, work.drive, ship.outcome != ShipStatus::playing || ship.life == 0,
                        events_.wanted() ? &reports[count].track : nullptr};
      ++count;
    }
    const std::vector<Impact> impacts =
        sail_turn({setup_.sea, state_.wind, course_.hull, course_.reef_angle}, std::span(voyages).first(count));
    for (std::size_t i = 0; i < count; ++i) {
      state_.ships[reports[i].seat].position = voyages[i].pose;
      events_.add(reports[i]);
    }
    for (const Impact& impact : impacts) {
      if (impact.reef != nullptr) {
        run_aground(reports[impact.voyage].seat, impact);
      } else {
        collide(reports[impact.voyage].seat, reports[impact.other].seat, impact);
      }
    }
  }

  void settle() {
    for (const Seat seat : at_sea()) {
      Ship& ship = state_.ships[seat];
      if (ship.life == 0) {
        ship.at_sea = false;
        end(seat, ShipStatus::destroyed);
      } else if (ship.outcome == ShipStatus::playing) {
        chart_surroundings(setup_, ship);
        if (course_.mode == Mode::regatta) take_checkpoint(seat);
      }
    }
    const SeatSet playing = Regatta::to_play(setup_, state_);
    const bool battle = course_.mode == Mode::battle;
    if (state_.turn + 1 >= course_.turns || playing.size() <= (battle ? 1 : 0)) {
      for (const Seat seat : playing) end(seat, battle ? ShipStatus::survived : ShipStatus::not_finished);
      announce_winners();
    }
    if (course_.shifting_wind) shift_wind();
    ++state_.turn;
  }

 private:
  SeatSet at_sea() const {
    SeatSet seats;
    for (int seat = 0; seat < std::ssize(state_.ships); ++seat) {
      if (state_.ships[seat].at_sea) seats.insert(seat);
    }
    return seats;
  }

  void end(Seat seat, ShipStatus outcome) {
    events_.add(Ended{seat, outcome, outcome == ShipStatus::finished ? course_.turns - state_.turn : 0});
    Ship& ship = state_.ships[seat];
    if (ship.outcome != ShipStatus::playing) return;
    ship.outcome = outcome;
    ship.last_turn = state_.turn;
  }

  void run_aground(Seat seat, const Impact& impact) {
    Ship& ship = state_.ships[seat];
    const auto damage = static_cast<int>(std::min<std::int64_t>(impact.damage, ship.life));
    ship.life -= damage;
    events_.add(Grounded{seat, impact.reef->id, impact.sub_step, impact.contact, impact.speed, damage});
  }

  void collide(Seat one, Seat other, const Impact& impact) {
    const int weaker = std::min(state_.ships[one].life, state_.ships[other].life);
    const auto damage = static_cast<int>(std::min<std::int64_t>(impact.damage, weaker));
    for (const Seat seat : {one, other}) {
      state_.ships[seat].life -= damage;
      state_.ships[seat].damage_dealt += damage;
    }
    events_.add(Collided{one, other, impact.sub_step, impact.contact, impact.speed, damage});
  }

  void take_checkpoint(Seat seat) {
    Ship& ship = state_.ships[seat];
    if (!course_.takes_checkpoint(ship.checkpoints, ship.position)) return;
    events_.add(TookCheckpoint{seat, ship.checkpoints});
    if (++ship.checkpoints < std::ssize(course_.checkpoints)) return;
    ship.at_sea = false;
    end(seat, ShipStatus::finished);
  }

  void announce_winners() {
    if (!events_.wanted()) return;
    const std::vector<Standing> standings = Regatta::standings(setup_, state_);
    for (std::size_t seat = 0; seat < standings.size(); ++seat) {
      const ShipStatus outcome = state_.ships[seat].outcome;
      const bool earned = outcome == ShipStatus::finished || outcome == ShipStatus::survived;
      if (earned && standings[seat].rank == 1) events_.add(Won{static_cast<Seat>(seat)});
    }
  }

  /// From -1 to 1.
  Fixed draw_share() { return Fixed::ratio(dice_.draw(2001) - 1000, 1000); }

  void shift_wind() {
    const Fixed usual = setup_.wind.strength;
    Wind& wind = state_.wind;
    wind.orientation = (wind.orientation + kWindVeerMax * draw_share()) % kTwoPi;
    wind.strength = std::clamp(wind.strength + usual * kGustPercentMax / 100 * draw_share(), usual / 2, usual * 3 / 2);
  }

  const Setup& setup_;
  const Course& course_;
  State& state_;
  Dice& dice_;
  Events<Event>& events_;
  std::array<Work, kShipsMax> work_;
};

}  // namespace

int cannon_damage(Vec2 from, Vec2 target) {
  return static_cast<int>(std::max<std::int64_t>((kCannonRange - length(target - from)).floor(), 0));
}

Fired cannon_shot(const ShipDesign& design, const Deck& deck, const Pose& position, Seat seat, int cannon) {
  const Fixed aim = cannon_bearing(design.equipment[cannon], deck.gear[cannon].angle, position.orientation);
  return {seat, cannon, position.point(), position.point() + direction(aim) * kCannonRange};
}

State Regatta::start(const Setup& setup, Dice& /*dice*/) {
  State state{.wind = setup.wind};
  for (const Pose& start : setup.starts) {
    state.ships.push_back({.position = start,
                           .life = setup.course->ship.life,
                           .deck = starting_deck(setup.course->ship, static_cast<int>(state.ships.size())),
                           .charted = std::vector<std::uint8_t>(setup.sea.size())});
    chart_surroundings(setup, state.ships.back());
  }
  return state;
}

SeatSet Regatta::to_play(const Setup& /*setup*/, const State& state) {
  SeatSet seats;
  for (int seat = 0; seat < std::ssize(state.ships); ++seat) {
    if (state.ships[seat].outcome == ShipStatus::playing) seats.insert(seat);
  }
  return seats;
}

Result<void> Regatta::check(const Setup& /*setup*/, const State& /*state*/, Seat /*seat*/, const Order& order) {
  if (order.quit != ShipStatus::playing && (order.quit < ShipStatus::resigned || !order.actions.empty())) {
    return Error("an order either gives actions or gives up");
  }
  if (order.actions.size() > kActionsMax) return Error("an order may hold at most %1 actions", kActionsMax);
  for (const Action& action : order.actions) {
    if (action.angle < Fixed(-kAngleMax) || action.angle > Fixed(kAngleMax)) {
      return Error("an angle is in radians, and at most %1 either way", kAngleMax);
    }
  }
  return {};
}

void Regatta::advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                      Events<Event>& events) {
  Turn turn(setup, state, dice, events);
  for (const Given<Order>& given : orders) turn.give_order(given.seat, given.order);
  turn.fire_cannons();
  turn.move_ships();
  turn.settle();
}

Order Regatta::fault_order(Fault fault) {
  constexpr std::array kOutcomes{ShipStatus::never_started, ShipStatus::crashed, ShipStatus::out_of_time,
                                 ShipStatus::bad_reply};
  return {.quit = kOutcomes.at(static_cast<std::size_t>(fault))};
}

}  // namespace ludo::regatta
