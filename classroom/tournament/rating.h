#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ludo {

/// `[a][b]` is how often a finished ahead of b, a tie being a half.
using WinMatrix = std::vector<std::vector<double>>;

/// A match, or all the one-seat matches of a seed. However many rivals a player has in it, it counts as one match.
struct Contest {
  struct Entrant {
    std::size_t player = 0;
    int side = 0;
    int place = 0;  // Lower is better.
  };

  std::uint64_t seed = 0;
  std::vector<Entrant> entrants;
};

struct Rating {
  int elo = 0;
  int error = 0;  // Either way, at 95 %.
};

/// The Bradley-Terry strengths that make the results likeliest, on the Elo scale around 1500. Each player is also
/// given one draw against an average one, so that a perfect record has a finite rating. The margin is for the rating
/// that endless new seeds would give.
std::vector<Rating> rate(std::size_t players, std::span<const Contest> contests);

}  // namespace ludo
