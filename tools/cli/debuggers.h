#pragma once

#include "tools/cli/program_argument.h"

namespace ludo {

struct StepAgain {
  const AnyMatch& match;  // Before the step.
  Seat seat;
  std::span<const std::string> questions;  // The step's own comes last.
};

/// Runs the program where it is, with no sandbox and no limits, and hides what it prints until the last question.
/// Python then stops in pdb, and Java waits for a debugger on that port.
Result<void> run_step_again(const StepAgain& step, const ProgramArgument& program, int port);

}  // namespace ludo
