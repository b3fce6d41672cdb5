#pragma once

#include <bit>
#include <cereal/cereal.hpp>
#include <cstdint>

namespace ludo {

/// Counted from 0.
using Seat = std::uint8_t;
inline constexpr int kSeatsMax = 10;

/// A set of numbers below 16, visited in increasing order.
class SmallSet {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint16_t rest) : rest_(rest) {}
    constexpr std::uint8_t operator*() const { return static_cast<std::uint8_t>(std::countr_zero(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint16_t rest_;
  };

  constexpr SmallSet() = default;
  static constexpr SmallSet only(int member) { return SmallSet(1U << member); }
  static constexpr SmallSet first(int count) { return SmallSet((1U << count) - 1); }

  constexpr bool contains(int member) const { return member >= 0 && member < 16 && ((bits_ >> member) & 1) != 0; }
  constexpr bool contains_all(SmallSet other) const { return (other - *this).empty(); }
  constexpr void insert(int member) { bits_ |= 1U << member; }
  constexpr void erase(int member) { bits_ &= ~(1U << member); }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr std::uint8_t front() const { return *begin(); }
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

  friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return SmallSet(a.bits_ | b.bits_); }
  friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return SmallSet(a.bits_ & b.bits_); }
  friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return SmallSet(a.bits_ & ~b.bits_); }
  bool operator==(const SmallSet&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cereal::make_nvp("bits", bits_));
  }

 private:
  constexpr explicit SmallSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}
  std::uint16_t bits_ = 0;
};

using SeatSet = SmallSet;

/// Whose eyes a view is for.
struct Viewpoint {
  enum class Kind : std::uint8_t { seat, spectator, everything };

  Kind kind = Kind::spectator;
  Seat seat = 0;

  static constexpr Viewpoint of(Seat seat) { return {Kind::seat, seat}; }
  /// Only what every seat may see.
  static constexpr Viewpoint spectator() { return {Kind::spectator}; }
  static constexpr Viewpoint everything() { return {Kind::everything}; }

  constexpr bool is_seat() const { return kind == Kind::seat; }
  constexpr bool sees_all() const { return kind == Kind::everything; }
  constexpr bool sees_secrets_of(Seat owner) const { return sees_all() || (is_seat() && seat == owner); }
  bool operator==(const Viewpoint&) const = default;
};

}  // namespace ludo
