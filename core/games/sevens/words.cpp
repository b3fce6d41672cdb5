#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

Text rank_in_words(Card card) {
  switch (rank_of(card)) {
    case 0:
      return i18n("the ace");
    case kRanks - 3:
      return i18n("the jack");
    case kRanks - 2:
      return i18n("the queen");
    case kRanks - 1:
      return i18n("the king");
    default:
      return i18n("the %1", rank_of(card) + 1);
  }
}

/// At the size of a list's text, one suit's symbol is hard to tell from another.
Text card_in_words(Card card) {
  const Text rank = rank_in_words(card);
  return std::array{i18n("%1 of clubs", rank), i18n("%1 of diamonds", rank), i18n("%1 of hearts", rank),
                    i18n("%1 of spades", rank)}[suit_of(card)];
}

}  // namespace

MoveLine Sevens::move_line(const Setup& /*setup*/, const Event& event) {
  const SeatName who{event.seat};
  switch (event.kind) {
    case Event::Kind::played:
      return {i18n("%1 plays %2", who, card_in_words(event.card)), event.seat};
    case Event::Kind::passed:
      return {i18n("%1 passes", who), event.seat};
    case Event::Kind::passed_by_choice:
      return {i18n("%1 passes, holding a card back", who), event.seat};
    case Event::Kind::resigned:
      return {i18n("%1 resigns", who), event.seat};
    case Event::Kind::eliminated:
      return {i18n("%1 is out, and the hand turns face up", who), event.seat, MoveLine::Mark::elimination};
    case Event::Kind::joined:
      return {i18n("Joins its row: %1", card_in_words(event.card))};
    case Event::Kind::won:
      break;
  }
  return {i18n("%1 wins", who), event.seat, MoveLine::Mark::victory};
}

Result<Order> Sevens::parse_order(std::string_view words) {
  const std::vector<std::string_view> parts = split(words);
  if (parts.size() == 1 && same_word(parts[0], "pass")) return Order{Order::kPass};
  if (parts.size() == 1 && same_word(parts[0], "resign")) return Order{Order::kResign};
  if (parts.size() != 2 || !same_word(parts[0], "play")) {
    return Error("\"%1\" is not an order: say play 6D, pass or resign", plain_line(words, 64));
  }
  const std::optional<Card> card = parse_card(parts[1]);
  if (!card) return Error("\"%1\" is not a card: give a rank and a suit, such as 6D or TC", plain_line(parts[1], 64));
  return Order{*card};
}

std::string Sevens::order_words(const Order& order) {
  if (order.code < kCards) return "play " + card_name(order.code);
  return order.code == Order::kPass ? "pass" : order.code == Order::kResign ? "resign" : "?";
}

}  // namespace ludo::sevens
