// Which orders are allowed.

#include <algorithm>

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {
namespace {

Result<void> check_lineup(const Setup& setup, const Lineup& lineup) {
  if (is_allowed_lineup(setup, lineup)) return {};
  return setup.free_teams ? Error("a team cannot be five Medics") : Error("a team needs one of each class");
}

Result<void> check_gift(const Setup& setup, const State& state, Seat seat, const Order& order) {
  if (!is_captain(seat)) return Error("only a captain may hand a character over");
  if (!state.living(seat).contains(order.id)) return Error("%1 is not a living character of your team", order.id);
  if (order.seat >= setup.seats || team_of_seat(order.seat) != seat) {
    return Error("seat %1 is not in your team", order.seat);
  }
  if (state.given.contains(order.id)) return Error("character %1 was already handed over in this round", order.id);
  if (state.characters[order.id].seat == order.seat) {
    return Error("%1 already controls character %2", SeatName{order.seat}, order.id);
  }
  return {};
}

Result<void> check_move(const Map& map, const State& state, Cell to) {
  if (state.moved) return Error("this character has already moved in this turn");
  if (!map.contains(to)) return Error("(%1, %2) is off the map", to.x, to.y);
  if (!map.is_open(to)) return Error("(%1, %2) is an obstacle", to.x, to.y);
  if (occupant(state, to)) return Error("a character stands on (%1, %2)", to.x, to.y);
  if (!Reach(map, state, state.active_id()).contains(to)) {
    return Error("no free path of at most %1 steps leads to (%2, %3)", facts_of(state.active().role).move, to.x, to.y);
  }
  return {};
}

Result<void> check_action(const Map& map, const State& state, const Order& order) {
  if (state.acted) return Error("this character has already used its action in this turn");
  const Character& actor = state.active();
  if (actor.role == Class::medic) {
    if (order.kind != Order::Kind::heal) return Error("a Medic cannot attack");
    if (patients_of(state, state.active_id()).contains(order.id)) return {};
    return Error("a Medic heals another living, wounded ally at most %1 cells away", facts_of(actor.role).range);
  }
  if (order.kind == Order::Kind::heal) return Error("only a Medic can heal");
  if (actor.role != Class::sorcerer) {
    if (order.kind == Order::Kind::attack) return {};
    return Error("this character attacks straight ahead: say attack, with no cell");
  }
  if (order.kind != Order::Kind::fireball) return Error("a Sorcerer aims at a cell: say attack X Y");
  if (is_fireball_target(map, actor.cell, order.cell)) return {};
  return Error("a fireball needs an open cell from %1 to %2 cells away", kFireballRangeMin, facts_of(actor.role).range);
}

std::vector<Order> allowed_lineups(const Setup& setup) {
  std::vector<Order> orders;
  for (int code = 0; code < 1 << (2 * kTeamSize); ++code) {
    Lineup lineup{};
    for (int i = 0; i < kTeamSize; ++i) lineup[i] = kClasses[(code >> (2 * i)) & 3];
    if (is_allowed_lineup(setup, lineup)) orders.push_back(Order::compose(lineup));
  }
  return orders;
}

}  // namespace

bool is_allowed_lineup(const Setup& setup, const Lineup& lineup) {
  SmallSet present;
  for (const Class role : lineup) present.insert(static_cast<int>(role));
  return setup.free_teams ? present != SmallSet::only(static_cast<int>(Class::medic))
                          : present.size() == std::ssize(kClasses);
}

Result<void> Zelfa::check(const Setup& setup, const State& state, Seat seat, const Order& order) {
  if (order.kind == Order::Kind::resign) {
    if (is_captain(seat)) return {};
    return Error("only a captain may resign for the team");
  }
  if (state.phase == Phase::compose) {
    if (order.kind == Order::Kind::compose) return check_lineup(setup, order.lineup);
    return Error("compose your team first");
  }
  if (order.kind == Order::Kind::compose) return Error("the teams are already composed");
  if (order.kind == Order::Kind::end) return {};
  if (order.kind == Order::Kind::give) return check_gift(setup, state, seat, order);
  if (state.phase != Phase::turn) return Error("between rounds, a captain can only give, end or resign");
  if (order.kind == Order::Kind::move) return check_move(*setup.map, state, order.cell);
  if (order.kind != Order::Kind::rotate) return check_action(*setup.map, state, order);
  if (state.rotated) return Error("this character has already rotated in this turn");
  if (order.facing == state.active().facing) return Error("this character already faces that way");
  return {};
}

std::vector<Order> actions_of(const Map& map, const State& state) {
  std::vector<Order> orders;
  if (state.active().role == Class::medic) {
    for (const int ally : patients_of(state, state.active_id())) orders.push_back(Order::heal(ally));
  } else if (state.active().role == Class::sorcerer) {
    for (const Cell target : fireball_targets(map, state.active().cell)) orders.push_back(Order::fireball(target));
  } else {
    orders.push_back(Order::attack());
  }
  return orders;
}

std::vector<Order> gifts_of(const Setup& setup, const State& state, Seat seat) {
  std::vector<Order> orders;
  if (!is_captain(seat)) return orders;
  for (const int id : state.living(seat) - state.given) {
    for (int mate = seat; mate < setup.seats; mate += kTeams) {
      if (mate != state.characters[id].seat) orders.push_back(Order::give(id, mate));
    }
  }
  return orders;
}

std::vector<Order> Zelfa::legal_orders(const View& view) {
  const State& state = view.state;
  if (state.phase == Phase::compose) return allowed_lineups(view.setup);
  std::vector<Order> orders;
  if (state.phase == Phase::turn) {
    if (!state.acted) orders = actions_of(view.map(), state);
    if (!state.moved) {
      const Reach reach(view.map(), state, state.active_id());
      for (const Cell cell : std::span(reach.cells()).subspan(1)) orders.push_back(Order::move(cell));
    }
    for (const Facing facing : kFacings) {
      if (!state.rotated && facing != state.active().facing) orders.push_back(Order::rotate(facing));
    }
  }
  orders.emplace_back();
  if (view.seat) std::ranges::copy(gifts_of(view.setup, state, *view.seat), std::back_inserter(orders));
  return orders;
}

Order Zelfa::timeout_order(const View& view) {
  return view.state.phase == Phase::compose ? Order::compose(kUsualLineup) : Order();
}

}  // namespace ludo::zelfa
