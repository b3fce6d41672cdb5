#pragma once

#include "classroom/tournament/rating.h"
#include "classroom/tournament/tournament.h"
#include "formats/common/table.h"

namespace ludo {

struct SeatResult {
  Standing standing;
  std::string fault;
};

struct PlayerStanding {
  const Contender* player = nullptr;
  int rank = 1;
  int points = 0;
  int played = 0;
  int wins = 0;
  int faults = 0;
  Rating rating;
  std::vector<std::optional<int>> event_points;  // Nothing for an event that it is not in.
};

struct TournamentStandings {
  std::vector<PlayerStanding> players;           // Best first.
  std::vector<std::vector<SeatResult>> results;  // For each job; empty if its replay is missing or does not hold.
  WinMatrix wins;                                // By place in Tournament::players.
};

/// 10 for the first of `players`, down to 1; ties share the better rank.
int event_points(int rank, int players);

/// From the verified replays in the batch's folder, and nothing else.
TournamentStandings work_out_standings(const Tournament& tournament, const Batch& batch);

/// With a heading, and a column for each event.
std::vector<Row> standings_rows(const Tournament& tournament, const TournamentStandings& standings);

/// Its links lead to a folder `replays` beside it.
std::string standings_html(const Tournament& tournament, const TournamentStandings& standings);

}  // namespace ludo
