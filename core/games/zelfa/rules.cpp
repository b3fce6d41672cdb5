// What the orders do.

#include <algorithm>

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {
namespace {

/// Who would win at the cap: more living characters, then more HP.
std::optional<std::uint8_t> leading_team(const State& state) {
  const auto strength = [&](int team) { return std::pair(state.living(team).size(), state.total_hp(team)); };
  if (strength(0) == strength(1)) return std::nullopt;
  return strength(0) > strength(1) ? 0 : 1;
}

bool can_fight(const State& state, int team) {
  const auto members = std::span(state.characters).subspan(static_cast<std::size_t>(team) * kTeamSize, kTeamSize);
  return std::ranges::any_of(members, [](const Character& one) { return one.hp > 0 && one.role != Class::medic; });
}

/// Carries out one step.
struct Referee {
  const Setup& setup;
  State& state;
  Dice& dice;
  Events<Event>& events;

  Event::Who who(int id) const { return {id, state.characters[id].role}; }
  Character& active() { return state.characters[state.active_id()]; }

  /// Reports something that the active character does.
  void report(Event event) {
    event.seat = active().seat;
    event.actor = who(state.active_id());
    events.add(std::move(event));
  }

  void finish(std::optional<std::uint8_t> winner) {
    state.phase = Phase::over;
    state.winner = winner;
    events.add(winner ? Event{.kind = Event::Kind::won, .seat = *winner} : Event{.kind = Event::Kind::drawn});
  }

  void begin_turn() {
    state.phase = Phase::turn;
    state.moved = state.rotated = state.acted = false;
    ++state.turn;
  }

  void begin_round() {
    ++state.round;
    state.given = {};
    state.order = {};
    state.order_size = state.place = 0;
    for (Character& character : state.characters) character.seat = character.next_seat;
    for (const std::uint8_t id : state.living()) state.order[state.order_size++] = id;
    std::span<std::uint8_t> order(state.order.data(), state.order_size);
    dice.shuffle(order);
    events.add(Event{.kind = Event::Kind::round_began, .amount = state.round});
    begin_turn();
  }

  void end_round() {
    if (state.round == setup.rounds) {
      events.add(Event{.kind = Event::Kind::capped, .amount = state.round});
      finish(leading_team(state));
      return;
    }
    for (int team = 0; team < kTeams; ++team) {
      if (!seats_left_empty_handed(state, team).empty()) state.captains_asked.insert(team);
    }
    if (state.captains_asked.empty()) {
      begin_round();
    } else {
      state.phase = Phase::hand_over;
      ++state.turn;
    }
  }

  void end_turn() {
    for (std::uint8_t next = state.place + 1; next < state.order_size; ++next) {
      if (state.characters[state.order[next]].hp == 0) continue;
      state.place = next;
      begin_turn();
      return;
    }
    end_round();
  }

  void compose(Seat captain, const Lineup& lineup) {
    for (int i = 0; i < kTeamSize; ++i) {
      Character& character = state.characters[captain * kTeamSize + i];
      character.role = lineup[i];
      character.hp = facts_of(lineup[i]).hp;
    }
    events.add(Event{.kind = Event::Kind::composed, .seat = captain, .lineup = lineup});
  }

  void give(const Order& order) {
    state.characters[order.id].next_seat = order.seat;
    state.given.insert(order.id);
    events.add(Event{.kind = Event::Kind::gave, .seat = order.seat, .target = who(order.id)});
  }

  void move(Cell to) {
    if (events.wanted()) {
      report({.kind = Event::Kind::moved, .cells = Reach(*setup.map, state, state.active_id()).path_to(to)});
    }
    active().cell = to;
    state.moved = true;
  }

  void rotate(Facing facing) {
    report({.kind = Event::Kind::rotated, .facing = facing});
    active().facing = facing;
    state.rotated = true;
  }

  void strike(const Hit& hit) {
    if (hit.may_block && dice.draw(kBlockOdds) == 0) {
      report({.kind = Event::Kind::blocked, .target = who(hit.victim)});
      return;
    }
    Character& victim = state.characters[hit.victim];
    const int lost = std::min(hit.damage, victim.hp);
    victim.hp -= lost;
    victim.taken += lost;
    if (team_of(hit.victim) != team_of(state.active_id())) active().dealt += lost;
    report({.kind = Event::Kind::hit, .target = who(hit.victim), .amount = hit.damage, .side = hit.side});
    if (victim.hp == 0) events.add(Event{.kind = Event::Kind::fell, .seat = victim.seat, .target = who(hit.victim)});
  }

  void attack(Cell target) {
    state.acted = true;
    if (events.wanted()) {
      report({.kind = Event::Kind::attacked, .cells = covered_cells(*setup.map, state, state.active_id(), target)});
    }
    const std::vector<Hit> hits = hits_of(setup, state, state.active_id(), target);
    if (hits.empty()) report({.kind = Event::Kind::missed});
    for (const Hit& hit : hits) strike(hit);
    const int team = team_of(state.active_id());
    if (!can_fight(state, 1 - team)) finish(team);  // The attacker's own team still has the attacker.
  }

  void heal(int id) {
    state.acted = true;
    Character& patient = state.characters[id];
    const int gained = std::min(1 + dice.draw(kHealMax), facts_of(patient.role).hp - patient.hp);
    patient.hp += gained;
    active().healed += gained;
    report({.kind = Event::Kind::healed, .target = who(id), .amount = gained});
  }

  void play_turn(const Order& order) {
    switch (order.kind) {
      case Order::Kind::move:
        return move(order.cell);
      case Order::Kind::rotate:
        return rotate(order.facing);
      case Order::Kind::attack:
      case Order::Kind::fireball:
        return attack(order.cell);
      case Order::Kind::heal:
        return heal(order.id);
      case Order::Kind::give:
        return give(order);
      default:
        return end_turn();
    }
  }

  void hand_over(Seat captain, const Order& order) {
    if (order.kind == Order::Kind::give) give(order);
    if (order.kind == Order::Kind::end || seats_left_empty_handed(state, captain).empty()) {
      state.captains_asked.erase(captain);
    }
  }

  void play(std::span<const Given<Order>> orders) {
    SeatSet resigning;
    for (const Given<Order>& given : orders) {
      if (given.order.kind != Order::Kind::resign) continue;
      resigning.insert(given.seat);
      events.add(Event{.kind = Event::Kind::resigned, .seat = given.seat});
    }
    if (!resigning.empty()) {
      finish(resigning.size() == kTeams ? std::nullopt : std::optional<std::uint8_t>(1 - resigning.front()));
    } else if (state.phase == Phase::turn) {
      play_turn(orders.front().order);
    } else {
      for (const Given<Order>& given : orders) {
        if (state.phase == Phase::compose) {
          compose(given.seat, given.order.lineup);
        } else {
          hand_over(given.seat, given.order);
        }
      }
      if (state.captains_asked.empty()) begin_round();
    }
  }
};

}  // namespace

SeatSet seats_left_empty_handed(const State& state, int team) {
  SeatSet seats;
  for (const std::uint8_t id : std::span(state.order).first(state.order_size)) {
    if (team_of(id) == team && state.characters[id].hp == 0) seats.insert(state.characters[id].seat);
  }
  for (const int id : state.living(team)) seats.erase(state.characters[id].next_seat);
  return seats;
}

std::optional<Order> spare_gift(const State& state, int team) {
  const SeatSet waiting = seats_left_empty_handed(state, team);
  if (waiting.empty()) return std::nullopt;
  std::array<int, kSeatsMax> held{};
  for (const int id : state.living(team)) ++held[state.characters[id].next_seat];
  std::optional<Order> gift;
  int most = 1;
  for (const int id : state.living(team) - state.given) {
    if (held[state.characters[id].seat] <= most) continue;
    most = held[state.characters[id].seat];
    gift = Order::give(id, waiting.front());
  }
  return gift;
}

State Zelfa::start(const Setup& setup, Dice& /*dice*/) {
  State state;
  for (int id = 0; id < kCharacters; ++id) {
    state.characters[id] = {.facing = setup.map->facings[team_of(id)],
                            .seat = setup.control[id],
                            .next_seat = setup.control[id],
                            .cell = setup.map->starts[id]};
  }
  return state;
}

SeatSet Zelfa::to_play(const Setup& /*setup*/, const State& state) {
  if (state.phase == Phase::compose) return SeatSet::first(kTeams);
  if (state.phase == Phase::turn) return SeatSet::only(state.active().seat);
  return state.phase == Phase::hand_over ? state.captains_asked : SeatSet();
}

void Zelfa::advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                    Events<Event>& events) {
  Referee{setup, state, dice, events}.play(orders);
}

std::vector<Standing> Zelfa::standings(const Setup& setup, const State& state) {
  const std::optional<std::uint8_t> ahead = state.phase == Phase::over ? state.winner : leading_team(state);
  std::vector<Standing> standings(setup.seats);
  for (int seat = 0; seat < setup.seats; ++seat) {
    const bool behind = ahead && *ahead != team_of_seat(seat);
    standings[seat] = {
        .rank = behind ? 2 : 1, .side = team_of_seat(seat), .failed = behind && state.phase == Phase::over};
  }
  return standings;
}

std::vector<std::int64_t> Zelfa::progress(const Setup& setup, const State& state) {
  std::vector<std::int64_t> hp(setup.seats);
  for (int seat = 0; seat < setup.seats; ++seat) hp[seat] = state.total_hp(team_of_seat(seat));
  return hp;
}

}  // namespace ludo::zelfa
