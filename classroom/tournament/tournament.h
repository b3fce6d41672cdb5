#pragma once

#include <deque>
#include <map>

#include "classroom/batch/job.h"

namespace ludo {

inline constexpr std::size_t kTournamentPlayersMax = 500;
inline constexpr std::size_t kTournamentJobsMax = 1'000'000;

enum class EventFormat : std::uint8_t { round_robin, gauntlet, race };

struct ScheduledMatch {
  std::uint64_t seed = 0;
  std::vector<std::string> players;  // By seat.
};
using Schedule = std::vector<ScheduledMatch>;
using Schedules = std::map<std::string, Schedule>;  // By event.

struct TournamentEvent {
  std::string name;
  ResolvedSetup setup;
  std::vector<const Contender*> players;
  EventFormat format = EventFormat::round_robin;
  bool ranked_by_score = false;  // Rather than by the share of rivals beaten.
  bool finished = false;         // In an earlier run, so that it stays as it was played.
  std::size_t first_job = 0;
  std::size_t end_job = 0;
};

/// Its parts point at each other, so it can be moved but not copied.
struct Tournament {
  Tournament() = default;
  Tournament(Tournament&&) = default;
  Tournament& operator=(Tournament&&) = default;

  std::string title;
  std::vector<Contender> players;  // Those of the file, by name, and then those who only played in finished events.
  std::size_t current_players = 0;
  std::deque<TournamentEvent> events;
  std::vector<Job> jobs;

  std::size_t place_of(const Contender* player) const { return player - players.data(); }
  bool has_left(const Contender* player) const { return place_of(player) >= current_players; }
  std::span<const Job> jobs_of(const TournamentEvent& event) const {
    return std::span(jobs).subspan(event.first_job, event.end_job - event.first_job);
  }
};

/// An event among the `finished` has those matches, whoever the file's players now are.
Result<Tournament> read_tournament(const std::filesystem::path& path, bool sandbox, const Schedules& finished = {});

}  // namespace ludo
