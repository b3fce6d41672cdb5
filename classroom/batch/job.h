#pragma once

// A job is a match with a file name of its own. It is done when that file is a valid replay of this very match, so it
// can be run any number of times, from anywhere, and killed at any moment.

#include "bots/runner/bot_limits.h"
#include "formats/maps/setup_request.h"
#include "profiles/profile.h"
#include "replays/format/verify.h"

namespace ludo {

struct Contender {
  std::string name;
  std::string player;
  BotLimits limits;
  Hash fingerprint;  // Of its command and its own files.
};

/// Reads a program's files for its fingerprint.
Contender make_contender(std::string name, std::string player, BotLimits limits);

struct Job {
  std::string event;
  const ResolvedSetup* setup = nullptr;
  std::uint64_t seed = 0;
  std::vector<const Contender*> seats;

  /// Lower-case letters, digits and hyphens, whatever the names. It stays the same when a program changes.
  std::string name() const;
  std::filesystem::path replay(const std::filesystem::path& folder) const { return folder / (name() + ".replay"); }
  bool is_done_by(const Verification& verification) const;
  /// The replay appears whole, in place of any older one.
  Result<void> play(const std::filesystem::path& folder, const Profile& referee) const;
};

/// How to get through many jobs.
struct Batch {
  std::filesystem::path folder;  // For the replays.
  std::filesystem::path profile;
  int threads = 1;
  /// Called as work starts and after each match, never on two threads at once.
  std::function<void(std::size_t done, std::size_t total)> progress;
};

std::vector<const Job*> jobs_to_do(std::span<const Job> jobs, const Batch& batch);

/// Refuses, before any match is played, the players that this machine cannot run.
Result<void> check_jobs(std::span<const Job* const> jobs);

/// Stops at the first replay that cannot be written.
Result<void> play_jobs(std::span<const Job* const> jobs, const Batch& batch);

}  // namespace ludo
