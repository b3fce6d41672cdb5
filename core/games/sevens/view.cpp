#include "core/games/sevens/sevens.h"

namespace ludo::sevens {

View Sevens::view(const Setup& setup, const State& state, Viewpoint viewpoint) {
  View view{.table = state.table,
            .waiting = state.waiting,
            .turn = state.turn,
            .winner = state.winner,
            .pass_limit = static_cast<std::uint8_t>(setup.passes),
            .consecutive = setup.consecutive,
            .player_count = static_cast<std::uint8_t>(setup.players)};
  if (viewpoint.is_seat()) {
    view.seat = viewpoint.seat;
    view.hand = state.players[viewpoint.seat].hand;
  }
  for (Seat seat = 0; seat < view.player_count; ++seat) {
    const Player& player = state.players[seat];
    const bool open = state.winner || viewpoint.sees_secrets_of(seat);
    view.players[seat] = {.hand = open ? player.hand : Cards(),
                          .held_back = open ? player.held_back : Cards(),
                          .cards = static_cast<std::uint8_t>(player.hand.size()),
                          .passes = player.passes,
                          .eliminated = player.eliminated != 0};
  }
  return view;
}

std::optional<Event> Sevens::seen(const Setup& /*setup*/, const State& /*state*/, const Event& event,
                                  Viewpoint viewpoint) {
  const bool hidden = event.kind == Event::Kind::passed_by_choice && !viewpoint.sees_secrets_of(event.seat);
  return hidden ? Event{Event::Kind::passed, event.seat} : event;
}

std::vector<Order> Sevens::legal_orders(const View& view) {
  std::vector<Order> orders;
  for (const Card card : view.playable()) orders.push_back({card});
  orders.push_back({Order::kPass});
  return orders;
}

Order Sevens::timeout_order(const View& view) {
  return {view.playable().empty() ? Order::kPass : view.playable().lowest()};
}

}  // namespace ludo::sevens
