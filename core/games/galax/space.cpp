#include "core/games/galax/space.h"

#include <array>
#include <cstdlib>

#include "core/base/strings.h"
#include "core/math/fixed.h"

namespace ludo::galax {

int distance(Place from, Place to) {
  static const auto by_offset = [] {
    std::array<std::array<std::int16_t, kHeightMax>, kWidthMax> table{};
    for (int dx = 0; dx < kWidthMax; ++dx) {
      for (int dy = 0; dy < kHeightMax; ++dy)
        table[dx][dy] = static_cast<std::int16_t>(isqrt(10000 * (dx * dx + dy * dy)));
    }
    return table;
  }();
  return by_offset[std::abs(from.x - to.x)][std::abs(from.y - to.y)];
}

int travel_ticks(Place from, Place to) {
  const int hundredths = distance(from, to);
  return hundredths <= 200 ? (hundredths + 19) / 20 : 10 + (hundredths - 171) / 30;
}

std::string star_name(StarId star) {
  constexpr int kLetters = 26;
  if (star >= kStarsMax) return "?";
  const char letter = static_cast<char>('A' + star % kLetters);
  return star < kLetters ? std::string{letter} : std::string{'A', letter};
}

std::optional<StarId> parse_star(std::string_view name) {
  for (StarId star = 0; star < kStarsMax; ++star) {
    if (same_word(name, star_name(star))) return star;
  }
  return std::nullopt;
}

std::string date_of(int tick) {
  return std::to_string(tick / kTicksPerYear) + "." + std::to_string(tick % kTicksPerYear);
}

}  // namespace ludo::galax
