#include "classroom/tournament/rating.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <utility>

namespace ludo {
namespace {

constexpr int kRatingRoundsMax = 2000;
constexpr double kEloPerLog = 400 / std::numbers::ln10;
/// Before the seeds show how much the deal matters, it is taken to move a player's strength by this much, in logits.
constexpr double kUsualLuck = 0.8;
/// In seeds: the weight of that guess in the class's figure, and of the class's figure in a player's own.
constexpr double kGuessWeight = 1;
constexpr double kClassWeight = 8;

using Matrix = std::vector<std::vector<double>>;

/// Calls `visit(player, rival, weight, share won)` for each pair of rivals, both ways round.
void for_each_pair(const Contest& contest, auto visit) {
  for (const Contest::Entrant& own : contest.entrants) {
    const auto is_rival = [&](const Contest::Entrant& other) { return other.side != own.side; };
    const auto rivals = static_cast<double>(std::ranges::count_if(contest.entrants, is_rival));
    for (const Contest::Entrant& other : contest.entrants) {
      if (!is_rival(other)) continue;
      visit(own.player, other.player, 1 / rivals, own.place < other.place ? 1 : own.place == other.place ? 0.5 : 0);
    }
  }
}

/// A player's results. In a gauntlet or a race, it meets few of the others.
struct PlayerRecord {
  std::size_t player = 0;
  double wins = 0;
  std::vector<std::pair<std::size_t, double>> meetings;  // Each rival, and the weight of their matches.
};

/// A player who has met nobody has none, since it must not move the others' ratings.
std::vector<PlayerRecord> records_of(const WinMatrix& wins) {
  std::vector<PlayerRecord> records;
  for (std::size_t a = 0; a < wins.size(); ++a) {
    PlayerRecord record{a, std::accumulate(wins[a].begin(), wins[a].end(), 0.5)};
    for (std::size_t b = 0; b < wins.size(); ++b) {
      if (wins[a][b] + wins[b][a] > 0) record.meetings.emplace_back(b, wins[a][b] + wins[b][a]);
    }
    if (!record.meetings.empty()) records.push_back(std::move(record));
  }
  return records;
}

/// One round of Zermelo's iteration. Returns how far the strengths moved.
double improve_strengths(std::span<const PlayerRecord> records, std::vector<double>& strengths) {
  const std::vector<double> before = strengths;
  double log_sum = 0;
  for (const auto& [a, wins, meetings] : records) {
    double weight = 0;
    for (const auto& [b, matches] : meetings) weight += matches / (strengths[a] + strengths[b]);
    strengths[a] = wins / (weight + 1 / (strengths[a] + 1));
    log_sum += std::log(strengths[a]);
  }
  double change = 0;
  for (const PlayerRecord& record : records) {
    strengths[record.player] /= std::exp(log_sum / static_cast<double>(records.size()));
    change = std::max(change, std::abs(std::log(strengths[record.player] / before[record.player])));
  }
  return change;
}

double outcome_variance(double strength, double rival) {
  return strength * rival / std::pow(strength + rival, 2);
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
void invert(Matrix& matrix) {
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    const double pivot = std::exchange(matrix[k][k], 1);
    for (double& cell : matrix[k]) cell /= pivot;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
      const double factor = i == k ? 0 : std::exchange(matrix[i][k], 0);
      for (std::size_t j = 0; factor != 0 && j < matrix.size(); ++j) matrix[i][j] -= factor * matrix[k][j];
    }
  }
}

/// Of a log strength less the class's mean, if all matches were independent.
struct FitVariance {
  double of_results = 0;
  double of_draw = 0;             // From the draw that each player is given.
  std::vector<double> influence;  // How far it moves for one more win of each player's.
};

/// From the inverse of the whole information matrix, since the rivals' strengths are no better known.
std::vector<FitVariance> fit_variances(const WinMatrix& wins, std::span<const double> strengths) {
  const std::size_t count = wins.size();
  Matrix covariance(count, std::vector<double>(count));
  std::vector<double> shares(count);  // In the mean.
  for (std::size_t a = 0; a < count; ++a) {
    covariance[a][a] = outcome_variance(strengths[a], 1);
    for (std::size_t b = 0; b < count; ++b) {
      const double information = (wins[a][b] + wins[b][a]) * outcome_variance(strengths[a], strengths[b]);
      covariance[a][a] += information;
      covariance[a][b] -= information;
      if (information > 0) shares[a] = 1;
    }
  }
  invert(covariance);
  const double active = std::max(std::accumulate(shares.begin(), shares.end(), 0.0), 1.0);
  for (double& share : shares) share /= active;
  std::vector<double> means;
  for (const std::vector<double>& row : covariance)
    means.push_back(std::inner_product(row.begin(), row.end(), shares.begin(), 0.0));
  const double of_mean = std::inner_product(means.begin(), means.end(), shares.begin(), 0.0);
  std::vector<FitVariance> variances(count);
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = 0; b < count; ++b) {
      const double influence = variances[a].influence.emplace_back(covariance[a][b] - means[b]);
      variances[a].of_draw += influence * influence * outcome_variance(strengths[b], 1);
    }
    variances[a].of_results = std::max(covariance[a][a] - 2 * means[a] + of_mean - variances[a].of_draw, 0.0);
  }
  return variances;
}

/// How far a player's rating varies from seed to seed, against what independent matches would give.
struct Dispersion {
  double ratio = 0;
  double freedom = 0;  // Its degrees of freedom: the seeds, less one.
  double guess = 1;    // Of the ratio.
};

/// The sandwich estimate, with the matches of a seed as one cluster.
std::vector<Dispersion> dispersions(std::span<const Contest> contests, std::span<const double> strengths,
                                    std::span<const FitVariance> variances) {
  struct Sums {
    double surprise = 0;  // Wins beyond those that the fit expects.
    double variance = 0;
  };
  std::vector<std::map<std::uint64_t, Sums>> by_seed(strengths.size());
  for (const Contest& contest : contests) {
    for_each_pair(contest, [&](std::size_t a, std::size_t b, double weight, double won) {
      Sums& sums = by_seed[a][contest.seed];
      sums.surprise += weight * (won - strengths[a] / (strengths[a] + strengths[b]));
      sums.variance += weight * outcome_variance(strengths[a], strengths[b]);
    });
  }
  std::vector<Dispersion> found(strengths.size());
  std::vector<double> unfitted(strengths.size());  // The part of the variance that fitting leaves to be seen.
  std::map<std::uint64_t, std::vector<std::pair<std::size_t, double>>> surprises;
  for (std::size_t a = 0; a < strengths.size(); ++a) {
    Sums all;
    for (const auto& [seed, sums] : by_seed[a]) all = {all.surprise + sums.surprise, all.variance + sums.variance};
    for (const auto& [seed, sums] : by_seed[a]) {
      const double share = sums.variance / all.variance;
      surprises[seed].emplace_back(a, sums.surprise - share * all.surprise);
      unfitted[a] += share * (1 - share);
      found[a].freedom += 1 - share;
      found[a].guess += kUsualLuck * kUsualLuck * sums.variance * share;
    }
  }
  for (std::size_t a = 0; a < strengths.size(); ++a) {
    const double expected = variances[a].of_results * unfitted[a];
    if (expected <= 0) continue;
    for (const auto& [seed, of_seed] : surprises) {
      double shift = 0;
      for (const auto& [player, surprise] : of_seed) shift += variances[a].influence[player] * surprise;
      found[a].ratio += shift * shift / expected;
    }
  }
  return found;
}

/// The factor by which a player's variance exceeds that of independent matches, widened for how little the factor
/// itself is known. Matches on one seed share a deal, so twenty of them may say no more than two.
double design_effect(const Dispersion& own, const Dispersion& all) {
  const auto blend = [](const Dispersion& part, double prior, double weight) {
    return (part.freedom * part.ratio + weight * prior) / (part.freedom + weight);
  };
  const double of_class = blend(all, own.guess, kGuessWeight);
  // Student's t for that many degrees of freedom, over the normal quantile, to first order.
  const double widening = all.freedom > 1e-9 ? 1 + 1.21 / (all.freedom + kGuessWeight) : 1;
  return std::max(of_class, blend(own, of_class, kClassWeight)) * widening * widening;
}

}  // namespace

std::vector<Rating> rate(std::size_t players, std::span<const Contest> contests) {
  WinMatrix wins(players, std::vector<double>(players));
  for (const Contest& contest : contests)
    for_each_pair(contest,
                  [&](std::size_t a, std::size_t b, double weight, double won) { wins[a][b] += weight * won; });
  const std::vector<PlayerRecord> records = records_of(wins);
  std::vector<double> strengths(players, 1.0);
  for (int round = 0; round < kRatingRoundsMax; ++round) {
    if (improve_strengths(records, strengths) < 1e-7) break;
  }
  const std::vector<FitVariance> variances = fit_variances(wins, strengths);
  const std::vector<Dispersion> own = dispersions(contests, strengths, variances);
  Dispersion all;
  for (const Dispersion& one : own) all = {all.ratio + one.freedom * one.ratio, all.freedom + one.freedom};
  all.ratio /= std::max(all.freedom, 1e-9);
  // What one player wins, another loses.
  all.freedom *= 1 - 1 / static_cast<double>(std::max<std::size_t>(players, 2));
  std::vector<Rating> ratings;
  for (std::size_t a = 0; a < players; ++a) {
    const double variance = variances[a].of_results * design_effect(own[a], all) + variances[a].of_draw;
    ratings.push_back({static_cast<int>(std::lround(1500 + kEloPerLog * std::log(strengths[a]))),
                       static_cast<int>(std::lround(1.96 * kEloPerLog * std::sqrt(variance)))});
  }
  return ratings;
}

}  // namespace ludo
