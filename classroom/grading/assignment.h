#pragma once

#include "bots/runner/bot_limits.h"
#include "core/log/header.h"
#include "formats/maps/setup_request.h"

namespace ludo {

inline constexpr std::size_t kCriteriaMax = 64;

/// What a student's seat achieved in one match.
struct Achievement {
  Standing standing;
  bool faulted = false;
  bool resigned = false;
  std::uint32_t steps = 0;      // Of the whole match.
  std::uint32_t own_steps = 0;  // Fewer, if the match went on without this seat.
};

struct Condition {
  enum class Measure : std::uint8_t { finished, rank, score, steps, won };

  Measure measure = Measure::finished;
  std::optional<double> at_least;
  std::optional<double> at_most;

  /// Never after a fault or a resignation, and never a bound that failing makes easier.
  bool is_met_by(const Achievement& achievement) const;
};

struct Criterion {
  std::string name;
  std::vector<Condition> conditions;  // One match must meet them all.
  double points = 0;

  bool is_met_by(const Achievement& achievement) const;
};

struct Assignment {
  std::string title;
  ResolvedSetup resolved;            // With a seed of 0.
  std::vector<MatchSetup> earlier;   // The same under each earlier version of the rules that can have it.
  std::vector<std::uint64_t> seeds;  // Empty if any seed counts.
  std::size_t seed_count = 0;        // In place of a list: programs play so many drawn seeds, and people choose theirs.
  std::vector<std::string> opponents;
  std::vector<Criterion> criteria;
  bool mean_of_seeds = false;  // Rather than the best replay.
  std::optional<PublicKey> host_key;
  std::string program;  // How --run starts a student's program, in its folder; empty to go by the files there.
  BotLimits limits;     // Its folder is the assignment's.

  /// The number of seeds that a mean of replays is over.
  std::size_t seeds_wanted() const { return std::max(seeds.size(), seed_count); }
  /// The seeds that a program plays where none is secret: those listed, or else as many from 1, by default three.
  std::vector<std::uint64_t> open_seeds() const;
  double points_max() const;
  double points_for(const Achievement& achievement) const;
  /// Scales the criteria's points so that they add up to this.
  void rescale(double maximum);

  /// What a replay made under that version of the rules must have, but for the seed.
  const MatchSetup& setup_under(std::uint16_t rules_version) const;
  /// For a new match.
  ResolvedSetup setup(std::uint64_t seed) const;
};

Result<Assignment> read_assignment(const std::filesystem::path& path);

}  // namespace ludo
