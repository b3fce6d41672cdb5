#pragma once

#include "classroom/batch/job.h"
#include "platform/parallel.h"
#include "tools/cli/command.h"

namespace ludo {

/// The flags of the commands that read a class's hand-ins and play many matches.
struct BatchFlags {
  int threads = usable_cores();
  bool no_sandbox = false;
  std::string profile;
  std::string roster_encoding = "UTF-8";
  std::string zip_encoding = "CP850";

  void declare(Command& command);
  /// It shows its progress on stderr.
  Batch batch(const std::filesystem::path& replays) const;
  /// Plays the jobs that are still to do, and tells what went wrong.
  Exit play(std::span<const Job> jobs, const Batch& batch) const;
  /// The same, for the jobs that are known to be left of `total`.
  Exit play_left(std::span<const Job* const> left, std::size_t total, const Batch& batch) const;
};

}  // namespace ludo
