#pragma once

#include "classroom/grading/assignment.h"
#include "classroom/grading/hand_ins.h"
#include "classroom/grading/roster.h"
#include "replays/format/verify.h"

namespace ludo {

struct ProgramFault {
  Fault kind = Fault::crashed;
  std::uint32_t step = 0;
  std::string reason;
};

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
  std::vector<std::string> flags;     // Reasons to doubt that it is the student's own play. They are told too.
  std::string same_orders;            // What only the teacher is told: who else gave these orders,
  std::string key_owner;              // and whose a replay is that someone else handed in.
  std::optional<ProgramFault> fault;
  std::uint32_t differs_at = 0;  // The step at which the program chose otherwise in a repeat of the match; 0 for none.
  bool unlike_bots = false;      // No built-in bot would have given the student's orders.
  std::uint64_t seed = 0;
  Seat seat = 0;
  std::vector<HouseStanding> house;
  Hash orders;
  Achievement achievement;
  double grade = 0;

  bool accepted() const { return reasons.empty(); }
  /// In English, with the verdict on a file that is not valid.
  std::vector<std::string> reason_lines() const;
  /// Whether students whom it does not name may have a share in it. A name that is not on the roster may be a group's.
  bool may_be_anyones() const { return !student_id || !unlisted_name.empty(); }
  bool is_flagged() const { return !flags.empty() || !same_orders.empty(); }
  /// All that the teacher is told about a file that counts: its fault too.
  std::vector<std::string> all_flags() const;
};

/// Plays the file again and marks it. `roster` may be null.
Mark mark_replay(const Assignment& assignment, const Roster* roster, const HandInFile& file,
                 const Submitter& submitter = {});

/// For a match that the grader has played itself, whose seed and keys need no check.
Mark mark_own_match(const Assignment& assignment, const std::string& replay, Seat student, bool compare_with_bots);

/// Marks every replay on that many threads, and flags the copies.
std::vector<Mark> mark_replays(const Assignment& assignment, const Roster* roster, std::span<const HandIn> hand_ins,
                               int threads);

}  // namespace ludo
