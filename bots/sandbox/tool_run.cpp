#include "bots/sandbox/tool_run.h"

namespace ludo {

Result<ToolRun> run_tool(const Launch& launch, std::chrono::seconds time) {
  ToolRun run;
  const Wakeup never;
  Result<std::unique_ptr<Process>> process =
      Process::start(launch, [&](std::string_view line) { run.complaint = line; });
  LUDO_TRY(process);
  run.answer = (*process)->ask("", time, 1024, never).line;
  const std::optional<ExitStatus> ending = (*process)->ending(time, never);
  process->reset();
  run.succeeded = ending && ending->kind == ExitStatus::Kind::exited && ending->number == 0;
  if (ending && ending->kind == ExitStatus::Kind::not_started) {
    run.complaint = std::generic_category().message(ending->number);
  }
  return run;
}

}  // namespace ludo
