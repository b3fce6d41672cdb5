#pragma once

#include <deque>

#include "classroom/batch/job.h"
#include "classroom/grading/marking.h"

namespace ludo {

/// Grading programs: each student's plays each of the assignment's seeds in every seat.
class ProgramRun {
 public:
  /// Some matches to play a second time, which shows up a program whose grade depends on its own luck.
  struct Repeats {
    static constexpr int kOneIn = 10;

    std::vector<Job> jobs;
    std::vector<std::size_t> marks;  // For each job, the place of its first playing's.

    /// Once the jobs are played, sets Mark::differs_at.
    void compare(const Batch& batch, std::span<Mark> all) const;
  };

  /// `roster` may be null. All three must outlive the run.
  ProgramRun(const Assignment& assignment, const Roster* roster, std::span<const HandIn> hand_ins, bool sandbox);

  /// Makes the jobs. Drawn seeds are kept in the folder of the replays.
  Result<void> schedule(const std::filesystem::path& folder);
  std::span<const Job> jobs() const { return jobs_; }
  /// From the replays that the jobs have left, with a refusal for each hand-in that could not be run.
  std::vector<Mark> marks(const Batch& batch) const;
  Repeats repeats(std::span<const Mark> marks) const;
  /// Call before students are told the seeds. A program that is handed in afterwards will get others.
  Result<void> mark_seeds_shown(const std::filesystem::path& folder) const;

 private:
  struct Program {
    const HandIn* hand_in;
    Submitter submitter;
    Contender contender;
    std::size_t first_job = 0;
    std::size_t end_job = 0;
  };

  void add(const HandIn& hand_in);
  void add_jobs(Program& program, std::span<const std::uint64_t> seeds);
  void mark_program(const Program& program, const Batch& batch, std::span<Mark> marks) const;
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
