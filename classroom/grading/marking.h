#pragma once

#include "classroom/grading/assignment.h"
#include "classroom/grading/hand_ins.h"
#include "classroom/grading/roster.h"
#include "replays/format/verify.h"

namespace ludo {

/// What one file earned. A class has thousands, so it keeps nothing of the match.
struct Mark {
  std::string file;
  std::string path;     // Where it can be read, which for a file from an archive is a copy.
  std::string student;  // Empty if the file does not say.
  std::optional<StudentId> student_id;
  std::uint64_t key = 0;              // A hash of the student's, which tells namesakes apart without a roster.
  std::vector<StudentId> submitters;  // Who handed it in, or may have, unless that is the student alone.
  std::string unlisted_name;          // Moodle's name for its submitter, if no student or group on the roster has it.
  std::string hand_in;                // For a program's match: the hand-in that the program came from.
  std::optional<Verdict> verdict;     // Nothing if there was no replay to check.
  bool undecided = false;             // It earns nothing yet, for a reason that the teacher must look into.
  std::vector<Text> reasons;          // Why it is refused.
  std::vector<std::string> flags;     // What the teacher and the student are told about a file that counts.
  std::string same_orders;            // What only the teacher is told: who else gave these orders.
  std::uint64_t seed = 0;
  Hash orders;
  Achievement achievement;
  double grade = 0;

  bool accepted() const { return reasons.empty(); }
  /// In English, with the verdict on a file that is not valid.
  std::vector<std::string> reason_lines() const;
  std::vector<std::string> all_flags() const;
};

/// Plays the file again and marks it. `roster` may be null.
Mark mark_replay(const Assignment& assignment, const Roster* roster, const HandInFile& file,
                 const Submitter& submitter = {});

/// For a match that the grader has played itself, whose seed and keys need no check.
Mark mark_own_match(const Assignment& assignment, const std::string& replay, Seat student);

/// For something that could not be checked or run. It goes to whoever handed it in.
Mark refusal_of(const std::string& file, const Submitter& submitter, const Roster* roster, Text reason, bool undecided);

/// Flags the accepted files whose seed and orders are also another student's.
void flag_copies(std::span<Mark> marks);

/// Marks every replay on that many threads, and flags the copies.
std::vector<Mark> mark_replays(const Assignment& assignment, const Roster* roster, std::span<const HandIn> hand_ins,
                               int threads);

}  // namespace ludo
