#pragma once

#include <ostream>

#include "classroom/grading/gradebook.h"

namespace ludo {

enum class ReportRows : std::uint8_t { files, students };

void write_table(std::ostream& out, const Gradebook& book, ReportRows rows);
void write_csv(std::ostream& out, const Gradebook& book, ReportRows rows);
void write_json(std::ostream& out, const Gradebook& book, ReportRows rows);

/// Gradescope grades one submission at a time, so this is the best student's alone.
void write_gradescope(std::ostream& out, const Gradebook& book);

/// One unknown user aborts a Moodle import, so those without a roster's email go to `unmatched`. Returns their number.
int write_moodle(std::ostream& out, std::ostream& unmatched, const Gradebook& book);

/// A suite for each student, and a case for each criterion.
void write_junit(std::ostream& out, const Gradebook& book);

void write_html(std::ostream& out, const Gradebook& book);

}  // namespace ludo
