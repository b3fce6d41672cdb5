#include "classroom/grading/ownership.h"

#include <algorithm>

#include <fmt/format.h>

namespace ludo {
namespace {

constexpr std::size_t kNamesInFlagMax = 3;

auto identity_of(const Mark* mark) {
  return std::tie(mark->student, mark->student_id, mark->key);
}

void flag_same_orders(std::span<Mark*> group) {
  std::ranges::sort(group, {}, identity_of);
  const auto same_student = [](const Mark* a, const Mark* b) { return identity_of(a) == identity_of(b); };
  std::vector<const Mark*> students;
  std::ranges::unique_copy(group, std::back_inserter(students), same_student);
  for (Mark* mark : students.size() > 1 ? group : group.first(0)) {
    std::vector<std::string> others;
    for (std::size_t i = 0; i < students.size() && others.size() < kNamesInFlagMax; ++i) {
      if (!same_student(students[i], mark)) others.push_back(students[i]->student);
    }
    const std::size_t more = students.size() - 1 - others.size();
    mark->same_orders = (more == 0 ? i18n("the same orders as %1", join(others, ", "))
                                   : i18n("the same orders as %1 and %2 more", join(others, ", "), more))
                            .str();
  }
}

/// Gives a file that has earned nothing to whoever handed it in, or to all who may have.
void return_to(const Submitter& submitter, const Roster* roster, Mark& mark) {
  if (submitter.students.size() > 1) mark.submitters = submitter.students;
  if (!submitter.is_known()) return;
  mark.student_id = submitter.students.front();
  mark.student = roster->students[*mark.student_id].name;
}

/// Without keys, a replay is taken to be its submitter's, unless something speaks against that.
void claim_by_folder(const Submitter& submitter, const Roster& roster, Mark& mark) {
  const std::vector<StudentId> named = roster.called(mark.student);
  if (!submitter.is_known()) {
    mark = refusal_of(mark.file, submitter, &roster, i18n("the roster has no keys, and nothing else says whose it is"),
                      true);
  } else if (!named.empty() && std::ranges::find_first_of(named, submitter.students) == named.end()) {
    mark = refusal_of(mark.file, submitter, &roster, i18n("it was played under a classmate's name"), true);
    mark.key_owner = roster.students[named[0]].name;
  } else {
    return_to(submitter, &roster, mark);
  }
}

}  // namespace

Mark refusal_of(const std::string& file, const Submitter& submitter, const Roster* roster, Text reason,
                bool undecided) {
  Mark mark{.file = file,
            .student = submitter.name,
            .undecided = undecided || submitter.ambiguous,
            .reasons = {std::move(reason)}};
  if (roster != nullptr && submitter.moodle_number) mark.student += fmt::format("_{}", *submitter.moodle_number);
  return_to(submitter, roster, mark);
  return mark;
}

void hold_shared_keys(std::span<Mark> marks) {
  std::map<std::uint64_t, std::map<StudentId, std::string>> users;
  for (const Mark& mark : marks) {
    if (mark.accepted()) users[mark.key][*mark.student_id] = mark.student;
  }
  for (Mark& mark : marks) {
    if (!mark.accepted() || users[mark.key].size() == 1) continue;
    const auto is_other = [&](const auto& user) { return user.first != mark.student_id; };
    mark.key_owner = std::ranges::find_if(users[mark.key], is_other)->second;
    mark.reasons.push_back(i18n("a classmate handed in a replay with the same key"));
    mark.undecided = true;
    mark.grade = 0;
  }
}

void compare_with_submitter(const Submitter& submitter, const Roster& roster, Mark& mark) {
  const bool is_classmates = mark.student_id && std::ranges::count(submitter.students, *mark.student_id) == 0;
  if (submitter.source == Submitter::Source::gradescope && submitter.students.empty()) {
    mark = refusal_of(mark.file, submitter, &roster, i18n("the submitter's email is not on the roster"), true);
  } else if (is_classmates && submitter.source != Submitter::Source::file_name && !submitter.students.empty()) {
    // On a course's site, the submitter did not play it and its author did not hand it in.
    const std::string owner = mark.student;
    mark = refusal_of(mark.file, submitter, &roster, i18n("it was played with a classmate's key"), false);
    mark.key_owner = owner;
  } else if (roster.goes_by_folder() && mark.accepted()) {
    claim_by_folder(submitter, roster, mark);
  } else if (!mark.student_id) {
    return_to(submitter, &roster, mark);
    mark.undecided = mark.undecided || submitter.ambiguous;
  } else if (submitter.is_known() && (is_classmates || submitter.students.size() > 1)) {
    mark.submitters = submitter.students;
  } else if (submitter.source == Submitter::Source::moodle && submitter.students.empty()) {
    mark.unlisted_name = submitter.name;
  }
}

void flag_copies(std::span<Mark> marks) {
  std::vector<Mark*> sorted;
  for (Mark& mark : marks) {
    if (mark.accepted() && !mark.achievement.faulted) sorted.push_back(&mark);
  }
  std::ranges::sort(sorted, {}, &Mark::orders);
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto last =
        std::find_if(first, sorted.end(), [&](const Mark* mark) { return mark->orders != (*first)->orders; });
    if (last - first > 1) flag_same_orders({first, last});
    first = last;
  }
}

}  // namespace ludo
