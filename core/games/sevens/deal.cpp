#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

// The deck is all the cards but the sevens, in their order.
constexpr int kDealtRanks = kRanks - 1;

Card card_in_deck(int number) {
  const int rank = number % kDealtRanks;
  return card_of(number / kDealtRanks, rank < kSevenRank ? rank : rank + 1);
}

char number_in_deck(Card card) {
  return static_cast<char>(card - suit_of(card) - (rank_of(card) > kSevenRank ? 1 : 0));
}

State dealt_from(const Setup& setup, const std::array<Card, kDealtCards>& deck) {
  State state{.table = Cards::of_rank(kSevenRank), .turn = setup.first};
  for (int i = 0; i < kDealtCards; ++i) state.players[i % setup.players].hand.insert(deck[i]);
  return state;
}

}  // namespace

State Sevens::start(const Setup& setup, Dice& dice) {
  if (setup.deal) return dealt_from(setup, *setup.deal);
  std::array<Card, kDealtCards> deck{};
  for (int i = 0; i < kDealtCards; ++i) deck[i] = card_in_deck(i);
  dice.shuffle(deck);
  return dealt_from(setup, deck);
}

std::vector<Seat> Sevens::deck(const Setup& setup) {
  std::vector<Seat> seats(kDealtCards);
  for (int i = 0; i < kDealtCards; ++i) seats[i] = static_cast<Seat>(i % setup.players);
  return seats;
}

State Sevens::deal(const Setup& setup, ByteView cards) {
  std::array<Card, kDealtCards> deck{};
  for (int i = 0; i < kDealtCards; ++i) deck[i] = card_in_deck(cards[i]);
  return dealt_from(setup, deck);
}

Bytes Sevens::shown_cards(const Setup& setup, const State& state, Seat seat, const Order& order) {
  State after = state;
  Dice unused;
  Events<Event> ignored;
  advance(setup, after, std::array{Given<Order>{seat, order}}, unused, ignored);
  Bytes shown;
  for (const Card card : state.players[seat].hand) {
    if (!after.players[seat].hand.contains(card)) shown += number_in_deck(card);
  }
  return shown;
}

}  // namespace ludo::sevens
