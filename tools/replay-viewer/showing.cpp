#include "tools/replay-viewer/showing.h"

#include "replays/desync_report.h"

namespace ludo {

std::filesystem::path replay_behind(const std::filesystem::path& path) {
  if (const std::optional<ReportedDesync> report = desync_of_report(path)) return report->replay;
  const std::filesystem::path annotated = path.parent_path() / path.stem().replace_extension(".replay");
  return step_notes_path(annotated) == path ? annotated : path;
}

Result<void> arrange(Screening& screening, const Showing& showing) {
  const std::optional<ReportedDesync> report = desync_of_report(showing.paths.front());
  const std::uint32_t step = showing.step.value_or(report ? report->step : screening.step());
  screening.seek(step);
  if (showing.view) {
    const Result<Viewpoint> viewpoint = parse_viewpoint(screening.timeline().header(), *showing.view);
    LUDO_TRY(viewpoint);
    if (screening.needs_consent(*viewpoint)) screening.give_consent();
    screening.set_viewpoint(*viewpoint);
  }
  if (step <= screening.last_step()) return {};
  return refuse("there is no step %1: the replay has steps 0 to %2", step, screening.last_step());
}

}  // namespace ludo
