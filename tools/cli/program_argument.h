#pragma once

#include "bots/runner/players.h"
#include "classroom/grading/chosen_program.h"

namespace ludo {

/// What a student names as their program: a player, or a file, folder or archive as they would hand it in.
struct ProgramArgument {
  PlayerSpec player;
  BotLimits limits;
  bool is_hand_in = false;
  std::vector<Text> warnings;
  std::optional<TemporaryFolder> unpacked;
};

/// A hand-in's program is found as grading finds it. `command` is the assignment's `program`, if it has one.
Result<ProgramArgument> read_program_argument(const std::string& argument, const Game& game, const std::string& command,
                                              BotLimits limits);

/// The command with which to look at that step. `program` may be empty.
std::string debug_command(const std::filesystem::path& replay, Seat seat, std::uint32_t step,
                          const std::string& program);

/// Says at which step each program failed, and how to look at it. `replay` is empty if the match was not recorded.
void tell_faults(const MatchState& state, const Players& players, const std::filesystem::path& replay);

}  // namespace ludo
