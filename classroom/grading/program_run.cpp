#include "classroom/grading/program_run.h"

#include <algorithm>
#include <set>

#include "bots/runner/players.h"
#include "bots/sandbox/sandbox.h"
#include "classroom/grading/entry_point.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

Text why_unmatched(const Submitter& submitter) {
  if (submitter.ambiguous)
    return i18n("%1 students on the roster are called %2", submitter.students.size(), submitter.name);
  if (submitter.source == Submitter::Source::gradescope) return i18n("the submitter's email is not on the roster");
  return i18n("no student or group on the roster is called %1", submitter.name);
}

Text why_no_program(const HandIn& hand_in, const std::string& program, std::span<const EntryPoint> entries) {
  if (entries.empty() && program.empty()) {
    return i18n("it holds no program (.py, .jar, .sh, #! script or executable); found: %1", hand_in.contents());
  }
  if (entries.empty()) return i18n("it does not hold what \"%1\" needs; found: %2", program, hand_in.contents());
  std::vector<std::string> names;
  for (const EntryPoint& entry : entries) names.push_back(entry.name);
  return i18n("it is not clear which program to run: %1", plain_line(join(names, ", "), 600));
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
  const auto refuse = [&](const std::string& file, const Text& reason, bool undecided) {
    refusals_.push_back(refusal_of(file, submitter, roster_, reason, undecided));
  };
  const std::vector<EntryPoint> entries = find_entry_points(hand_in, assignment_.program);
  if (entries.empty() && !hand_in.unread.empty()) return refuse(hand_in.unread[0].name, hand_in.unread[0].reason, true);
  if (entries.empty()) return refuse(hand_in.name, why_no_program(hand_in, assignment_.program, entries), false);
  if (roster_ != nullptr && !submitter.is_known()) return refuse(hand_in.name, why_unmatched(submitter), true);
  if (entries.size() > 1) return refuse(hand_in.name, why_no_program(hand_in, assignment_.program, entries), true);

  BotLimits limits = limits_;
  limits.folder = entries[0].folder;
  limits.own_folder = entries[0].own_folder;
  // A lack of the sandbox stops the whole run later. What only this program lacks must not.
  if (!limits.sandbox || check_sandbox()) {
    const Result<void> usable = check_player(*assignment_.resolved.game, entries[0].player, limits);
    if (!usable) return refuse(hand_in.name, usable.error().text(), true);
  }
  if (roster_ != nullptr) {
    submitter.name = roster_->students[submitter.students[0]].name;
    seat_name = unused(submitter.name);
  }
  programs_.push_back(
      {&hand_in, std::move(submitter), make_contender(seat_name, entries[0].player, std::move(limits))});
  add_jobs(programs_.back());
}

void ProgramRun::add_jobs(const Program& program) {
  std::vector<std::uint64_t> seeds = assignment_.seeds;
  if (seeds.empty()) seeds = {1, 2, 3};
  if (roster_ != nullptr) {
    if (const std::optional<std::uint64_t> own = roster_->students[program.submitter.students[0]].seed) seeds = {*own};
  }
  for (const std::uint64_t seed : seeds) {
    for (const Seat seat : SeatSet::first(assignment_.resolved.setup.seats)) {
      Job& job = jobs_.emplace_back(Job{assignment_.title, &assignment_.resolved, seed});
      for (const Contender& opponent : opponents_) job.seats.push_back(&opponent);
      job.seats.insert(job.seats.begin() + seat, &program.contender);
      seatings_.emplace_back(&program, seat);
    }
  }
}

std::vector<Mark> ProgramRun::marks(const Batch& batch) const {
  std::vector<Mark> marks(jobs_.size());
  in_parallel(jobs_.size(), batch.threads, [&](std::size_t i) {
    const auto [program, seat] = seatings_[i];
    const std::vector<StudentId>& students = program->submitter.students;
    Mark& mark = marks[i] = mark_own_match(assignment_, jobs_[i].replay(batch.folder).string(), seat);
    mark.undecided = !mark.accepted();  // The grader wrote that file.
    mark.student = program->submitter.name;
    mark.key = 0;
    mark.hand_in = program->hand_in->name;
    if (!students.empty()) mark.student_id = students[0];
    if (students.size() > 1) mark.submitters = students;
  });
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

}  // namespace ludo
