#include "classroom/batch/result_words.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/strings.h"

namespace ludo {

std::string score_words(const Standing& standing) {
  if (!standing.setback) return standing.score ? fmt::format("score {}", *standing.score) : "";
  const std::string_view setback = setback_name(*standing.setback);
  return standing.score ? fmt::format("score {}, {}", *standing.score, setback) : fmt::format("no score: {}", setback);
}

std::string house_words(std::vector<HouseStanding> house, bool with_ranks) {
  std::ranges::stable_sort(house, {}, &HouseStanding::rank);
  std::vector<std::string> parts;
  parts.reserve(house.size());
  for (const HouseStanding& rival : house)
    parts.push_back(fmt::format("{}{}, score {}", with_ranks ? fmt::format("{}. ", rival.rank) : "", rival.name.str(),
                                rival.score));
  return join(parts, "; ");
}

}  // namespace ludo
