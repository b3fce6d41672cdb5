#pragma once

#include "classroom/tournament/rating.h"
#include "classroom/tournament/tournament.h"
#include "formats/common/table.h"

namespace ludo {

/// Every release's page has it, which is how Ludostep knows an index.html as its own.
inline constexpr std::string_view kStandingsSubtitle = "Worked out from the verified replays, and from nothing else.";

struct SeatResult {
  Standing standing;  // In a one-seat event, its rank and outcome are among those who played the same seed.
  std::string fault;
  bool completed = false;             // It had no fault, and has a score if the game keeps one.
  std::optional<std::int64_t> merit;  // Its score, turned so that greater is better; nothing if it failed.
};

struct PlayerStanding {
  const Contender* player = nullptr;
  int rank = 1;
  int points = 0;
  int played = 0;
  int wins = 0;
  int draws = 0;
  int faults = 0;
  Rating rating;
  std::vector<std::optional<int>> event_points;  // Nothing for an event that it is not in.
};

struct TournamentStandings {
  std::vector<PlayerStanding> players;            // Best first.
  std::vector<std::vector<SeatResult>> results;   // For each job.
  std::vector<std::vector<HouseStanding>> house;  // For each job.
  WinMatrix wins;                                 // By place in Tournament::players.
};

/// 10 for the first of `players`, down to 1; ties share the better rank.
int event_points(int rank, int players);

/// From the verified replays in the batch's folder, and nothing else. Every match must have been played.
Result<TournamentStandings> work_out_standings(const Tournament& tournament, const Batch& batch);

/// Scripts know the CSV's columns by their places, and that the events come last, so it has no room for the draws.
enum class StandingsForm : std::uint8_t { terminal, csv };

/// With a heading, and a column for each event.
std::vector<Row> standings_rows(const Tournament& tournament, const TournamentStandings& standings, StandingsForm form);

/// Its links lead to a folder `replays` beside it, and `with_pages` to a folder `pages` too.
std::string standings_html(const Tournament& tournament, const TournamentStandings& standings, bool with_pages = false);

}  // namespace ludo
