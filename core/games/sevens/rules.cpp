#include <algorithm>

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

int survivors(const Setup& setup, const State& state) {
  return static_cast<int>(std::count_if(state.players.begin(), state.players.begin() + setup.players,
                                        [](const Player& player) { return player.eliminated == 0; }));
}

void eliminate(const Setup& setup, State& state, Seat seat, Events<Event>& events) {
  Player& player = state.players[seat];
  player.eliminated = static_cast<std::uint8_t>(setup.players - survivors(setup, state) + 1);
  state.waiting = state.waiting | player.hand;
  player.hand = {};
  events.add(Event{Event::Kind::eliminated, seat});
}

void lay_waiting_cards(State& state, Events<Event>& events) {
  while (!(state.waiting & open_ends(state.table)).empty()) {
    const Card card = (state.waiting & open_ends(state.table)).lowest();
    state.waiting.erase(card);
    state.table.insert(card);
    events.add(Event{Event::Kind::joined, state.turn, card});
  }
}

}  // namespace

Result<void> Sevens::check(const Setup& /*setup*/, const State& state, Seat seat, const Order& order) {
  if (order.code == Order::kPass || order.code == Order::kResign) return {};
  if (order.code >= kCards) return Error("there is no such order");
  if (!state.players[seat].hand.contains(order.code)) return Error("%1 is not your card", card_name(order.code));
  if (!open_ends(state.table).contains(order.code)) {
    return Error("%1 is not adjacent to its row", card_name(order.code));
  }
  return {};
}

void Sevens::advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& /*dice*/,
                     Events<Event>& events) {
  const auto [seat, order] = orders.front();
  Player& player = state.players[seat];
  if (order.code == Order::kResign) {
    events.add(Event{Event::Kind::resigned, seat});
    eliminate(setup, state, seat, events);
  } else if (order.code == Order::kPass) {
    const Cards playable = player.hand & open_ends(state.table);
    player.held_back = player.held_back | playable;
    events.add(Event{playable.empty() ? Event::Kind::passed : Event::Kind::passed_by_choice, seat});
    if (++player.passes >= setup.passes) eliminate(setup, state, seat, events);
  } else {
    player.hand.erase(order.code);
    state.table.insert(order.code);
    if (setup.consecutive) player.passes = 0;
    events.add(Event{Event::Kind::played, seat, order.code});
  }
  lay_waiting_cards(state, events);

  const bool went_out = player.eliminated == 0 && player.hand.empty();
  if (!went_out) {
    do {
      state.turn = state.turn + 1 == setup.players ? 0 : state.turn + 1;
    } while (state.players[state.turn].eliminated != 0);
  }
  if (went_out || (player.eliminated != 0 && survivors(setup, state) == 1)) {
    state.winner = state.turn;
    events.add(Event{Event::Kind::won, state.turn});
  }
}

std::vector<Standing> Sevens::standings(const Setup& setup, const State& state) {
  std::vector<int> merits(setup.players);
  for (int seat = 0; seat < setup.players; ++seat) {
    const Player& player = state.players[seat];
    merits[seat] = player.eliminated != 0 ? player.eliminated : kCards - player.hand.size();
  }
  std::vector<Standing> standings = rank_by(merits);
  for (int seat = 0; seat < setup.players; ++seat) {
    standings[seat].score = state.players[seat].hand.size();
    standings[seat].failed = state.players[seat].eliminated != 0;
    if (standings[seat].failed) standings[seat].setback = Setback::eliminated;
  }
  return standings;
}

std::vector<std::int64_t> Sevens::progress(const Setup& setup, const State& state) {
  std::vector<std::int64_t> cards(setup.players);
  for (int seat = 0; seat < setup.players; ++seat) cards[seat] = state.players[seat].hand.size();
  return cards;
}

}  // namespace ludo::sevens
