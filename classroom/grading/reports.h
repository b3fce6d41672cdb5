#pragma once

#include <ostream>

#include "classroom/grading/gradebook.h"
#include "classroom/grading/match_links.h"

namespace ludo {

enum class ReportRows : std::uint8_t { files, students };

void write_table(std::ostream& out, const Gradebook& book, ReportRows rows);
void write_csv(std::ostream& out, const Gradebook& book, ReportRows rows);
void write_json(std::ostream& out, const Gradebook& book, ReportRows rows, int threads = 1);

/// The results.json of one submission. `visibility` is one of Gradescope's words for when the student sees it.
void write_gradescope(std::ostream& out, const Gradebook& book, const StudentGrade& student,
                      const std::string& visibility);

inline constexpr std::string_view kUnmatchedHeading = "student,grade,feedback\n";

/// One unknown user aborts a Moodle import, so those without a roster's email go to `unmatched`. Returns their number.
int write_moodle(std::ostream& out, std::ostream& unmatched, const Gradebook& book, double out_of, bool skip_missing);

/// A suite for each student, and a case for each criterion.
void write_junit(std::ostream& out, const Gradebook& book);

/// Every HTML report has it, which is how Ludostep knows one as its own.
inline constexpr std::string_view kReportMark = "<!-- ludostep grade -->";

void write_html(std::ostream& out, const Gradebook& book, const LinksByMark& links);

}  // namespace ludo
