#pragma once

#include "classroom/grading/marking.h"

namespace ludo {

/// `flagged` is a doubt about whose work it is. A program that failed is `graded`.
enum class GradeStatus : std::uint8_t { graded, flagged, refused, missing, undecided };

/// As scripts read it: the same word.
std::string_view status_name(GradeStatus status);

struct StudentGrade {
  std::string name;
  std::string email;
  bool listed = false;  // On the roster; without one, anybody whom a file names.
  GradeStatus status = GradeStatus::missing;
  double grade = 0;
  std::vector<double> earned;  // For each criterion.
  std::vector<const Mark*> marks;
  std::vector<const Mark*> counted;  // Those that the grade comes from.
  /// Files that do not count for them: a classmate's that they handed in, and undecided ones that may be theirs.
  std::vector<const Mark*> related;

  /// Empty while it is undecided.
  std::string grade_text(double scale = 1) const;
  /// The number of matches in which their program failed.
  int faults() const;
  /// For the teacher, in a few lines at most: the flags, the faults, and why files were refused.
  std::vector<std::string> remarks() const;
};

/// One grade for each student. It refers to the marks and the assignment.
struct Gradebook {
  const Assignment& assignment;
  std::span<const Mark> marks;
  std::vector<StudentGrade> students;  // The roster's in its order, then the others by name.

  /// For the student: the points for each criterion, and the remarks that name no classmate.
  std::string feedback(const StudentGrade& student) const;
};

/// A student gets their best replay, or the mean of their best on each seed if the assignment says so. A program gets
/// the mean of all its matches, and a student their best program.
Gradebook make_gradebook(const Assignment& assignment, const Roster* roster, std::span<const Mark> marks);

}  // namespace ludo
