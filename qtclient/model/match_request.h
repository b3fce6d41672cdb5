#pragma once

#include "net/node/node.h"

namespace ludo {

/// A table that the person asks to host, join or resume.
struct MatchRequest {
  std::variant<HostPlan, JoinPlan, ResumePlan> plan;
  bool offline = false;
  std::string password;
  std::filesystem::path assignment;  // The file that it is played for, if any.
};

inline SeatRequest person(std::string name) {
  return {std::move(name), PlayerSpec()};
}

/// "Bot", "Bot 2"... whichever is not `taken`.
std::string bot_name(std::span<const std::string> taken);

/// The person in the first seat. The others go to `bot`, or are open if there is none.
std::vector<SeatPlan> first_seats(int seats, const std::string& name, const std::optional<PlayerSpec>& bot);

/// A game against such bots, or alone at their level, that starts at once. The other rules are the default.
Result<MatchRequest> quick_request(const Game& game, const std::string& name, const PlayerSpec& bot);

/// Playing on from a step of a replay, which it reads whole. The person takes `seat` if there is one, and otherwise a
/// person's seat, or else the one that is to play. Built-in bots keep theirs. It starts at once and offline, except
/// that a match of several machines gets a lobby on the LAN unless `seat` is given.
Result<MatchRequest> branch_request(const std::filesystem::path& replay, std::uint32_t step, const std::string& name,
                                    std::optional<Seat> seat);

}  // namespace ludo
