#pragma once

// The zip that Gradescope builds its image from. It holds setup.sh and run_autograder of this folder, the assignment
// with its files, and this very program and the sandbox's Python with their libraries, which pack.py gathers.

#include "classroom/grading/assignment.h"

namespace ludo {

struct AutograderRequest {
  std::filesystem::path assignment;
  std::filesystem::path zip;
  std::filesystem::path roster;  // May be empty.
  bool replays = false;          // Students hand in replays, rather than programs.
  std::string out_of;
  std::string visibility = "visible";
  std::optional<int> minutes;  // Gradescope's timeout.
  std::vector<std::string> python_modules;
};

/// Returns what the teacher should know. An earlier autograder of that name is replaced, and its drawn seeds are kept.
Result<std::vector<Text>> write_autograder(const AutograderRequest& request);

}  // namespace ludo
