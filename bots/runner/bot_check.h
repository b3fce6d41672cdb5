#pragma once

#include "bots/runner/program_player.h"
#include "formats/maps/setup_request.h"

namespace ludo {

/// The matches in which to try a player.
struct BotTrial {
  ResolvedSetup resolved;
  PlayerSpec player;
  BotLimits limits;
  std::vector<std::string> rivals;  // The players of the other seats.
  BotLimits rival_limits;
  std::vector<std::pair<std::uint64_t, Seat>> seatings;  // A seed and the player's seat, for each match.
};

struct TrialMatch {
  std::uint64_t seed = 0;
  Seat seat = 0;
  std::filesystem::path replay;
  bool won = false;
};

/// What those matches showed.
struct BotCheck {
  /// In the last of the matches.
  struct Problem {
    std::string fault;
    Text advice;
    BotStats stats;
  };

  std::vector<TrialMatch> matches;
  int answers = 0;
  std::chrono::milliseconds first{};
  std::chrono::milliseconds slowest{};
  std::optional<Problem> problem;
  std::vector<Text> warnings;  // What costs it something without being a fault.
};

/// Plays up to the player's first fault. The replays and logs go in `folder`.
Result<BotCheck> check_bot(const BotTrial& trial, const std::filesystem::path& folder);

}  // namespace ludo
