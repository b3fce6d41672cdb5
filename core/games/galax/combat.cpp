#include "core/games/galax/combat.h"

#include <algorithm>
#include <numeric>

#include "core/math/int128.h"

namespace ludo::galax {
namespace {

/// How many shots a side needs for its kills: `weights[i]` is in proportion to the chance of `fewest + i`.
struct ShotsNeeded {
  std::int64_t fewest = 0;
  std::vector<std::uint64_t> weights;

  std::uint64_t total() const { return std::accumulate(weights.begin(), weights.end(), std::uint64_t{0}); }
};

/// The misses follow a negative binomial law, walked both ways from its peak until the weights vanish.
ShotsNeeded shots_needed(std::int64_t kills) {
  constexpr std::uint64_t kPeakWeight = std::uint64_t{1} << 40;
  constexpr int kMissPercent = 100 - kHitPercent;
  const std::int64_t peak = (kills - 1) * kMissPercent / kHitPercent;
  ShotsNeeded law{.weights = {kPeakWeight}};
  for (std::int64_t misses = peak; misses > 0 && law.weights.back() > 0; --misses) {
    law.weights.push_back(
        static_cast<std::uint64_t>(Uint128{law.weights.back()} * misses * 100 / ((kills + misses - 1) * kMissPercent)));
  }
  law.fewest = kills + peak + 1 - std::ssize(law.weights);
  std::ranges::reverse(law.weights);
  for (std::int64_t misses = peak; law.weights.back() > 0; ++misses) {
    law.weights.push_back(static_cast<std::uint64_t>(Uint128{law.weights.back()} * (kills + misses) * kMissPercent /
                                                     ((misses + 1) * 100)));
  }
  return law;
}

}  // namespace

int surprise_chance(int attackers, int defenders) {
  const std::int64_t a = attackers;
  const std::int64_t d = defenders;
  if (a >= d) return 0;
  return static_cast<int>(d < 5 * a ? 1000 * d / a : d < 20 * a ? 300 * d / a + 3500 : 9500);
}

// The sides alternate whatever their losses, so the winner is the one that needs fewer shots, and a tie goes to the
// one that fired first.
int win_chance(int attackers, int defenders) {
  if (attackers <= 0) return 0;
  if (defenders <= 0) return kCertain;
  const ShotsNeeded attack = shots_needed(defenders);
  const ShotsNeeded defence = shots_needed(attackers);
  Uint128 sooner = 0;
  Uint128 tied = 0;
  std::uint64_t attack_done = 0;
  std::int64_t counted = 0;
  for (std::int64_t i = 0; i < std::ssize(defence.weights); ++i) {
    const std::int64_t same = defence.fewest + i - attack.fewest;
    while (counted < std::min<std::int64_t>(same, std::ssize(attack.weights))) attack_done += attack.weights[counted++];
    sooner += Uint128{attack_done} * defence.weights[i];
    if (same >= 0 && same < std::ssize(attack.weights)) tied += Uint128{attack.weights[same]} * defence.weights[i];
  }
  const Uint128 unit = Uint128{attack.total()} * defence.total() / kCertain;
  return static_cast<int>((sooner + tied / kSurpriseScale * surprise_chance(attackers, defenders) + unit / 2) / unit);
}

}  // namespace ludo::galax
