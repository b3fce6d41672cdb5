#pragma once

#include "classroom/grading/feedback_folder.h"
#include "classroom/grading/report_folder.h"
#include "classroom/grading/worksheet.h"
#include "tools/cli/batch_flags.h"

namespace ludo {

struct GradeFlags {
  std::string assignment;
  std::vector<std::string> paths;
  std::string roster;
  std::string keys;
  std::string metadata;
  std::string format = "table";
  std::string out_of;
  std::string visibility = "visible";
  std::string by;
  std::string unmatched = "unmatched.csv";
  std::string out = "evidence";
  std::string pages;
  std::string feedback;
  bool run = false;
  bool skip_missing = false;
  bool json = false;
  BatchFlags batch;

  /// Such a file goes up unread.
  bool is_upload() const { return format == "moodle" || format == "worksheet" || format == "gradescope"; }
  /// Whether the report has words for each student to read.
  bool has_feedback() const { return is_upload() || format == "junit" || (format == "json" && by == "student"); }
};

/// One run of `grade`, once its files are read.
struct Grading {
  const GradeFlags& flags;
  const Assignment& assignment;
  const Roster* roster;
  std::optional<Submitter> submitter;    // Gradescope's.
  bool is_scaled = false;                // To the maximum that the gradebook expects.
  const Worksheet* worksheet = nullptr;  // To fill in.
  ReportFolder* pages = nullptr;
  const FeedbackFolder* feedback = nullptr;
};

/// Prints the report that the flags ask for, writes the folders, and tells the teacher what to look at.
Exit report_grades(const Grading& grading, std::span<const Mark> marks);

}  // namespace ludo
