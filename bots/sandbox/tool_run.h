#pragma once

#include "platform/process.h"

namespace ludo {

struct ToolRun {
  bool succeeded = false;
  std::string answer;     // Its first line.
  std::string complaint;  // The last line of its stderr, or why it did not start.
};

/// Runs one of the system's own programs to its end.
Result<ToolRun> run_tool(const Launch& launch, std::chrono::seconds time = std::chrono::seconds(30));

}  // namespace ludo
