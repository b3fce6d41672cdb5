#pragma once

#include "classroom/grading/assignment.h"
#include "classroom/grading/hand_ins.h"
#include "classroom/grading/roster.h"
#include "replays/format/verify.h"

namespace ludo {

/// What one file earned. A class has thousands, so it keeps nothing of the match.
struct Mark {
  std::string file;
  std::string student;  // Empty if the file does not say.
  std::optional<std::uint32_t> roster_place;
  Verdict verdict = Verdict::not_a_replay;
  std::vector<std::string> reasons;  // Why it is refused.
  std::vector<std::string> flags;    // What a teacher may want to look at.
  std::uint64_t seed = 0;
  Hash orders;
  Achievement achievement;
  double grade = 0;

  bool accepted() const { return reasons.empty(); }
};

/// Plays the file again and marks it. `roster` may be null. `refereed_seat` is for a match that the grader has played
/// itself: it is the student's seat, and the seed and keys need no check.
Mark mark_replay(const Assignment& assignment, const Roster* roster, const HandIn& file,
                 std::optional<Seat> refereed_seat = {});

/// Flags the accepted files whose seed and orders are also another student's.
void flag_copies(std::span<Mark> marks);

/// Marks a batch on that many threads, and flags its copies.
std::vector<Mark> mark_replays(const Assignment& assignment, const Roster* roster, std::vector<HandIn> files,
                               int threads);

}  // namespace ludo
