#pragma once

#include <deque>

#include "classroom/batch/job.h"
#include "classroom/grading/marking.h"

namespace ludo {

/// Grading programs: each student's plays each of the assignment's seeds in every seat.
class ProgramRun {
 public:
  /// `roster` may be null. All three must outlive the run.
  ProgramRun(const Assignment& assignment, const Roster* roster, std::span<const HandIn> hand_ins, bool sandbox);

  std::span<const Job> jobs() const { return jobs_; }
  /// From the replays that the jobs have left, with a refusal for each hand-in that could not be run.
  std::vector<Mark> marks(const Batch& batch) const;

 private:
  struct Program {
    const HandIn* hand_in;
    Submitter submitter;
    Contender contender;
  };

  void add(const HandIn& hand_in);
  void add_jobs(const Program& program);
  std::string unused(const std::string& name);

  const Assignment& assignment_;
  const Roster* roster_;
  BotLimits limits_;
  std::vector<Contender> opponents_;
  std::deque<Program> programs_;
  std::vector<std::string> names_;
  std::map<std::string, std::string> unlisted_names_;  // Without a roster: by where a student's hand-ins lie.
  std::vector<Job> jobs_;
  std::vector<std::pair<const Program*, Seat>> seatings_;  // One for each job.
  std::vector<Mark> refusals_;
};

}  // namespace ludo
