#pragma once

#include <cereal/cereal.hpp>
#include <cstdint>
#include <utility>

#include "core/math/int128.h"

namespace ludo {

/// SplitMix64 (Steele, Lea and Flood, 2014), with Lemire's unbiased reduction to a range.
class Dice {
 public:
  constexpr explicit Dice(std::uint64_t seed = 0) : state_(seed) {}

  /// A built-in bot's own dice, which never touch the game's: any machine can work out the same order.
  static constexpr Dice for_bot(std::uint64_t seed, int seat, std::uint32_t step) {
    return Dice(mix(mix(~seed) + (std::uint64_t{step} << 8) + static_cast<std::uint64_t>(seat)));
  }

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform on 0..n-1, for n >= 1.
  constexpr int draw(std::uint64_t n) {
    Uint128 product = Uint128{next()} * n;
    if (static_cast<std::uint64_t>(product) < n) {
      while (static_cast<std::uint64_t>(product) < (0 - n) % n) product = Uint128{next()} * n;
    }
    return static_cast<int>(product >> 64);
  }

  /// For i from the last down to 1, swaps item i with item draw(i + 1).
  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t count = items.size(); count > 1; --count) std::swap(items[count - 1], items[draw(count)]);
  }

  bool operator==(const Dice&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(cereal::make_nvp("state", state_));
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
  }

  std::uint64_t state_;
};

}  // namespace ludo
