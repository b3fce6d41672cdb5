#include "classroom/grading/program_run.h"

#include <algorithm>
#include <set>
#include <utility>

#include "bots/runner/players.h"
#include "classroom/batch/drawn_seeds.h"
#include "classroom/grading/chosen_program.h"
#include "classroom/grading/ownership.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

std::vector<Step> steps_of(const std::filesystem::path& replay) {
  std::vector<Step> steps;
  verify_file(replay, [&](const MatchState& /*before*/, const Entry& entry) {
    if (const Step* const step = std::get_if<Step>(&entry)) steps.push_back(*step);
  });
  return steps;
}

/// The step at which two playings of a match part, if it was that seat's doing; or else 0.
std::uint32_t step_of_parting(const std::vector<Step>& first, const std::vector<Step>& second, Seat seat) {
  const auto [one, other] = std::ranges::mismatch(first, second, {}, &Step::orders, &Step::orders);
  if (one == first.end() || other == second.end()) return 0;
  const auto is_changed = [&](const SeatOrder& given) {
    return given.seat == seat && std::ranges::count(other->orders, given) == 0;
  };
  return std::ranges::any_of(one->orders, is_changed) ? static_cast<std::uint32_t>(one - first.begin()) + 1 : 0;
}

}  // namespace

ProgramRun::ProgramRun(const Assignment& assignment, const Roster* roster, std::span<const HandIn> hand_ins,
                       bool sandbox)
    : assignment_(assignment), roster_(roster), limits_(assignment.limits) {
  limits_.sandbox = sandbox;
  for (const std::string& player : assignment.opponents) {
    opponents_.push_back(make_contender(default_name(player), player, limits_));
    names_.push_back(opponents_.back().name);
  }
  for (const HandIn& hand_in : hand_ins) add(hand_in);
}

std::string ProgramRun::unused(const std::string& name) {
  const std::string line = plain_line(name, kNameBytesMax);
  return names_.emplace_back(unused_name(check_name(line) ? line : "student", names_));
}

void ProgramRun::add(const HandIn& hand_in) {
  Submitter submitter = hand_in.submitter;
  std::string seat_name;
  if (roster_ == nullptr) {
    // Namesakes stay apart, but `Ann.py` and `Ann.zip` beside it are one student's.
    const bool by_name = submitter.source == Submitter::Source::file_name;
    const std::string place =
        by_name ? (std::filesystem::path(hand_in.name).parent_path() / submitter.name).string() : hand_in.name;
    seat_name = unused(submitter.name);
    submitter.name = unlisted_names_.emplace(place, seat_name).first->second;
  }
  ChosenProgram chosen = choose_program(hand_in, roster_, *assignment_.resolved.game, assignment_.program, limits_);
  if (const auto& refusal = chosen.refusal) {
    return refusals_.push_back(refusal_of(refusal->file, submitter, roster_, refusal->reason, refusal->undecided));
  }
  if (roster_ != nullptr) {
    submitter.name = roster_->students[submitter.students[0]].name;
    seat_name = unused(submitter.name);
  }
  programs_.push_back(
      {&hand_in, std::move(submitter), make_contender(seat_name, chosen.player, std::move(chosen.limits))});
}

Result<void> ProgramRun::schedule(const std::filesystem::path& folder) {
  DrawnSeeds drawn(folder, assignment_.title);
  for (Program& program : programs_) {
    Result<std::vector<std::uint64_t>> seeds = assignment_.open_seeds();
    if (assignment_.seed_count > 0) {
      // Not the student's own seed, which they know.
      seeds = drawn.seeds_for(std::array{&std::as_const(program).contender}, assignment_.seed_count);
    } else if (roster_ != nullptr && roster_->students[program.submitter.students[0]].seed) {
      *seeds = {*roster_->students[program.submitter.students[0]].seed};
    }
    LUDO_TRY(seeds);
    add_jobs(program, *seeds);
  }
  return {};
}

void ProgramRun::add_jobs(Program& program, std::span<const std::uint64_t> seeds) {
  program.first_job = jobs_.size();
  for (const std::uint64_t seed : seeds) {
    for (const Seat seat : SeatSet::first(assignment_.resolved.setup.seats)) {
      Job& job = jobs_.emplace_back(Job{assignment_.title, &assignment_.resolved, seed});
      job.drawn_seed = assignment_.seed_count > 0;
      for (const Contender& opponent : opponents_) job.seats.push_back(&opponent);
      job.seats.insert(job.seats.begin() + seat, &program.contender);
      seatings_.emplace_back(&program, seat);
    }
  }
  program.end_job = jobs_.size();
}

Result<void> ProgramRun::mark_seeds_shown(const std::filesystem::path& folder) const {
  if (assignment_.seed_count == 0) return {};
  std::vector<const Contender*> contenders;
  contenders.reserve(programs_.size());
  for (const Program& program : programs_) contenders.push_back(&program.contender);
  return DrawnSeeds(folder, assignment_.title).mark_shown(contenders);
}

void ProgramRun::mark_program(const Program& program, const Batch& batch, std::span<Mark> marks) const {
  const std::vector<StudentId>& students = program.submitter.students;
  bool unlike_bots = false;
  for (std::size_t i = program.first_job; i < program.end_job; ++i) {
    Mark& mark = marks[i] =
        mark_own_match(assignment_, jobs_[i].replay(batch.folder).string(), seatings_[i].second, !unlike_bots);
    unlike_bots = unlike_bots || mark.unlike_bots;
    mark.undecided = !mark.accepted();  // The grader wrote that file.
    mark.student = program.submitter.name;
    mark.key = 0;
    mark.hand_in = program.hand_in->name;
    if (!students.empty()) mark.student_id = students[0];
    if (students.size() > 1) mark.submitters = students;
  }
  // Any program may agree with a bot for one match, and that is the only flag that its matches can have.
  for (std::size_t i = program.first_job; unlike_bots && i < program.end_job; ++i) marks[i].flags.clear();
}

std::vector<Mark> ProgramRun::marks(const Batch& batch) const {
  std::vector<Mark> marks(jobs_.size());
  in_parallel(programs_.size(), batch.threads, [&](std::size_t i) { mark_program(programs_[i], batch, marks); });
  // Two programs are alike only if all their matches are: in one, they may well have had little choice.
  std::map<const Program*, Hash> all_orders;
  std::set<const Program*> faulted;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Program* const program = seatings_[i].first;
    all_orders[program] = hash_bytes(to_string(marks[i].orders), all_orders[program].value);
    if (marks[i].achievement.faulted) faulted.insert(program);
  }
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i].orders = all_orders[seatings_[i].first];
  flag_copies(marks);
  // A program may have failed for want of a file that was left out.
  for (const Program& program : programs_) {
    for (const auto& [name, reason] : program.hand_in->unread) {
      marks.push_back(refusal_of(name, program.submitter, roster_, reason, faulted.contains(&program)));
    }
  }
  marks.insert(marks.end(), refusals_.begin(), refusals_.end());
  return marks;
}

ProgramRun::Repeats ProgramRun::repeats(std::span<const Mark> marks) const {
  Repeats repeats;
  for (const Program& program : programs_) {
    std::size_t sound = 0;
    for (std::size_t i = program.first_job; i < program.end_job; ++i) {
      if (!marks[i].accepted() || marks[i].fault || sound++ % Repeats::kOneIn != 0) continue;
      repeats.jobs.push_back(jobs_[i]);
      repeats.jobs.back().repeat = true;
      repeats.marks.push_back(i);
    }
  }
  return repeats;
}

void ProgramRun::Repeats::compare(const Batch& batch, std::span<Mark> all) const {
  in_parallel(jobs.size(), batch.threads, [&](std::size_t i) {
    Mark& mark = all[marks[i]];
    mark.differs_at = step_of_parting(steps_of(mark.path), steps_of(jobs[i].replay(batch.folder)), mark.seat);
  });
}

}  // namespace ludo
