#pragma once

#include <deque>

#include "classroom/batch/job.h"

namespace ludo {

inline constexpr std::size_t kTournamentPlayersMax = 500;
inline constexpr std::size_t kTournamentJobsMax = 1'000'000;

struct TournamentEvent {
  std::string name;
  ResolvedSetup setup;
  std::vector<const Contender*> players;
  bool ranked_by_score = false;  // Rather than by the share of rivals beaten.
  std::size_t first_job = 0;
  std::size_t end_job = 0;
};

/// Its parts point at each other, so it can be moved but not copied.
struct Tournament {
  Tournament() = default;
  Tournament(Tournament&&) = default;
  Tournament& operator=(Tournament&&) = default;

  std::string title;
  std::vector<Contender> players;  // By name.
  std::deque<TournamentEvent> events;
  std::vector<Job> jobs;

  std::size_t place_of(const Contender* player) const { return player - players.data(); }
};

Result<Tournament> read_tournament(const std::filesystem::path& path, bool sandbox);

}  // namespace ludo
