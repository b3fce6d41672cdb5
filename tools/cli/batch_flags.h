#pragma once

#include "classroom/batch/job.h"
#include "platform/parallel.h"
#include "tools/cli/command.h"

namespace ludo {

/// `[-j N] [--no-sandbox] [--profile DIR]`, for a command that plays many matches.
struct BatchFlags {
  int threads = usable_cores();
  bool no_sandbox = false;
  std::string profile;

  void declare(Command& command);
  /// It shows its progress on stderr.
  Batch batch(const std::filesystem::path& replays) const;
  /// Plays the jobs that are still to do, and tells what went wrong.
  Exit play(std::span<const Job> jobs, const Batch& batch) const;
  /// The same, for the jobs that are known to be left of `total`.
  Exit play_left(std::span<const Job* const> left, std::size_t total, const Batch& batch) const;
};

}  // namespace ludo
