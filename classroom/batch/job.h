#pragma once

// A job is a match with a file name of its own. It is done when that file is a valid replay of this very match, so it
// can be run any number of times, from anywhere, and killed at any moment. A match reaches the folder whole, with its
// logs, or not at all, and what it replaces is moved to the folder `superseded`.

#include "bots/runner/bot_limits.h"
#include "formats/maps/setup_request.h"
#include "profiles/profile.h"
#include "replays/format/verify.h"

namespace ludo {

struct Contender {
  std::string name;
  PlayerSpec player;
  BotLimits limits;
  Hash fingerprint;  // Of its command and its own files.

  /// The same with its hidden files, in which seeds that were shown could be handed back. They may be many, so they
  /// are read only at the first call, which is for one thread alone.
  Hash whole_fingerprint() const;
  mutable std::optional<Hash> known_whole_fingerprint;
};

/// Reads a program's files for its fingerprint.
Contender make_contender(std::string name, PlayerSpec player, BotLimits limits);

/// Lower-case letters, digits and hyphens, whatever the names. It stays the same when a program changes.
std::string job_name(const std::string& event, std::uint64_t seed, std::span<const std::string> players);
/// The same for an event alone.
std::string event_stem(const std::string& event);
/// Empty for a match that was no job's.
std::string event_of(const Header& header);
/// A text that differs between two jobs' matches if a player's command or files did.
std::string player_version(const Header& header, std::size_t seat);

struct Job {
  std::string event;
  const ResolvedSetup* setup = nullptr;
  std::uint64_t seed = 0;
  std::vector<const Contender*> seats;
  /// Its replay counts even if the set-up or the programs have changed since it was played.
  bool settled = false;
  bool drawn_seed = false;  // It must stay hidden from the programs.
  /// It plays another job's match a second time. Its replay is kept apart, since it is no evidence for a result.
  bool repeat = false;

  std::vector<std::string> seat_names() const;
  std::string name() const { return job_name(event, seed, seat_names()); }
  std::filesystem::path replay(const std::filesystem::path& folder) const;
  /// Whether that match had the set-up and the programs that this job has now.
  bool is_up_to_date(const Header& played) const;
  /// The verified match, or nothing if it is still to do. A file that cannot be read is an error, since it may be
  /// sound.
  Result<std::optional<MatchState>> result(const std::filesystem::path& folder) const;
  /// Moves its replay and logs, if it has any, to `superseded`.
  Result<void> supersede(const std::filesystem::path& folder) const;
};

/// How to get through many jobs.
struct Batch {
  std::filesystem::path folder;  // For the replays.
  std::filesystem::path profile;
  int threads = 1;
  /// Called as work starts and after each match, never on two threads at once.
  std::function<void(std::size_t done, std::size_t total)> progress;
  /// A match in which a program failed is still to do, for when its cause, such as a missing package, was mended.
  bool retry_faults = false;
};

Result<std::vector<const Job*>> jobs_to_do(std::span<const Job> jobs, const Batch& batch);

/// Refuses, before any match is played, the players that this machine cannot run.
Result<void> check_jobs(std::span<const Job* const> jobs);

/// The referee's own trouble is never kept as a result. The match is tried again with fewer at once, since the machine
/// may have run short of something; trouble with one match alone stops the run, and leaves the rest still to do.
Result<void> play_jobs(std::span<const Job* const> jobs, const Batch& batch);

}  // namespace ludo
