#include "classroom/grading/gradebook.h"

#include <algorithm>

#include "formats/common/table.h"

namespace ludo {
namespace {

constexpr std::size_t kRemarksMax = 4;

void add_remark(std::vector<std::string>& remarks, std::string remark) {
  if (remarks.size() < kRemarksMax && std::ranges::find(remarks, remark) == remarks.end()) {
    remarks.push_back(std::move(remark));
  }
}

void add_refusal(std::vector<std::string>& remarks, const Mark& mark) {
  if (mark.accepted()) return;
  add_remark(
      remarks,
      i18n("%1 is refused: %2", std::filesystem::path(mark.file).filename().native(), join(mark.reasons, "; ")).str());
}

void work_out_grade(const Assignment& assignment, StudentGrade& student, bool own_seed, bool programs) {
  // The best mark in each slot counts.
  std::map<std::uint64_t, const Mark*> slots;
  for (const Mark* mark : student.marks) {
    if (!mark->accepted()) continue;
    const Mark*& best = slots[programs ? slots.size() : assignment.mean_of_seeds ? mark->seed : 0];
    if (best == nullptr || mark->grade > best->grade) best = mark;
  }
  const std::size_t count = assignment.mean_of_seeds && !programs && !own_seed ? assignment.seeds.size() : slots.size();
  for (const Criterion& criterion : assignment.criteria) {
    const auto met =
        std::ranges::count_if(slots, [&](const auto& slot) { return criterion.is_met_by(slot.second->achievement); });
    student.earned.push_back(met == 0 ? 0 : criterion.points * static_cast<double>(met) / static_cast<double>(count));
    student.grade += student.earned.back();
  }
}

}  // namespace

std::string_view StudentGrade::status() const {
  if (marks.empty()) return "missing";
  if (std::ranges::none_of(marks, &Mark::accepted)) return "refused";
  return std::ranges::all_of(marks, [](const Mark* mark) { return mark->flags.empty(); }) ? "graded" : "flagged";
}

std::vector<std::string> StudentGrade::remarks() const {
  if (marks.empty()) return {i18n("handed in nothing").str()};
  std::vector<std::string> lines;
  for (const Mark* mark : marks) {
    for (const std::string& flag : mark->flags) add_remark(lines, flag);
    add_refusal(lines, *mark);
  }
  return lines;
}

std::string Gradebook::feedback(const StudentGrade& student) const {
  if (student.marks.empty()) return i18n("Nothing was handed in.").str();
  std::vector<std::string> parts;
  for (const Mark* mark : student.marks) {
    add_refusal(parts, *mark);
    if (mark->achievement.faulted) add_remark(parts, mark->flags.front());
  }
  std::vector<std::string> points;
  points.reserve(assignment.criteria.size() + parts.size());
  for (std::size_t i = 0; i < assignment.criteria.size(); ++i) {
    const Criterion& criterion = assignment.criteria[i];
    points.push_back(
        i18n("%1: %2 of %3", criterion.name, short_number(student.earned[i]), short_number(criterion.points)).str());
  }
  points.insert(points.end(), parts.begin(), parts.end());
  return join(points, ". ") + ".";
}

Gradebook make_gradebook(const Assignment& assignment, const Roster* roster, std::span<const Mark> marks,
                         bool programs) {
  Gradebook book{assignment, marks};
  const std::span<const Student> listed =
      roster != nullptr ? std::span<const Student>(roster->students) : std::span<const Student>();
  for (const Student& student : listed) book.students.push_back({student.name, student.email, true});
  std::map<std::string_view, std::vector<const Mark*>> others;
  for (const Mark& mark : marks) {
    (mark.roster_place ? book.students[*mark.roster_place].marks : others[mark.student]).push_back(&mark);
  }
  for (auto& [name, own] : others) {
    const std::string shown = name.empty() ? i18n("(unknown)").str() : std::string(name);
    book.students.push_back({.name = shown, .listed = roster == nullptr && !name.empty(), .marks = std::move(own)});
  }
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    work_out_grade(assignment, book.students[i], i < listed.size() && listed[i].seed, programs);
  }
  return book;
}

}  // namespace ludo
