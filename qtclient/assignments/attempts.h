#pragma once

#include "classroom/grading/marking.h"
#include "qtclient/model/match_request.h"

namespace ludo {

/// A match that a profile has played, or begun, with an assignment's set-up.
struct Attempt {
  std::filesystem::path file;
  std::int64_t date = 0;
  Mark mark;  // As `ludostep grade` gives it without a roster.
};

/// A table for the assignment, with the student in the first seat. A seat for a person or a program is left open in a
/// lobby, since a program that a file names is never run.
MatchRequest assignment_request(const Assignment& assignment, std::uint64_t seed, const std::string& student);

/// The profile's own attempts, the best first. It plays through each: call it off the window's thread.
std::vector<Attempt> find_attempts(const Assignment& assignment, const Profile& profile);

/// Copies a replay to a new file, if a grader would accept it.
Result<Mark> save_for_hand_in(const Assignment& assignment, const std::filesystem::path& replay,
                              const std::filesystem::path& copy);

}  // namespace ludo
