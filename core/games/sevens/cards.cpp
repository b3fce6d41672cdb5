#include "core/games/sevens/cards.h"

#include <array>

#include "core/base/strings.h"

namespace ludo::sevens {

std::string card_name(Card card) {
  return {"A23456789TJQK"[rank_of(card)], "CDHS"[suit_of(card)]};
}

Text rank_face(Card card) {
  const char rank = card_name(card).front();
  if (rank == 'J') return i18n("J");
  if (rank == 'Q') return i18n("Q");
  if (rank == 'K') return i18n("K");
  return rank == 'T' ? "10" : std::string(1, rank);
}

Text card_face(Card card) {
  constexpr std::array<const char*, kSuits> kSymbols{"♣", "♦", "♥", "♠"};
  return i18n("%1%2", rank_face(card), kSymbols[suit_of(card)]);
}

std::optional<Card> parse_card(std::string_view name) {
  const std::string spelled = name.starts_with("10") ? "T" + std::string(name.substr(2)) : std::string(name);
  for (Card card = 0; card < kCards; ++card) {
    if (same_word(card_name(card), spelled)) return card;
  }
  return std::nullopt;
}

Field field_of(Cards cards) {
  Field list{.kind = Field::Kind::list};
  for (const Card card : cards) list.children.push_back(text_field(card_name(card)));
  return list;
}

}  // namespace ludo::sevens
