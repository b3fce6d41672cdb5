#include "classroom/tournament/rating.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace ludo {
namespace {

constexpr int kRatingRoundsMax = 2000;
constexpr double kEloPerLog = 400 / std::numbers::ln10;

/// One round of Zermelo's iteration. Returns how far the strengths moved.
double improve_strengths(const WinMatrix& wins, std::vector<double>& strengths) {
  const std::vector<double> before = strengths;
  double log_sum = 0;
  std::vector<std::size_t> active;  // A player who has met nobody must not move the others' ratings.
  for (std::size_t a = 0; a < wins.size(); ++a) {
    double weight = 0;
    for (std::size_t b = 0; b < wins.size(); ++b) weight += (wins[a][b] + wins[b][a]) / (strengths[a] + strengths[b]);
    if (weight == 0) continue;
    active.push_back(a);
    strengths[a] = std::accumulate(wins[a].begin(), wins[a].end(), 0.5) / (weight + 1 / (strengths[a] + 1));
    log_sum += std::log(strengths[a]);
  }
  double change = 0;
  for (const std::size_t a : active) {
    strengths[a] /= std::exp(log_sum / static_cast<double>(active.size()));
    change = std::max(change, std::abs(std::log(strengths[a] / before[a])));
  }
  return change;
}

}  // namespace

std::vector<Rating> rate(const WinMatrix& wins) {
  std::vector<double> strengths(wins.size(), 1.0);
  for (int round = 0; round < kRatingRoundsMax; ++round) {
    if (improve_strengths(wins, strengths) < 1e-7) break;
  }
  std::vector<Rating> ratings;
  for (std::size_t a = 0; a < wins.size(); ++a) {
    const auto variance = [&](double rival) { return strengths[a] * rival / std::pow(strengths[a] + rival, 2); };
    double information = variance(1);
    for (std::size_t b = 0; b < wins.size(); ++b) information += (wins[a][b] + wins[b][a]) * variance(strengths[b]);
    ratings.push_back({static_cast<int>(std::lround(1500 + kEloPerLog * std::log(strengths[a]))),
                       static_cast<int>(std::lround(1.96 * kEloPerLog / std::sqrt(information)))});
  }
  return ratings;
}

}  // namespace ludo
