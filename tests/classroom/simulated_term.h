#pragma once

// Tournaments between players whose true strengths are known.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "classroom/tournament/rating.h"
#include "core/math/dice.h"

namespace ludo {

struct SimulatedTerm {
  enum class Format : std::uint8_t { round_robin, gauntlet, race, solo };

  Format format = Format::round_robin;
  std::size_t players = 2;
  int seeds = 1;
  double luck = 0;  // How far a deal moves a player's strength in all its matches on that seed, in logits.

  struct Coverage {
    double held = 0;  // The share of the margins that hold the true rating.
    double margin = 0;
  };

  /// Over about that many ratings, of classes whose strengths are spread by 174 Elo points.
  Coverage coverage(std::size_t ratings) const {
    Dice dice(players * 1000 + seeds);
    Coverage sums;
    const std::size_t terms = ratings / players;
    for (std::size_t term = 0; term < terms; ++term) {
      std::vector<double> strengths(players);
      for (double& strength : strengths) strength = normal(dice);
      const std::vector<double> truth = true_ratings(strengths);
      const std::vector<Rating> found = rate(players, play(strengths, dice));
      for (std::size_t i = 0; i < players; ++i) {
        sums.held += std::abs(found[i].elo - truth[i]) <= found[i].error ? 1 : 0;
        sums.margin += found[i].error;
      }
    }
    const auto count = static_cast<double>(terms * players);
    return {sums.held / count, sums.margin / count};
  }

 private:
  static double uniform(Dice& dice) { return (dice.draw(1 << 30) + 0.5) / (1 << 30); }
  static double normal(Dice& dice) {
    const double radius = std::sqrt(-2 * std::log(uniform(dice)));
    return radius * std::cos(2 * std::numbers::pi * uniform(dice));
  }

  /// The luck of two deals evens the odds between two players by a known factor (Zeger, Liang and Albert, 1988).
  std::vector<double> true_ratings(std::vector<double> strengths) const {
    double mean = 0;
    for (const double strength : strengths) mean += strength / static_cast<double>(players);
    const double scale = 400 / std::numbers::ln10 / std::sqrt(1 + 0.346 * 2 * luck * luck);
    for (double& strength : strengths) strength = 1500 + scale * (strength - mean);
    return strengths;
  }

  std::vector<std::vector<std::size_t>> groups() const {
    std::vector<std::vector<std::size_t>> all(format == Format::solo ? 1 : 0);
    for (std::size_t a = 0; a < players; ++a) {
      if (format == Format::solo) all[0].push_back(a);
      if (format == Format::race) all.push_back({a, (a + 1) % players, (a + 2) % players, (a + 3) % players});
      for (std::size_t b = 0; b < players; ++b) {
        const bool meets = format == Format::round_robin || (format == Format::gauntlet && a * b == 0);
        if (meets && a != b) all.push_back({a, b});
      }
    }
    return all;
  }

  /// Gumbel noise makes each pair finish in the order that Bradley and Terry's odds give.
  std::vector<Contest> play(const std::vector<double>& strengths, Dice& dice) const {
    const std::vector<std::vector<std::size_t>> schedule = groups();
    std::vector<Contest> contests;
    for (int seed = 0; seed < seeds; ++seed) {
      std::vector<double> form = strengths;
      for (double& strength : form) strength += luck * normal(dice);
      for (const std::vector<std::size_t>& group : schedule) {
        Contest& contest = contests.emplace_back(Contest{static_cast<std::uint64_t>(seed)});
        for (const std::size_t player : group) {
          const double showing = form[player] - std::log(-std::log(uniform(dice)));
          contest.entrants.push_back({player, static_cast<int>(player), static_cast<int>(-1e6 * showing)});
        }
      }
    }
    return contests;
  }
};

}  // namespace ludo
