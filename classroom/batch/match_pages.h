#pragma once

#include "classroom/batch/job.h"
#include "platform/temporary_folder.h"

namespace ludo {

/// A folder of web pages, one for each match. The boards need Qt, so ludostep-viewer writes them.
class MatchPages {
 public:
  /// Fails if there is no viewer beside this program or in PATH.
  static Result<MatchPages> open(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }

  /// `NAME.replay` and its notes give `NAME.html`, unless that is newer than both.
  Result<void> write(const std::filesystem::path& replay) const;
  /// For a file that someone handed in: nothing beside it is read, and the page is named by its content. Returns that
  /// name.
  Result<std::string> write_alone(const std::filesystem::path& file) const;

 private:
  MatchPages(std::filesystem::path folder, std::filesystem::path viewer, TemporaryFolder scratch)
      : folder_(std::move(folder)), viewer_(std::move(viewer)), scratch_(std::move(scratch)) {}

  Result<void> run_viewer(const std::filesystem::path& replay, const std::filesystem::path& page) const;

  std::filesystem::path folder_;
  std::filesystem::path viewer_;
  TemporaryFolder scratch_;
};

/// Calls `write` for each index below `count`, on the batch's threads and with its progress. It goes on after a
/// failure, and returns the first.
Result<void> write_pages(std::size_t count, const Batch& batch, const std::function<Result<void>(std::size_t)>& write);

}  // namespace ludo
