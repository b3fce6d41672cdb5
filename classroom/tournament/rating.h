#pragma once

#include <vector>

namespace ludo {

/// `[a][b]` is how often a finished ahead of b, a tie being a half.
using WinMatrix = std::vector<std::vector<double>>;

struct Rating {
  int elo = 0;
  int error = 0;  // Either way, at 95 %.
};

/// The Bradley-Terry strengths that make the results likeliest, on the Elo scale around 1500. Each player is also
/// given one draw against an average one, so that a perfect record has a finite rating.
std::vector<Rating> rate(const WinMatrix& wins);

}  // namespace ludo
