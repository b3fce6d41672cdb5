#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include "core/base/text.h"
#include "core/serialize/field.h"

namespace ludo::sevens {

inline constexpr int kSuits = 4;
inline constexpr int kRanks = 13;
inline constexpr int kCards = kSuits * kRanks;
inline constexpr int kSevenRank = 6;

/// 13 x suit + rank, with the suits in the order C D H S and the ace low.
using Card = std::uint8_t;

constexpr Card card_of(int suit, int rank) {
  return static_cast<Card>(suit * kRanks + rank);
}
constexpr int suit_of(Card card) {
  return card / kRanks;
}
constexpr int rank_of(Card card) {
  return card % kRanks;
}

/// Such as "6D" or "TC".
std::string card_name(Card card);
/// As printed on the card: "10", and "10♦". Each language has its own letters for the court cards.
Text rank_face(Card card);
Text card_face(Card card);
/// Also takes lower case, and "10" for "T".
std::optional<Card> parse_card(std::string_view name);

/// A set of cards, visited from the lowest.
struct Cards {
  struct Iterator {
    std::uint64_t rest;
    constexpr Card operator*() const { return static_cast<Card>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };

  std::uint64_t bits = 0;

  static constexpr Cards of_rank(int rank) { return {0x8004002001ULL << rank}; }

  constexpr bool contains(Card card) const { return card < kCards && (bits >> card & 1) != 0; }
  constexpr void insert(Card card) { bits |= std::uint64_t{1} << card; }
  constexpr void erase(Card card) { bits &= ~(std::uint64_t{1} << card); }
  constexpr int size() const { return std::popcount(bits); }
  constexpr bool empty() const { return bits == 0; }
  constexpr Card lowest() const { return *begin(); }
  constexpr Iterator begin() const { return {bits}; }
  constexpr Iterator end() const { return {0}; }

  friend constexpr Cards operator|(Cards a, Cards b) { return {a.bits | b.bits}; }
  friend constexpr Cards operator&(Cards a, Cards b) { return {a.bits & b.bits}; }
  friend constexpr Cards operator-(Cards a, Cards b) { return {a.bits & ~b.bits}; }
  bool operator==(const Cards&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(bits));
  }
};

/// The cards that would extend a row of `table`.
constexpr Cards open_ends(Cards table) {
  const Cards above{(table - Cards::of_rank(kRanks - 1)).bits << 1};
  const Cards below{(table - Cards::of_rank(0)).bits >> 1};
  return (above | below) - table;
}

/// The cards of the same suit that are farther from the seven: they cannot be laid before `card`.
constexpr Cards beyond(Card card) {
  const std::uint64_t suit = ((std::uint64_t{1} << kRanks) - 1) << (suit_of(card) * kRanks);
  const std::uint64_t lower = (std::uint64_t{1} << card) - 1;
  return {suit & (rank_of(card) < kSevenRank ? lower : ~lower << 1)};
}

Field field_of(Cards cards);

}  // namespace ludo::sevens
