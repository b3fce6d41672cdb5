#pragma once

#include <nlohmann/json.hpp>

#include "qtclient/history/history.h"
#include "qtclient/history/replay_index.h"

namespace ludo::frozen {

/// Every row that *My games* shows. Old records are compared with it, so its keys never change.
inline nlohmann::json history_record(const History& history) {
  nlohmann::json record{{"count", history.match_count}, {"unusable", history.files_unusable}};
  for (const PastMatch& match : history.matches) {
    const char* const outcome = match.outcome ? kStoredOutcomes.at(static_cast<std::size_t>(*match.outcome)) : "";
    record["matches"].push_back({match.file.filename().string(), match.game, match.date, match.steps, match.finished,
                                 match.took_part, outcome, match.rank, match.sides, match.allies, match.others});
  }
  for (const Tally& tally : history.by_game)
    record["games"].push_back({tally.game, tally.won, tally.drawn, tally.lost});
  for (const Tally& tally : history.by_opponent) {
    record["opponents"].push_back({tally.name, tally.key, tally.won, tally.drawn, tally.lost});
  }
  return record;
}

}  // namespace ludo::frozen
