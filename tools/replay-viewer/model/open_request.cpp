#include "tools/replay-viewer/model/open_request.h"

#include "replays/sidecars/desync_report.h"

namespace ludo {

std::filesystem::path replay_behind(const std::filesystem::path& path) {
  if (const std::optional<ReportedDesync> report = desync_of_report(path)) return report->replay;
  const std::filesystem::path annotated = path.parent_path() / path.stem().replace_extension(".replay");
  return step_notes_path(annotated) == path ? annotated : path;
}

Result<void> apply_request(ViewerModel& viewer, const OpenRequest& request) {
  const std::optional<ReportedDesync> report = desync_of_report(request.paths.front());
  const std::uint32_t step = request.step.value_or(report ? report->step : viewer.step());
  viewer.seek(step);
  if (request.view) {
    const Result<Viewpoint> viewpoint = parse_viewpoint(viewer.timeline().header(), *request.view);
    LUDO_TRY(viewpoint);
    if (!viewer.allows(*viewpoint)) {
      return Error("this match is face down and not finished, so it shows only what your own seats may see");
    }
    if (viewer.needs_consent(*viewpoint)) viewer.give_consent();
    viewer.set_viewpoint(*viewpoint);
  }
  if (step <= viewer.last_step()) return {};
  return Error("there is no step %1: the replay has steps 0 to %2", step, viewer.last_step());
}

}  // namespace ludo
