#include "classroom/grading/feedback_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "classroom/batch/result_words.h"
#include "classroom/grading/remarks.h"
#include "formats/common/html.h"
#include "replays/sidecars/bot_log.h"

namespace ludo {
namespace {

constexpr std::size_t kLogLinesShown = 12;

std::string condition_words(const Condition& condition) {
  using enum Condition::Measure;
  if (condition.measure == finished) return "play to the end";
  if (condition.measure == won) return "win";
  const std::string_view measure = condition.measure == rank ? "rank" : condition.measure == score ? "score" : "steps";
  if (condition.at_least && condition.at_most)
    return fmt::format("{} from {} to {}", measure, *condition.at_least, *condition.at_most);
  return condition.at_least ? fmt::format("{} at least {}", measure, *condition.at_least)
                            : fmt::format("{} at most {}", measure, *condition.at_most);
}

std::string criteria_html(const Assignment& assignment, const StudentGrade& student) {
  std::vector<Row> rows{{"Criterion", "Met in", "Points"}};
  for (std::size_t i = 0; i < assignment.criteria.size(); ++i) {
    const Criterion& criterion = assignment.criteria[i];
    std::vector<std::string> asked;
    std::ranges::transform(criterion.conditions, std::back_inserter(asked), condition_words);
    const auto met = std::ranges::count_if(student.counted,
                                           [&](const Mark* mark) { return criterion.is_met_by(mark->achievement); });
    rows.push_back({fmt::format("{}<br><small>{}</small>", escaped(criterion.name), join(asked, ", and ")),
                    fmt::format("{} of {}", met, student.counted.size()),
                    fmt::format("<b>{}</b> of {}{}", short_number(student.earned[i]), short_number(criterion.points),
                                html_meter(criterion.points > 0 ? student.earned[i] / criterion.points : 0))});
  }
  const std::string rule =
      !student.counted.front()->hand_in.empty()
          ? "Your program played every seed in every seat, and your grade is the mean of its matches' points."
      : assignment.mean_of_seeds ? "Your grade is the mean of your best match on each seed. A missing seed counts 0."
                                 : "Your best match counts.";
  return fmt::format("<h2>Points</h2><p>{}</p>{}", rule, html_table(rows, "lr"));
}

std::string notes_html(const StudentGrade& student) {
  std::string items;
  for (std::string remark : remarks_on(student, Reader::feedback_page)) {
    if (remark.starts_with("the ") || remark.starts_with("a ")) remark[0] = static_cast<char>(remark[0] - 'a' + 'A');
    items += "<li>" + escaped(remark) + "</li>";
  }
  return items.empty() ? "" : "<h2>Notes</h2><ul>" + items + "</ul>\n";
}

std::string log_end_html(const Mark& mark) {
  const std::vector<BotLogLine> log =
      mark.hand_in.empty() ? std::vector<BotLogLine>() : read_bot_log(mark.path, mark.seat);
  std::vector<std::string> lines;
  for (const BotLogLine& line : std::span(log).last(std::min(log.size(), kLogLinesShown + 1))) {
    if (line.kind == BotLogLine::Kind::referee) continue;
    lines.push_back((line.kind == BotLogLine::Kind::refused ? "refused: " : "") + escaped(plain_line(line.text, 300)));
  }
  if (lines.empty()) return "";
  return fmt::format(R"(<p>Its log ends with:</p><pre class="panel">{}</pre>)", join(lines, "\n"));
}

/// The first match with each kind of fault.
std::string faults_html(std::span<const Mark* const> matches, const LinksByMark& links) {
  std::string html;
  std::set<Fault> told;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    const Mark& mark = *matches[i];
    if (!mark.fault || !told.insert(mark.fault->kind).second) continue;
    html += fmt::format(R"(<h3><a href="#match-{0}">Match {0}</a>, step {1}</h3><p class="danger">{2}</p>{3})", i + 1,
                        mark.fault->step, escaped(mark.fault->reason), log_end_html(mark));
    html += fmt::format(
        R"(<p>This shows what it was sent at that step. Add your program's file to run the step again under a debugger.</p><pre class="panel">ludostep debug {} --step {} --seat {}</pre>)",
        escaped(links.at(&mark).replay.string()), mark.fault->step, mark.seat);
  }
  return html.empty() ? "" : "<h2>Where your program failed</h2>" + html + "\n";
}

std::string matches_html(const Assignment& assignment, std::span<const Mark* const> matches, const LinksByMark& links) {
  std::vector<Row> rows{{"Match", "Seed", "Seat", "Result", "Steps", "Points", "Files"}};
  std::string last_fault;
  for (const Mark* mark : matches) {
    const bool won = mark->achievement.standing.outcome == Outcome::win;
    std::string result = fmt::format(R"(<span class="{}">{}</span>)",
                                     mark->fault ? "danger"
                                     : won       ? "good"
                                                 : "",
                                     escaped(result_words(*mark)));
    std::string detail = mark->fault ? mark->fault->reason : house_words(mark->house, true);
    if (mark->fault && std::exchange(last_fault, detail) == detail) detail = "for the same reason";
    if (!detail.empty()) result += "<br><small>" + escaped(detail) + "</small>";
    rows.push_back({fmt::format(R"(<span id="match-{0}">{0}</span>)", rows.size()),
                    fmt::format("<small>{}</small>", mark->seed), std::to_string(mark->seat), result,
                    mark->fault ? "" : std::to_string(mark->achievement.own_steps), short_number(mark->grade),
                    links_html(links.at(mark))});
  }
  const Game& game = *assignment.resolved.game;
  const std::string score =
      game.score_label.empty() ? "" : fmt::format("The score is: {}. ", escaped(ascii_lower(game.score_label.str())));
  return fmt::format("<h2>Matches</h2><p>{}Seats count from 0. A replay opens in <code>ludostep-viewer</code>.</p>{}",
                     score, html_table(rows, "llllrrl"));
}

}  // namespace

std::string feedback_page(const Gradebook& book, const StudentGrade& student, const LinksByMark& links) {
  const Assignment& assignment = book.assignment;
  std::vector<const Mark*> matches;
  std::ranges::copy_if(student.marks, std::back_inserter(matches),
                       [&](const Mark* mark) { return links.contains(mark); });
  std::string body;
  if (student.status == GradeStatus::missing) {
    body = "<h2>Nothing was handed in</h2>";
  } else if (student.status == GradeStatus::undecided) {
    body = "<h2>No grade yet</h2><p>Your teacher must look at this.</p>";
  } else {
    std::vector<Row> figures{{student.grade_text(), "out of " + short_number(assignment.points_max())}};
    if (!matches.empty()) {
      const auto is_won = [](const Mark* mark) { return mark->achievement.standing.outcome == Outcome::win; };
      figures.push_back(
          {fmt::format("{} of {}", std::ranges::count_if(matches, is_won), matches.size()), "matches won"});
    }
    if (student.faults() > 0)
      figures.push_back({fmt::format("{} of {}", student.faults(), matches.size()), "matches failed"});
    body = html_figures(figures);
  }
  body += notes_html(student);
  if (!matches.empty()) {
    body += faults_html(matches, links) + criteria_html(assignment, student) + matches_html(assignment, matches, links);
  }
  return html_page(assignment.title, "Feedback for " + student.name, body);
}

}  // namespace ludo
