#pragma once

#include "net/node/node.h"

namespace ludo {

/// A table that the person asks to host, join or resume, with what its rematch will need.
struct MatchRequest {
  std::variant<HostPlan, JoinPlan, ResumePlan> plan;
  bool offline = false;
  std::string password;
  std::optional<std::uint16_t> port;
  std::vector<GameMap> rematch_maps;
  std::filesystem::path assignment;  // The file that it is played for, if any.
};

inline SeatRequest person(std::string name) {
  return {std::move(name), PlayerSpec()};
}

/// The built-in bot `bot`, called "Bot", "Bot 2"... whichever is not `taken`.
SeatRequest bot_seat(const std::string& bot, std::span<const std::string> taken);

/// The person in the first seat; the others are open, or else go to the best bot.
std::vector<SeatPlan> first_seats(int seats, const std::string& name, bool open);

/// A game against bots, as the rules have it by default, that starts at once.
Result<MatchRequest> quick_request(const Game& game, const std::string& name);

/// A lobby for playing on from a step of a replay. The person has their old seat, or else the first that no built-in
/// bot played; the best bot has the others. It reads the whole file.
Result<MatchRequest> branch_request(const std::filesystem::path& replay, std::uint32_t step, const std::string& name);

/// `last` with another seed, on one of `maps` that the rules accept: never the same one, if there is a choice.
MatchSetup rematch_setup(MatchSetup last, std::span<const GameMap> maps, std::uint64_t seed);

/// The next match, with every player moved on by one seat. The first machine that was present at the end hosts it,
/// and the others join it: nothing, for one that does not know where that is.
std::optional<MatchRequest> rematch_request(const MatchRequest& last, const Header& header, const NodeStatus& status,
                                            MachineId host);

}  // namespace ludo
