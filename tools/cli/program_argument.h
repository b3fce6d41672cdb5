#pragma once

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

}  // namespace ludo
