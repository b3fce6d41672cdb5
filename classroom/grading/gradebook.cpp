#include "classroom/grading/gradebook.h"

#include <algorithm>
#include <numeric>

#include "classroom/grading/remarks.h"
#include "formats/common/table.h"

namespace ludo {
namespace {

constexpr std::size_t kUnclaimedShownMax = 3;

/// Gives the student the mean of these marks over `count` matches, unless they have more already.
void offer(const Assignment& assignment, StudentGrade& student, std::span<const Mark* const> marks, std::size_t count) {
  std::vector<double> earned;
  for (const Criterion& criterion : assignment.criteria) {
    const auto met =
        std::ranges::count_if(marks, [&](const Mark* mark) { return criterion.is_met_by(mark->achievement); });
    earned.push_back(met == 0 ? 0 : criterion.points * static_cast<double>(met) / static_cast<double>(count));
  }
  const double grade = std::accumulate(earned.begin(), earned.end(), 0.0);
  if (grade < student.grade) return;
  student.grade = grade;
  student.earned = std::move(earned);
  student.counted.assign(marks.begin(), marks.end());
}

void work_out_grade(const Assignment& assignment, StudentGrade& student, bool own_seed) {
  std::map<std::string_view, std::vector<const Mark*>> programs;
  std::map<std::uint64_t, const Mark*> best_by_seed;
  for (const Mark* mark : student.marks) {
    if (!mark->accepted()) continue;
    if (!mark->hand_in.empty()) {
      programs[mark->hand_in].push_back(mark);
    } else if (const Mark*& best = best_by_seed[assignment.mean_of_seeds && !own_seed ? mark->seed : 0];
               best == nullptr || mark->grade > best->grade) {
      best = mark;
    }
  }
  std::vector<const Mark*> replays;
  replays.reserve(best_by_seed.size());
  for (const auto& [seed, mark] : best_by_seed) replays.push_back(mark);
  const std::size_t seeds = assignment.mean_of_seeds && !own_seed ? assignment.seeds_wanted() : 1;
  // Where students choose their seeds, they may have played more than were asked for.
  std::ranges::stable_sort(replays, std::greater(), &Mark::grade);
  replays.resize(std::min(seeds, replays.size()));
  offer(assignment, student, replays, seeds);
  for (const auto& [hand_in, matches] : programs) offer(assignment, student, matches, matches.size());
}

GradeStatus status_of(const Assignment& assignment, const StudentGrade& student) {
  const bool is_open = std::ranges::any_of(student.marks, &Mark::undecided) ||
                       std::ranges::any_of(student.related, &Mark::may_be_anyones);
  // The best counts, so no answer could change full marks.
  if (is_open && student.grade < assignment.points_max()) return GradeStatus::undecided;
  if (student.marks.empty() && student.related.empty()) return GradeStatus::missing;
  if (std::ranges::none_of(student.marks, &Mark::accepted)) return GradeStatus::refused;
  return std::ranges::any_of(student.marks, &Mark::is_flagged) ? GradeStatus::flagged : GradeStatus::graded;
}

}  // namespace

std::string_view status_name(GradeStatus status) {
  constexpr std::array kNames{"graded", "flagged", "refused", "missing", "undecided"};
  return kNames[static_cast<std::size_t>(status)];
}

std::string StudentGrade::grade_text(double scale) const {
  return status == GradeStatus::undecided ? "" : short_number(grade * scale);
}

int StudentGrade::faults() const {
  return static_cast<int>(std::ranges::count_if(marks, [](const Mark* mark) { return mark->fault.has_value(); }));
}

std::vector<std::string> StudentGrade::remarks() const {
  return status == GradeStatus::missing ? std::vector{i18n("handed in nothing").str()}
                                        : remarks_on(*this, Reader::teacher);
}

std::string Gradebook::feedback(const StudentGrade& student) const {
  if (student.status == GradeStatus::missing) return i18n("Nothing was handed in.").str();
  std::vector<std::string> parts;
  if (student.status == GradeStatus::undecided)
    parts.push_back(i18n("No grade yet: your teacher must look at this").str());
  for (std::size_t i = 0; student.status != GradeStatus::undecided && i < assignment.criteria.size(); ++i) {
    const Criterion& criterion = assignment.criteria[i];
    parts.push_back(
        i18n("%1: %2 of %3", criterion.name, short_number(student.earned[i]), short_number(criterion.points)).str());
  }
  for (const std::string& remark : remarks_on(student, Reader::student))
    parts.push_back(i18n("Note: %1", remark).str());
  return join(parts, ". ") + ".";
}

Gradebook make_gradebook(const Assignment& assignment, const Roster* roster, std::span<const Mark> marks) {
  Gradebook book{assignment, marks};
  const std::span<const Student> listed =
      roster != nullptr ? std::span<const Student>(roster->students) : std::span<const Student>();
  for (const Student& student : listed) book.students.push_back({student.name, student.email, true});
  std::map<std::pair<std::string_view, std::uint64_t>, std::vector<const Mark*>> others;
  std::vector<const Mark*> unclaimed;
  for (const Mark& mark : marks) {
    const std::uint64_t key = mark.student.empty() ? 0 : mark.key;
    (mark.student_id ? book.students[*mark.student_id].marks : others[{mark.student, key}]).push_back(&mark);
    const bool is_groups = mark.student_id && std::ranges::count(mark.submitters, *mark.student_id) > 0;
    for (const StudentId id : mark.submitters) {
      if (id != mark.student_id) (is_groups ? book.students[id].marks : book.students[id].related).push_back(&mark);
    }
    const bool is_unclaimed =
        mark.student_id ? mark.accepted() && !mark.unlisted_name.empty() : mark.undecided && mark.submitters.empty();
    if (is_unclaimed && unclaimed.size() < kUnclaimedShownMax) unclaimed.push_back(&mark);
  }
  for (StudentGrade& student : book.students) {
    if (std::ranges::any_of(student.marks, &Mark::accepted)) continue;
    student.related.insert(student.related.end(), unclaimed.begin(), unclaimed.end());
  }
  for (auto& [identity, own] : others) {
    const std::string_view name = identity.first;
    book.students.push_back({.name = name.empty() ? i18n("(unknown)").str() : std::string(name),
                             .listed = roster == nullptr && !name.empty(),
                             .marks = std::move(own)});
  }
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    work_out_grade(assignment, book.students[i], i < listed.size() && listed[i].seed);
    book.students[i].status = status_of(assignment, book.students[i]);
  }
  return book;
}

}  // namespace ludo
