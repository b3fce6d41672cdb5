#pragma once

#include "core/rules/standing.h"

namespace ludo {

/// "score 3", "score 3, eliminated" or "no score: wrecked". Empty if there is nothing to say.
std::string score_words(const Standing& standing);

/// Such as "1. Pirates, score 40; 3. Traders, score 12", best first.
std::string house_words(std::vector<HouseStanding> house, bool with_ranks);

}  // namespace ludo
