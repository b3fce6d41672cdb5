#pragma once

#include "classroom/grading/gradebook.h"

namespace ludo {

/// Moodle's offline grading worksheet. It goes back as it came, byte for byte, but for the grades and the feedback.
class Worksheet {
 public:
  struct Filled {
    Bytes text;
    std::vector<Text> notices;  // What was left as it was, or replaced.
  };

  /// Refuses a roster that is no worksheet, or has no room for points. The roster must outlive the result.
  static Result<Worksheet> open(const Roster& roster);

  double maximum() const { return maximum_; }
  /// Refuses a download from another assignment, whose grades would go to the wrong place.
  Result<void> check_download(std::span<const HandIn> hand_ins) const;
  /// The book is that of the same roster, and out of maximum().
  Filled fill(const Gradebook& book, bool skip_missing) const;

 private:
  /// A student's row. The two cells are parts of the file.
  struct Line {
    StudentId student = 0;
    std::string_view grade;
    std::optional<std::string_view> feedback;
    std::string old_grade;
    bool has_feedback = false;
    bool locked = false;
    bool submitted = false;
  };

  explicit Worksheet(const Roster& roster) : roster_(&roster) {}

  std::string grade_cell(const StudentGrade& student) const;
  std::string feedback_cell(const std::string& feedback) const;

  const Roster* roster_;
  std::vector<Line> lines_;
  double maximum_ = 0;
  bool decimal_comma_ = false;
};

/// A maximum grade, with a decimal point or a comma.
std::optional<double> parse_maximum(std::string text);

}  // namespace ludo
