#pragma once

#include <deque>

#include "classroom/batch/job.h"
#include "classroom/grading/marking.h"

namespace ludo {

/// Grading programs: each student's plays each of the assignment's seeds in every seat.
class ProgramRun {
 public:
  /// `roster` may be null. Both must outlive the run.
  ProgramRun(const Assignment& assignment, const Roster* roster, bool sandbox);

  /// A path is one student's program or folder, or else a folder or a zip with one of those for each student.
  Result<void> add(const std::string& path);

  std::span<const Job> jobs() const { return jobs_; }
  /// From the replays that the jobs have left, with a refusal for each hand-in that could not be run.
  std::vector<Mark> marks(const Batch& batch) const;

 private:
  struct Seating {
    Seat seat;
    std::string student;
    std::optional<std::uint32_t> roster_place;
  };

  std::optional<HandIn> entry_point(std::span<const HandIn> files, bool by_name_only) const;
  Result<Contender> find_program(const std::string& name, HandIn hand_in);
  void add_student(const HandIn& hand_in);

  const Assignment& assignment_;
  const Roster* roster_;
  BotLimits limits_;
  HandIns hand_ins_;
  std::vector<Contender> opponents_;
  std::deque<Contender> students_;
  std::vector<std::string> names_;
  std::vector<Job> jobs_;
  std::vector<Seating> seatings_;  // One for each job.
  std::vector<Mark> refusals_;
};

}  // namespace ludo
