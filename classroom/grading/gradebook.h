#pragma once

#include "classroom/grading/marking.h"

namespace ludo {

struct StudentGrade {
  std::string name;
  std::string email;
  bool listed = false;  // On the roster; without one, anybody whom a file names.
  double grade = 0;
  std::vector<double> earned;  // For each criterion.
  std::vector<const Mark*> marks;

  /// "graded", "flagged", "refused" or "missing".
  std::string_view status() const;
  /// The flags, and why files were refused: a few lines at most.
  std::vector<std::string> remarks() const;
};

/// One grade for each student. It refers to the marks and the assignment.
struct Gradebook {
  const Assignment& assignment;
  std::span<const Mark> marks;
  std::vector<StudentGrade> students;  // The roster's in its order, then the others by name.

  /// For the student: the points for each criterion, and why files were refused, but no flag.
  std::string feedback(const StudentGrade& student) const;
};

/// A student gets their best replay, or the mean of their best on each seed if the assignment says so. `programs` get
/// the mean of all their matches.
Gradebook make_gradebook(const Assignment& assignment, const Roster* roster, std::span<const Mark> marks,
                         bool programs);

}  // namespace ludo
