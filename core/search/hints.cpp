#include "core/search/hints.h"

#include <algorithm>
#include <numeric>

namespace ludo {

Chances share_by_merit(std::span<const std::optional<std::int64_t>> merits, std::int64_t doubling) {
  constexpr int kBits = 24;
  Chances chances{};
  const std::optional<std::int64_t> most = std::ranges::max(merits);
  if (!most) return chances;
  std::array<std::int64_t, kSeatsMax> weights{};
  for (std::size_t i = 0; i < merits.size(); ++i) {
    if (!merits[i]) continue;
    // A power of two, with straight lines between the whole ones.
    const std::int64_t behind = std::min(*most - *merits[i], doubling * kBits);
    const std::int64_t whole = (std::int64_t{1} << kBits) >> (behind / doubling);
    weights[i] = whole - whole * (behind % doubling) / doubling / 2;
  }
  const std::int64_t total = std::reduce(weights.begin(), weights.end());
  for (std::size_t i = 0; i < merits.size(); ++i) chances[i] = static_cast<int>(weights[i] * kSure / total);
  return chances;
}

}  // namespace ludo
