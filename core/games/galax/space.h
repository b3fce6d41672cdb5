#pragma once

// Places, distances and dates. Time is counted in ticks, ten to a year.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ludo::galax {

using StarId = std::uint8_t;

inline constexpr int kStarsMax = 40;
inline constexpr int kWidthMax = 32;
inline constexpr int kHeightMax = 20;
inline constexpr int kTicksPerYear = 10;

struct Place {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  bool operator==(const Place&) const = default;
};

/// In hundredths of a cell.
int distance(Place from, Place to);
int travel_ticks(Place from, Place to);

/// A to Z, then AA to AN.
std::string star_name(StarId star);
std::optional<StarId> parse_star(std::string_view name);

/// Tick 123 is "12.3".
std::string date_of(int tick);

}  // namespace ludo::galax
