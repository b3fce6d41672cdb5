#include "tools/cli/grade_report.h"

#include <algorithm>
#include <iostream>
#include <sstream>

#include "classroom/batch/own_file.h"
#include "platform/files.h"
#include "tools/cli/printing.h"

namespace ludo {
namespace {

void tell_what_to_look_at(const GradeFlags& flags, const Gradebook& book) {
  const bool of_class = flags.format != "gradescope";
  int failed = 0;
  int open = 0;
  for (const StudentGrade& student : book.students) {
    if (!student.listed) continue;
    const bool matters = student.status != GradeStatus::graded && student.status != GradeStatus::missing;
    if (flags.is_upload() && matters && (of_class || !student.marks.empty())) {
      const std::string remarks = join(student.remarks(), "; ");  // A refusal's own words say that it is one.
      tell(student.status == GradeStatus::refused
               ? i18n("%1: %2", student.name, remarks)
               : i18n("%1 is %2: %3", student.name, status_name(student.status), remarks));
    }
    failed += student.faults() > 0 ? 1 : 0;
    open += student.status == GradeStatus::undecided ? 1 : 0;
  }
  if (of_class && flags.is_upload() && failed > 0)
    tell(i18n("students whose program failed in some match: %1", failed));
  if (of_class && open > 0) tell(i18n("students left without a grade, for you to decide: %1", open));
}

/// A page that cannot be written costs nobody their grade, so the report is printed all the same.
Exit write_folders(const Grading& grading, const Gradebook& book) {
  const GradeFlags& flags = grading.flags;
  Exit outcome = Exit::done;
  if (grading.pages != nullptr) {
    tell(i18n("writing the matches' web pages"));
    const Result<void> written = grading.pages->write(book, flags.batch.batch({}));
    if (written) tell(i18n("the report and every match are in %1", shown(grading.pages->index())));
    if (!written) outcome = stop(written.error(), Exit::failed);
  }
  if (grading.feedback == nullptr) return outcome;
  const Result<int> students =
      grading.feedback->write(book, grading.roster, grading.pages != nullptr ? grading.pages->links() : LinksByMark());
  if (!students) return stop(students.error(), Exit::failed);
  tell(i18n("students with a page of feedback in %1: %2", shown(flags.feedback), *students));
  return outcome;
}

void print_rows(const Grading& grading, const Gradebook& book) {
  const GradeFlags& flags = grading.flags;
  const bool of_class = flags.format != "json" && (grading.roster != nullptr || flags.run);
  const ReportRows rows =
      (flags.by.empty() ? of_class : flags.by == "student") ? ReportRows::students : ReportRows::files;
  if (flags.format == "json") {
    write_json(std::cout, book, rows, flags.batch.threads);
  } else {
    (flags.format == "csv" ? write_csv : write_table)(std::cout, book, rows);
  }
  for (const StudentGrade& student : book.students) {
    if (rows == ReportRows::files && student.status == GradeStatus::missing)
      tell(i18n("%1 handed in nothing", student.name));
  }
}

Exit print_moodle(const Grading& grading, const Gradebook& book) {
  const GradeFlags& flags = grading.flags;
  std::ostringstream matched;
  std::ostringstream unmatched;
  const int left_out = write_moodle(matched, unmatched, book, grading.is_scaled ? book.assignment.points_max() : 100,
                                    flags.skip_missing);
  if (left_out > 0) {
    const Result<bool> is_ours = has_own_file(flags.unmatched, kUnmatchedHeading,
                                              i18n("choose another file with --unmatched"), kUnmatchedHeading.size());
    if (!is_ours) return stop(is_ours.error());
    const Result<void> written = check_unused(flags.unmatched) ? write_new_file(flags.unmatched, unmatched.str())
                                                               : replace_file(flags.unmatched, unmatched.str());
    if (!written) return stop(written.error(), Exit::failed);
    tell(i18n("rows that match no email on a roster are in %1: %2", flags.unmatched, left_out));
  }
  std::cout << matched.str();
  return Exit::done;
}

void print_gradescope(const Grading& grading, const Gradebook& book) {
  const GradeFlags& flags = grading.flags;
  const StudentGrade nobody{.earned = std::vector<double>(book.assignment.criteria.size())};
  const auto merit = [](const StudentGrade& student) { return std::pair(student.grade, !student.marks.empty()); };
  const auto best = std::ranges::max_element(book.students, {}, merit);
  const auto handed_in = [](const StudentGrade& student) { return !student.marks.empty(); };
  if (!grading.submitter && std::ranges::count_if(book.students, handed_in) > 1) {
    tell(i18n("these files are of several students, but Gradescope takes one submission: this is the best of them"));
  }
  if (!flags.run && (!grading.submitter || grading.roster == nullptr)) {
    tell(i18n("without both --roster and Gradescope's metadata, nothing ties a replay to its submitter"));
  }
  write_gradescope(std::cout, book, best == book.students.end() ? nobody : *best, flags.visibility);
}

}  // namespace

Exit report_grades(const Grading& grading, std::span<const Mark> marks) {
  const GradeFlags& flags = grading.flags;
  const Gradebook book = make_gradebook(grading.assignment, grading.roster, marks);
  const std::string& format = flags.format;
  if (book.students.empty() && format != "gradescope") {
    return stop(Error("there is nothing to grade in %1", join(flags.paths, ", ")));
  }
  const Exit written = write_folders(grading, book);
  if (format == "worksheet") {
    const Worksheet::Filled filled = grading.worksheet->fill(book, flags.skip_missing);
    std::cout << filled.text;
    for (const Text& notice : filled.notices) tell(notice);
  } else if (format == "moodle") {
    if (const Exit printed = print_moodle(grading, book); printed != Exit::done) return printed;
  } else if (format == "gradescope") {
    print_gradescope(grading, book);
  } else if (format == "junit") {
    write_junit(std::cout, book);
  } else if (format == "html") {
    write_html(std::cout, book, grading.pages != nullptr ? grading.pages->links() : links_in_place(marks));
  } else {
    print_rows(grading, book);
  }
  tell_what_to_look_at(flags, book);
  return std::cout.flush() ? written : stop(Error("cannot write the report"), Exit::failed);
}

}  // namespace ludo
