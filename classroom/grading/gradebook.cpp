#include "classroom/grading/gradebook.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "formats/common/table.h"

namespace ludo {
namespace {

constexpr std::size_t kRemarksMax = 6;
constexpr std::size_t kUnclaimedShownMax = 3;

std::string short_name(const std::string& file) {
  const std::filesystem::path path = file;
  return (path.has_filename() ? path : path.parent_path()).filename().string();
}

/// Whether students whom the mark does not name may have a share in it. A name that is not on the roster may be a
/// group's.
bool may_be_anyones(const Mark* mark) {
  return !mark->student_id || !mark->unlisted_name.empty();
}

std::vector<std::string> remarks_on(const StudentGrade& student, bool for_teacher) {
  std::vector<std::string> lines;
  const auto add = [&](const Text& remark) {
    if (lines.size() < kRemarksMax && std::ranges::count(lines, remark.str()) == 0) lines.push_back(remark.str());
  };
  const auto why = [](const Mark* mark) { return join(mark->reason_lines(), "; "); };
  std::set<std::string> hand_ins;
  for (const Mark* mark : student.marks) {
    if (mark->undecided) add(i18n("%1 is not graded: %2", short_name(mark->file), why(mark)));
    if (!mark->hand_in.empty()) hand_ins.insert(mark->hand_in);
  }
  for (const Mark* mark : student.related) {
    if (!may_be_anyones(mark)) {
      add(i18n("%1 earns nothing: it was played with a classmate's key", short_name(mark->file)));
    } else if (for_teacher) {
      const Text unlisted = i18n("no student or group on the roster is called %1", mark->unlisted_name);
      add(i18n("%1 may be theirs: %2", short_name(mark->file), mark->student_id ? unlisted.str() : why(mark)));
    }
  }
  if (hand_ins.size() > 1) {
    std::vector<std::string> names;
    std::ranges::transform(hand_ins, std::back_inserter(names), short_name);
    add(i18n("the best of these hand-ins counts: %1", plain_line(join(names, ", "), 600)));
  }
  for (const Mark* mark : student.marks) {
    for (const std::string& flag : for_teacher ? mark->all_flags() : mark->flags) add(flag);
  }
  for (const Mark* mark : student.marks) {
    if (!mark->accepted() && !mark->undecided) add(i18n("%1 is refused: %2", short_name(mark->file), why(mark)));
  }
  return lines;
}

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
  const std::size_t seeds = assignment.mean_of_seeds && !own_seed ? assignment.seeds.size() : 1;
  offer(assignment, student, replays, std::max(seeds, replays.size()));
  for (const auto& [hand_in, matches] : programs) offer(assignment, student, matches, matches.size());
}

GradeStatus status_of(const Assignment& assignment, const StudentGrade& student) {
  const bool is_open =
      std::ranges::any_of(student.marks, &Mark::undecided) || std::ranges::any_of(student.related, may_be_anyones);
  // The best counts, so no answer could change full marks.
  if (is_open && student.grade < assignment.points_max()) return GradeStatus::undecided;
  if (student.marks.empty() && student.related.empty()) return GradeStatus::missing;
  if (std::ranges::none_of(student.marks, &Mark::accepted)) return GradeStatus::refused;
  const auto is_plain = [](const Mark* mark) { return mark->flags.empty() && mark->same_orders.empty(); };
  return std::ranges::all_of(student.marks, is_plain) ? GradeStatus::graded : GradeStatus::flagged;
}

}  // namespace

std::string_view status_name(GradeStatus status) {
  constexpr std::array kNames{"graded", "flagged", "refused", "missing", "undecided"};
  return kNames[static_cast<std::size_t>(status)];
}

std::string StudentGrade::grade_text(double scale) const {
  return status == GradeStatus::undecided ? "" : short_number(grade * scale);
}

std::vector<std::string> StudentGrade::remarks() const {
  return status == GradeStatus::missing ? std::vector{i18n("handed in nothing").str()} : remarks_on(*this, true);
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
  for (const std::string& remark : remarks_on(student, false)) parts.push_back(i18n("Note: %1", remark).str());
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
