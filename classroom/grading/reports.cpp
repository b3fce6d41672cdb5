#include "classroom/grading/reports.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bots/protocol/result_json.h"
#include "formats/common/html.h"

namespace ludo {
namespace {

/// A whole grade has no decimal point.
Json grade_json(double points) {
  const double rounded = std::round(points * 100) / 100;
  return rounded == std::floor(rounded) ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

bool earned_all(const Gradebook& book, const StudentGrade& student, std::size_t criterion) {
  return student.status() != "refused" && !student.marks.empty() &&
         short_number(student.earned[criterion]) == short_number(book.assignment.criteria[criterion].points);
}

Json mark_json(const Mark& mark) {
  Json json{{"file", mark.file},
            {"student", mark.student.empty() ? Json() : Json(mark.student)},
            {"verdict", verdict_name(mark.verdict)},
            {"accepted", mark.accepted()},
            {"grade", grade_json(mark.grade)},
            {"reasons", mark.reasons},
            {"flags", mark.flags}};
  if (!mark.accepted()) return json;
  json["seed"] = mark.seed;
  json["rank"] = mark.achievement.rank;
  json["score"] = mark.achievement.score ? Json(*mark.achievement.score) : Json();
  json["steps"] = mark.achievement.steps;
  return json;
}

Json student_json(const Gradebook& book, const StudentGrade& student) {
  Json json{{"student", student.name},
            {"email", student.email},
            {"grade", grade_json(student.grade)},
            {"status", student.status()},
            {"feedback", book.feedback(student)},
            {"remarks", student.remarks()},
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
      table.push_back({mark.file, mark.student, short_number(mark.grade),
                       mark.accepted() ? join(mark.flags, "; ") : "refused: " + join(mark.reasons, "; ")});
    }
  } else {
    table.push_back({"Student", grade, "Status", "Remarks"});
    for (const StudentGrade& student : book.students) {
      Row row{student.name, short_number(student.grade), std::string(student.status()), ""};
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
      out << csv_row({mark.file, mark.student, std::string(verdict_name(mark.verdict)),
                      mark.accepted() ? "true" : "false", short_number(mark.grade), join(mark.reasons, "; "),
                      join(mark.flags, "; ")});
    }
    return;
  }
  out << csv_row({"student", "email", "grade", "status", "files", "remarks"});
  for (const StudentGrade& student : book.students) {
    out << csv_row({student.name, student.email, short_number(student.grade), std::string(student.status()),
                    std::to_string(student.marks.size()), join(student.remarks(), "; ")});
  }
}

void write_json(std::ostream& out, const Gradebook& book, ReportRows rows) {
  if (rows == ReportRows::files) {
    for (const Mark& mark : book.marks) out << json_line(mark_json(mark)) << '\n';
  } else {
    for (const StudentGrade& student : book.students) out << json_line(student_json(book, student)) << '\n';
  }
}

void write_gradescope(std::ostream& out, const Gradebook& book) {
  const StudentGrade nobody{.earned = std::vector<double>(book.assignment.criteria.size())};
  const auto merit = [](const StudentGrade& student) { return std::pair(student.grade, !student.marks.empty()); };
  const StudentGrade& student = book.students.empty() ? nobody : *std::ranges::max_element(book.students, {}, merit);
  Json json{{"score", grade_json(student.grade)},
            {"output", book.feedback(student)},
            {"output_format", "text"},
            {"test_output_format", "text"},
            {"test_name_format", "text"}};
  for (std::size_t i = 0; i < student.earned.size(); ++i) {
    const Criterion& criterion = book.assignment.criteria[i];
    const bool passed = earned_all(book, student, i);
    json["tests"].push_back({{"name", criterion.name},
                             {"number", std::to_string(i + 1)},
                             {"score", grade_json(student.earned[i])},
                             {"max_score", grade_json(criterion.points)},
                             {"status", passed ? "passed" : "failed"},
                             {"output", passed ? "Met." : "Not met in every match that counts."},
                             {"visibility", "visible"}});
  }
  json["leaderboard"].push_back({{"name", "Grade"}, {"value", grade_json(student.grade)}});
  out << json_line(json) << '\n';
}

int write_moodle(std::ostream& out, std::ostream& unmatched, const Gradebook& book) {
  out << csv_row({"email", "grade", "feedback"});
  unmatched << csv_row({"student", "grade", "feedback"});
  int left_out = 0;
  for (const StudentGrade& student : book.students) {
    const bool known = !student.email.empty();
    const std::string percent = short_number(100 * student.grade / book.assignment.points_max());
    // Moodle shows feedback as HTML.
    const std::string feedback = book.feedback(student);
    (known ? out : unmatched) << csv_row(
        {known ? student.email : student.name, percent, known ? escaped(feedback) : feedback});
    left_out += known ? 0 : 1;
  }
  return left_out;
}

void write_junit(std::ostream& out, const Gradebook& book) {
  out << fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\">\n",
                     escaped(book.assignment.title));
  for (const StudentGrade& student : book.students) {
    std::string cases;
    int failures = 0;
    for (std::size_t i = 0; i < student.earned.size(); ++i) {
      const bool passed = earned_all(book, student, i);
      failures += passed ? 0 : 1;
      cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", escaped(student.name),
                           escaped(book.assignment.criteria[i].name),
                           passed ? "" : fmt::format("<failure message=\"{}\"/>", escaped(book.feedback(student))));
    }
    out << fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\">\n{}    <system-out>{}</system-out>\n  </testsuite>\n",
        escaped(student.name), student.earned.size(), failures, cases, escaped(join(student.remarks(), "; ")));
  }
  out << "</testsuites>\n";
}

}  // namespace ludo
