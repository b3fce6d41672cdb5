#include "classroom/grading/reports.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bots/protocol/result_json.h"
#include "formats/common/html.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

/// A whole grade has no decimal point.
Json grade_json(double points) {
  const double rounded = std::round(points * 100) / 100;
  return rounded == std::floor(rounded) ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

bool earned_all(const Gradebook& book, const StudentGrade& student, std::size_t criterion) {
  return student.status <= GradeStatus::flagged &&
         short_number(student.earned[criterion]) == short_number(book.assignment.criteria[criterion].points);
}

std::string_view verdict_of(const Mark& mark) {
  return verdict_name(mark.verdict.value_or(Verdict::not_a_replay));
}

Json mark_json(const Mark& mark) {
  Json json{{"file", mark.file},
            {"student", mark.student.empty() ? Json() : Json(mark.student)},
            {"verdict", verdict_of(mark)},
            {"accepted", mark.accepted()},
            {"grade", grade_json(mark.grade)},
            {"reasons", mark.reason_lines()},
            {"flags", mark.all_flags()}};
  if (!mark.accepted()) return json;
  json["seed"] = mark.seed;
  json["rank"] = mark.achievement.standing.rank;
  json["score"] = mark.achievement.standing.score ? Json(*mark.achievement.standing.score) : Json();
  json["outcome"] = outcome_name(mark.achievement.standing.outcome.value_or(Outcome::loss));
  json["steps"] = mark.achievement.steps;
  json["seat"] = mark.seat;
  if (const std::optional<Setback> setback = mark.achievement.standing.setback)
    json["setback"] = setback_name(*setback);
  if (mark.fault) json["fault"] = mark.fault->reason;
  if (mark.fault) json["fault_step"] = mark.fault->step;
  return json;
}

Json student_json(const Gradebook& book, const StudentGrade& student) {
  Json json{{"student", student.name},
            {"email", student.email},
            {"grade", student.status == GradeStatus::undecided ? Json() : grade_json(student.grade)},
            {"status", status_name(student.status)},
            {"feedback", book.feedback(student)},
            {"remarks", student.remarks()},
            {"faults", student.faults()},
            {"files", Json::array()}};
  for (const Mark* mark : student.marks) json["files"].push_back(mark->file);
  return json;
}

}  // namespace

void write_table(std::ostream& out, const Gradebook& book, ReportRows rows) {
  const std::string grade = "Grade/" + short_number(book.assignment.points_max());
  std::vector<Row> table;
  if (rows == ReportRows::files) {
    table.push_back({"File", "Student", grade, "Remarks"});
    for (const Mark& mark : book.marks) {
      table.push_back({mark.file, mark.student, mark.undecided ? "" : short_number(mark.grade),
                       mark.accepted()
                           ? join(mark.all_flags(), "; ")
                           : (mark.undecided ? "undecided: " : "refused: ") + join(mark.reason_lines(), "; ")});
    }
  } else {
    table.push_back({"Student", grade, "Status", "Remarks"});
    for (const StudentGrade& student : book.students) {
      Row row{student.name, student.grade_text(), std::string(status_name(student.status)), ""};
      const std::vector<std::string> remarks = student.remarks();
      if (remarks.empty()) table.push_back(row);
      for (const std::string& remark : remarks) {
        row.back() = remark;
        table.push_back(std::exchange(row, Row(row.size())));
      }
    }
  }
  const auto accepted = std::ranges::count_if(book.marks, &Mark::accepted);
  out << terminal_table(table)
      << fmt::format("\nFiles: {} accepted, {} refused.\n", accepted, std::ssize(book.marks) - accepted);
}

void write_csv(std::ostream& out, const Gradebook& book, ReportRows rows) {
  if (rows == ReportRows::files) {
    out << csv_row({"file", "student", "verdict", "accepted", "grade", "reasons", "flags"});
    for (const Mark& mark : book.marks) {
      out << csv_row({mark.file, mark.student, std::string(verdict_of(mark)), mark.accepted() ? "true" : "false",
                      mark.undecided ? "" : short_number(mark.grade), join(mark.reason_lines(), "; "),
                      join(mark.all_flags(), "; ")});
    }
    return;
  }
  out << csv_row({"student", "email", "grade", "status", "files", "remarks"});
  for (const StudentGrade& student : book.students) {
    out << csv_row({student.name, student.email, student.grade_text(), std::string(status_name(student.status)),
                    std::to_string(student.marks.size()), join(student.remarks(), "; ")});
  }
}

void write_json(std::ostream& out, const Gradebook& book, ReportRows rows, int threads) {
  // A line takes a twentieth as long as marking a short match does, so the lines are shared out too.
  std::vector<std::string> lines(rows == ReportRows::files ? book.marks.size() : book.students.size());
  in_parallel(lines.size(), threads, [&](std::size_t i) {
    lines[i] = json_line(rows == ReportRows::files ? mark_json(book.marks[i]) : student_json(book, book.students[i]));
  });
  for (const std::string& line : lines) out << line << '\n';
}

void write_gradescope(std::ostream& out, const Gradebook& book, const StudentGrade& student,
                      const std::string& visibility) {
  Json json{{"score", grade_json(student.grade)},
            {"output", book.feedback(student)},
            {"output_format", "text"},
            {"test_output_format", "text"},
            {"test_name_format", "text"},
            {"visibility", visibility},
            {"extra_data", {{"status", status_name(student.status)}}}};
  for (std::size_t i = 0; i < student.earned.size(); ++i) {
    const Criterion& criterion = book.assignment.criteria[i];
    const bool passed = earned_all(book, student, i);
    json["tests"].push_back({{"name", criterion.name},
                             {"number", std::to_string(i + 1)},
                             {"score", grade_json(student.earned[i])},
                             {"max_score", grade_json(criterion.points)},
                             {"status", passed ? "passed" : "failed"},
                             {"output", passed ? "Met." : "Not met in every match that counts."},
                             {"visibility", visibility}});
  }
  if (visibility == "visible") json["leaderboard"].push_back({{"name", "Grade"}, {"value", grade_json(student.grade)}});
  out << json_line(json) << '\n';
}

int write_moodle(std::ostream& out, std::ostream& unmatched, const Gradebook& book, double out_of, bool skip_missing) {
  out << csv_row({"email", "grade", "feedback"});
  unmatched << kUnmatchedHeading;
  int left_out = 0;
  for (const StudentGrade& student : book.students) {
    if (skip_missing && student.status == GradeStatus::missing) continue;
    const bool known = !student.email.empty();
    const std::string grade = student.grade_text(out_of / book.assignment.points_max());
    // Moodle shows feedback as HTML.
    const std::string feedback = book.feedback(student);
    (known ? out : unmatched) << csv_row(
        {known ? student.email : student.name, grade, known ? escaped(feedback) : feedback});
    left_out += known ? 0 : 1;
  }
  return left_out;
}

void write_junit(std::ostream& out, const Gradebook& book) {
  out << fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\" time=\"0\">\n",
                     escaped(book.assignment.title));
  std::map<std::string_view, int> namesakes;
  for (const StudentGrade& student : book.students) ++namesakes[student.name];
  for (std::size_t place = 0; place < book.students.size(); ++place) {
    const StudentGrade& student = book.students[place];
    // GitLab keeps only the first of the tests that share a name, and shows only the text inside an element.
    const std::string tag = student.email.empty() ? std::to_string(place + 1) : student.email;
    const std::string name =
        escaped(namesakes[student.name] > 1 ? fmt::format("{} ({})", student.name, tag) : student.name);
    const std::string feedback = escaped(book.feedback(student));
    const bool undecided = student.status == GradeStatus::undecided;
    const std::string unmet = fmt::format(R"(<{0} message="{1}">{1}</{0}>)", undecided ? "error" : "failure", feedback);
    std::string cases;
    int unmet_count = 0;
    for (std::size_t i = 0; i < student.earned.size(); ++i) {
      const bool passed = earned_all(book, student, i);
      unmet_count += passed ? 0 : 1;
      cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"0\">{}</testcase>\n", name,
                           escaped(book.assignment.criteria[i].name), passed ? "" : unmet);
    }
    out << fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" time=\"0\">\n{}"
        "    <system-out>{}</system-out>\n  </testsuite>\n",
        name, student.earned.size(), undecided ? 0 : unmet_count, undecided ? unmet_count : 0, cases, feedback);
  }
  out << "</testsuites>\n";
}

}  // namespace ludo
