#pragma once

#include <deque>
#include <map>
#include <set>

#include "classroom/tournament/class_entries.h"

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
  ClassEntries entries;  // Those of its players who come from its hand-ins.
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
  /// Those of `[players]` by name, and then all the others, who have only their names here.
  std::deque<Contender> players;
  std::size_t typed_players = 0;
  std::map<std::string, std::size_t> places;  // In `players`, by name.
  TermNames term_names;
  std::deque<TournamentEvent> events;
  std::vector<Job> jobs;

  std::size_t place_of(const Contender* player) const { return places.at(player->name); }
  std::span<const Job> jobs_of(const TournamentEvent& event) const {
    return std::span(jobs).subspan(event.first_job, event.end_job - event.first_job);
  }
};

/// How to read a tournament's file, and what its results folder adds to it.
struct TournamentContext {
  bool sandbox = false;
  std::string roster_encoding = "UTF-8";
  std::string zip_encoding = "CP850";
  std::filesystem::path out;      // Where drawn seeds are kept.
  Schedules finished;             // These events have those matches, whoever the file's players now are.
  std::set<std::string> damaged;  // Finished events that have lost a match, and so need their hand-ins again.
  TermNames term_names;
};

Result<Tournament> read_tournament(const std::filesystem::path& path, const TournamentContext& context);

}  // namespace ludo
