#pragma once

#include "classroom/batch/match_pages.h"
#include "classroom/grading/reports.h"

namespace ludo {

/// The folder of `grade --pages`: the web page, replay and log of each match behind a grade, and the report as
/// index.html.
class ReportFolder {
 public:
  /// Refuses a folder whose index.html is someone else's, and a machine that cannot write pages.
  static Result<ReportFolder> open(const std::filesystem::path& path);

  std::filesystem::path index() const { return pages_.folder() / "index.html"; }

  /// A page that fails is left without a link, and the rest is still written.
  Result<void> write(const Gradebook& book, const Batch& batch);
  /// Of the pages that were written, for a report that lies in the current folder.
  LinksByMark links() const;

 private:
  explicit ReportFolder(MatchPages pages) : pages_(std::move(pages)) {}

  MatchPages pages_;
  LinksByMark names_;
};

}  // namespace ludo
