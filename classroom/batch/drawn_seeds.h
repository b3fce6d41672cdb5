#pragma once

#include <set>

#include "classroom/batch/job.h"

namespace ludo {

/// The seeds of `seeds = N`, drawn from the system's randomness and kept in the folder `seeds`. Each file there is
/// written once and whole, so that runs which start together on several machines still agree.
///
/// Once students have been shown a draw, they could write a program for its deals. It then serves only the programs
/// that existed at the time, and any other gets the next draw.
class DrawnSeeds {
 public:
  DrawnSeeds(const std::filesystem::path& out, const std::string& event);

  /// For these programs to play together.
  Result<std::vector<std::uint64_t>> seeds_for(std::span<const Contender* const> programs, std::size_t count);
  /// Call before students can see the latest draw, with all the programs that there are. Without a draw, it
  /// does nothing.
  Result<void> mark_shown(std::span<const Contender* const> programs) const;

 private:
  struct Draw {
    std::optional<std::set<std::string, std::less<>>> shown_to;
    std::vector<std::uint64_t> seeds;
  };

  std::filesystem::path seeds_file(std::size_t draw, std::size_t first) const;
  std::filesystem::path shown_file(std::size_t draw) const;
  Result<void> load_draw();
  Result<void> extend(std::size_t draw, std::size_t count);

  std::filesystem::path stem_;
  std::vector<Draw> draws_;
};

/// Refuses if a sandboxed program that plays on drawn seeds could read the folder, whose files give them away.
Result<void> check_seeds_hidden(std::span<const Job* const> jobs, const std::filesystem::path& folder);

}  // namespace ludo
