#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "classroom/grading/reports.h"
#include "formats/common/html.h"

namespace ludo {
namespace {

constexpr int kSpreadBars = 10;

/// `grades` are sorted, and not empty.
std::string spread_html(const std::vector<double>& grades, double points_max) {
  std::array<int, kSpreadBars> counts{};
  for (const double grade : grades) {
    ++counts[std::min(static_cast<int>(grade * kSpreadBars / points_max + 1e-9), kSpreadBars - 1)];
  }
  std::string html =
      "<h2>Spread of grades</h2><p>Students who handed something in. A grade on a border is in the higher bar.</p>"
      "<div class=\"panel spread\">";
  for (int i = 0; i < kSpreadBars; ++i) {
    html += fmt::format(R"(<div>{}<i style="height:{}px"></i><small>{}&ndash;{}</small></div>)",
                        counts[i] == 0 ? "" : std::to_string(counts[i]), 130 * counts[i] / std::ranges::max(counts),
                        short_number(points_max * i / kSpreadBars), short_number(points_max * (i + 1) / kSpreadBars));
  }
  return html + "</div>\n";
}

std::string status_html(GradeStatus status) {
  constexpr std::array kTones{"good", "warning", "danger", "muted", "warning"};
  return fmt::format(R"(<b class="{}">{}</b>)", kTones[static_cast<std::size_t>(status)], status_name(status));
}

std::string lines_html(std::vector<std::string> lines) {
  for (std::string& line : lines) line = escaped(line);
  return join(lines, "<br>");
}

std::string links_of(const Mark& mark, const LinksByMark& links) {
  const auto found = links.find(&mark);
  return found == links.end() ? "" : links_html(found->second);
}

std::string match_list_html(const StudentGrade& student, const LinksByMark& links) {
  std::vector<std::string> lines;
  for (const Mark* mark : student.marks) {
    if (!mark->accepted() || !links.contains(mark)) continue;
    lines.push_back(
        fmt::format(R"({} <small class="{}" title="seed {}, seat {}">{}</small>)", links_of(*mark, links),
                    mark->fault ? "danger" : "muted", mark->seed, mark->seat,
                    mark->fault ? "failed" : outcome_name(mark->achievement.standing.outcome.value_or(Outcome::loss))));
  }
  if (lines.size() <= 1) return join(lines, "");
  return fmt::format("<details><summary>{} matches</summary>{}</details>", lines.size(), join(lines, "<br>"));
}

std::string students_html(const Gradebook& book, bool listed, const LinksByMark& links) {
  std::vector<Row> rows{{"Student", "Grade"}};
  for (const Criterion& criterion : book.assignment.criteria) rows[0].push_back(escaped(criterion.name));
  rows[0].insert(rows[0].end(), {"Status", "Remarks"});
  if (!links.empty()) rows[0].emplace_back("Matches");
  for (const StudentGrade& student : book.students) {
    if (student.listed != listed) continue;
    Row& row = rows.emplace_back();
    row.push_back(fmt::format("{}<br><small>{}</small>", escaped(student.name), escaped(student.email)));
    if (student.status != GradeStatus::undecided) {
      row.push_back(
          fmt::format("<b>{}</b>{}", student.grade_text(), html_meter(student.grade / book.assignment.points_max())));
      for (const double points : student.earned) row.push_back(short_number(points));
    }
    row.resize(2 + student.earned.size());
    const std::string faults = student.faults() > 0 ? R"(<br><b class="danger">program&nbsp;failed</b>)" : "";
    row.insert(row.end(), {status_html(student.status) + faults, lines_html(student.remarks())});
    if (!links.empty()) row.push_back(match_list_html(student, links));
  }
  if (rows.size() == 1) return "";
  return (listed ? "<h2>Students</h2>" : "<h2>Files that belong to no student</h2>") +
         html_table(rows, "lr" + std::string(book.assignment.criteria.size(), 'r') + "l");
}

std::string files_html(const Gradebook& book, const LinksByMark& links) {
  std::vector<Row> rows{{"File", "Student", "Result", "Grade", "Status", "Remarks"}};
  for (const Mark& mark : book.marks) {
    const bool accepted = mark.accepted();
    const std::string result =
        fmt::format("{}<br><small>seed {}, seat&nbsp;{}</small>", escaped(result_words(mark)), mark.seed, mark.seat);
    rows.push_back({fmt::format("<small>{}</small><br>{}", escaped(mark.file), links_of(mark, links)),
                    escaped(mark.student), accepted ? result : "", mark.undecided ? "" : short_number(mark.grade),
                    status_html(mark.undecided      ? GradeStatus::undecided
                                : !accepted         ? GradeStatus::refused
                                : mark.is_flagged() ? GradeStatus::flagged
                                                    : GradeStatus::graded),
                    lines_html(accepted ? mark.all_flags() : mark.reason_lines())});
  }
  return fmt::format("<h2>Files</h2><details><summary>Every file ({})</summary>{}</details>\n", book.marks.size(),
                     html_table(rows, "lllrl"));
}

}  // namespace

void write_html(std::ostream& out, const Gradebook& book, const LinksByMark& links) {
  const Assignment& assignment = book.assignment;
  std::vector<double> grades;
  int missing = 0;
  int undecided = 0;
  for (const StudentGrade& student : book.students) {
    if (!student.listed) continue;
    if (student.status <= GradeStatus::refused) grades.push_back(student.grade);
    missing += student.status == GradeStatus::missing ? 1 : 0;
    undecided += student.status == GradeStatus::undecided ? 1 : 0;
  }
  std::ranges::sort(grades);
  std::vector<Row> figures{{std::to_string(grades.size()), "graded"}, {std::to_string(missing), "handed in nothing"}};
  if (undecided > 0) figures.push_back({std::to_string(undecided), "for you to decide"});
  if (!grades.empty()) {
    figures.push_back(
        {short_number(std::accumulate(grades.begin(), grades.end(), 0.0) / static_cast<double>(grades.size())),
         "mean"});
    figures.push_back({short_number((grades[grades.size() / 2] + grades[(grades.size() - 1) / 2]) / 2), "median"});
  }
  figures.push_back({std::to_string(std::ranges::count(book.marks, false, &Mark::accepted)), "files refused"});
  const std::string game = assignment.resolved.game->title.str();
  const std::string out_of = short_number(assignment.points_max());
  const Text subtitle = assignment.opponents.empty()
                            ? i18n("%1, graded out of %2", game, out_of)
                            : i18n("%1 against %2, graded out of %3", game, join(assignment.opponents, ", "), out_of);
  out << html_page(assignment.title, subtitle.str(),
                   std::string(kReportMark) + html_figures(figures) +
                       (grades.empty() ? "" : spread_html(grades, assignment.points_max())) +
                       students_html(book, true, links) + students_html(book, false, links) + files_html(book, links));
}

}  // namespace ludo
