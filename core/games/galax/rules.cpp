#include <algorithm>

#include "core/games/galax/automatic.h"
#include "core/games/galax/combat.h"
#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

void resign(State& state, Seat seat, Events<Event>& events) {
  const Empire empire = empire_of(seat);
  for (Star& star : state.stars) {
    if (star.owner != empire) continue;
    star.owner = Empire::independent;
    star.since = state.tick();
  }
  std::erase_if(state.fleets, [&](const Fleet& fleet) { return fleet.owner == empire; });
  state.resigned.insert(seat);
  state.out_after[seat] = state.year + 1;
  events.add(Fate{Fate::Kind::resigned, empire});
}

void launch_all(State& state, std::span<const Given<Order>> orders, Events<Event>& events) {
  for (const auto& [seat, order] : orders) {
    if (order.resign) resign(state, seat, events);
  }
  const std::size_t already_flying = state.fleets.size();
  for (const Given<Order>& given : orders) {
    for (const Send& send : given.order.sends) launch(state, send.from, send.to, send.ships);
  }
  launch_gubru(state);
  launch_czin(state);
  for (const Fleet& fleet : std::span(state.fleets).subspan(already_flying)) events.add(Launched{fleet});
}

/// Takes this year's fleets out of the sky, in the order in which they land.
std::vector<Fleet> take_arrivals(const Setup& setup, State& state) {
  const auto due = [&](const Fleet& fleet) { return fleet.arrival <= state.tick() + kTicksPerYear; };
  const int first_seat = state.year % setup.humans;
  std::vector<std::array<int, 3>> queue;  // By tick, then empire, then launch.
  for (int launched = 0; launched < std::ssize(state.fleets); ++launched) {
    const Fleet& fleet = state.fleets[launched];
    const int index = index_of(fleet.owner);
    const int turn = is_human(fleet.owner) ? (index + setup.humans - first_seat) % setup.humans : index;
    if (due(fleet)) queue.push_back({fleet.arrival, turn, launched});
  }
  std::ranges::sort(queue);
  std::vector<Fleet> arrivals;
  arrivals.reserve(queue.size());
  for (const auto& place : queue) arrivals.push_back(state.fleets[place.back()]);
  std::erase_if(state.fleets, due);
  return arrivals;
}

void attack(State& state, const Fleet& fleet, Dice& dice, Events<Event>& events) {
  Star& star = state.stars[fleet.to];
  std::vector<bool> hits;
  const Fight end = fight(fleet.ships, star.ships, dice, events.wanted() ? &hits : nullptr);
  const Battle battle{.tick = fleet.arrival,
                      .star = fleet.to,
                      .attacker = fleet.owner,
                      .defender = star.owner,
                      .attackers = fleet.ships,
                      .defenders = star.ships,
                      .surprise = end.surprise,
                      .captured = end.defenders == 0,
                      .survivors = end.attackers + end.defenders};
  star.ships = battle.survivors;
  if (battle.captured) {
    star.owner = fleet.owner;
    star.since = fleet.arrival;
  }
  state.battles.push_back(battle);
  events.add(Fought{battle, std::move(hits)});
}

void land(const Setup& setup, State& state, const Fleet& fleet, Dice& dice, Events<Event>& events) {
  Star& star = state.stars[fleet.to];
  const int found = star.ships;
  if (setup.same_side(star.owner, fleet.owner)) {
    star.ships += fleet.ships;
    events.add(Joined{fleet});
  } else {
    attack(state, fleet, dice, events);
  }
  if (!is_human(fleet.owner)) return;
  Intel& intel = state.intel[index_of(fleet.owner)][fleet.to];
  const int level = star.owner == fleet.owner ? kLiveLevel : std::min(intel.level + 1, kLiveLevel);
  intel = {static_cast<std::uint8_t>(level), fleet.arrival, found, star.ships};
}

void retire_beaten_empires(const Setup& setup, State& state, Events<Event>& events) {
  const auto totals = totals_of(state);
  for (const Empire empire : setup.empires()) {
    const Totals& total = totals[index_of(empire)];
    if (state.is_out(empire) || total.stars > 0 || total.ships > 0) continue;
    state.out_after[index_of(empire)] = state.year + 1;
    events.add(Fate{Fate::Kind::out, empire});
  }
}

bool is_decided(const Setup& setup, const State& state) {
  const SeatSet humans = Galax::to_play(setup, state);
  const bool one_human_side = setup.coop || humans.size() == 1;
  return humans.empty() || (one_human_side && state.is_out(Empire::gubru) && state.is_out(Empire::czin));
}

}  // namespace

SeatSet Galax::to_play(const Setup& setup, const State& state) {
  SeatSet seats;
  for (const Seat seat : SeatSet::first(setup.humans)) {
    if (!state.over && !state.is_out(empire_of(seat))) seats.insert(seat);
  }
  return seats;
}

Result<void> Galax::check(const Setup& /*setup*/, const State& state, Seat seat, const Order& order) {
  if (order.resign && !order.sends.empty()) return Error("resign cannot go with other orders");
  if (order.sends.size() > kSendsMax) return Error("at most %1 fleets may leave in a year", kSendsMax);
  std::array<std::int64_t, kStarsMax> sent{};
  int line = 0;
  for (const Send& send : order.sends) {
    ++line;
    if (std::max(send.from, send.to) >= state.stars.size()) {
      return Error("fleet %1: the stars are A to %2", line, star_name(static_cast<StarId>(state.stars.size() - 1)));
    }
    const Star& port = state.stars[send.from];
    if (port.owner != empire_of(seat)) return Error("fleet %1: %2 is not your star", line, star_name(send.from));
    if (send.from == send.to) return Error("fleet %1: it must go to another star than %2", line, star_name(send.from));
    if (send.ships < 1) return Error("fleet %1: it needs at least one ship", line);
    sent[send.from] += send.ships;
    if (sent[send.from] > port.ships) {
      return Error("fleet %1: %2 ships would leave %3, which has %4", line, sent[send.from], star_name(send.from),
                   port.ships);
    }
  }
  return {};
}

void Galax::advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                    Events<Event>& events) {
  state.battles.clear();
  launch_all(state, orders, events);
  for (const Fleet& fleet : take_arrivals(setup, state)) land(setup, state, fleet, dice, events);
  retire_beaten_empires(setup, state, events);
  const bool decided = is_decided(setup, state);
  if (!decided) {
    for (Star& star : state.stars) star.ships += star.factories + (is_automatic(star.owner) ? setup.bonus : 0);
  }
  ++state.year;
  record_history(setup, state);
  state.over = decided || state.year >= setup.years;
  if (!state.over) return;
  for (const Empire empire : setup.empires()) {
    if (rank_of(setup, state, empire) == 1) events.add(Fate{Fate::Kind::won, empire});
  }
}

std::vector<Standing> Galax::standings(const Setup& setup, const State& state) {
  const std::vector<std::int64_t> factories = progress(setup, state);
  std::vector<Standing> ranks;
  for (const Seat seat : SeatSet::first(setup.humans)) {
    ranks.push_back({.rank = rank_of(setup, state, empire_of(seat)),
                     .score = factories[seat],
                     .side = setup.coop ? 0 : seat,
                     .failed = state.is_out(empire_of(seat))});
    if (ranks.back().failed && !state.resigned.contains(seat)) ranks.back().setback = Setback::eliminated;
  }
  return ranks;
}

std::vector<HouseStanding> Galax::house_standings(const Setup& setup, const State& state) {
  const auto totals = totals_of(state);
  std::vector<HouseStanding> ranks;
  for (const Empire empire : {Empire::gubru, Empire::czin}) {
    ranks.push_back({empire_name(empire), rank_of(setup, state, empire), totals[index_of(empire)].factories});
  }
  return ranks;
}

std::vector<std::int64_t> Galax::progress(const Setup& setup, const State& state) {
  const auto totals = totals_of(state);
  std::vector<std::int64_t> factories;
  for (const Seat seat : SeatSet::first(setup.humans)) factories.push_back(totals[seat].factories);
  return factories;
}

}  // namespace ludo::galax
