#pragma once

#include "bots/runner/bot_limits.h"
#include "core/log/seat_request.h"
#include "formats/maps/setup_request.h"

namespace ludo {

inline constexpr std::size_t kCriteriaMax = 64;

/// What a student's seat achieved in one match.
struct Achievement {
  bool finished = false;  // It played to the end, without resigning.
  bool faulted = false;
  int rank = 0;
  std::uint32_t steps = 0;
  std::optional<std::int64_t> score;
};

struct Criterion {
  enum class Measure : std::uint8_t { finished, rank, score, steps };

  std::string name;
  Measure measure = Measure::finished;
  std::optional<double> at_least;
  std::optional<double> at_most;
  double points = 0;

  /// Never after a fault: what followed was not the student's play.
  bool is_met_by(const Achievement& achievement) const;
};

struct Assignment {
  std::string title;
  ResolvedSetup resolved;            // With a seed of 0.
  std::vector<std::uint64_t> seeds;  // Empty if any seed counts.
  std::vector<std::string> opponents;
  std::vector<Criterion> criteria;
  bool mean_of_seeds = false;  // Rather than the best replay.
  std::optional<PublicKey> host_key;
  std::string program;  // How --run starts a student's program, in its folder; empty to go by the files there.
  BotLimits limits;     // Its folder is the assignment's.

  double points_max() const;
  double points_for(const Achievement& achievement) const;

  /// A match of this assignment: its set-up on one of `seeds`, and its players by seat.
  ResolvedSetup setup(std::uint64_t seed) const;
  std::vector<SeatRequest> entrants(const SeatRequest& student, Seat seat = 0) const;
};

Result<Assignment> read_assignment(const std::filesystem::path& path);

}  // namespace ludo
