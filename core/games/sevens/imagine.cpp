#include "core/games/sevens/sevens.h"

namespace ludo::sevens {

State Sevens::imagine(Setup& setup, const View& view, Dice& dice) {
  setup.deal.reset();
  State state{.table = view.table, .waiting = view.waiting, .turn = view.turn, .winner = view.winner};
  Cards seen = view.table | view.waiting;
  std::uint8_t eliminated = 0;  // A view does not say who went out first.
  for (Seat seat = 0; seat < view.player_count; ++seat) {
    const PlayerView& shown = view.players[seat];
    state.players[seat] = {.hand = shown.hand, .held_back = shown.held_back, .passes = shown.passes};
    if (shown.eliminated) state.players[seat].eliminated = ++eliminated;
    seen = seen | shown.hand;
  }

  std::array<Card, kCards> unseen{};
  std::size_t left = 0;
  for (Card card = 0; card < kCards; ++card) {
    if (!seen.contains(card)) unseen[left++] = card;
  }
  std::span<Card> deck = std::span(unseen).first(left);
  dice.shuffle(deck);
  for (Seat seat = 0; seat < view.player_count; ++seat) {
    Cards& hand = state.players[seat].hand;
    while (hand.size() < view.players[seat].cards) hand.insert(deck[--left]);
  }
  return state;
}

}  // namespace ludo::sevens
