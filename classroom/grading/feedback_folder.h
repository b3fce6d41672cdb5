#pragma once

#include "classroom/grading/gradebook.h"
#include "classroom/grading/match_links.h"

namespace ludo {

/// The folder of `grade --feedback`: for each student, a folder with their page and their matches. Those of Moodle's
/// participants are named as its upload of feedback files needs.
class FeedbackFolder {
 public:
  /// Refuses a folder that holds someone else's files.
  static Result<FeedbackFolder> open(const std::filesystem::path& path);

  /// `roster` may be null. The matches' web pages, if there are any, are copied from where `pages` says. Returns the
  /// number of students.
  Result<int> write(const Gradebook& book, const Roster* roster, const LinksByMark& pages) const;

 private:
  explicit FeedbackFolder(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path path_;
};

}  // namespace ludo
