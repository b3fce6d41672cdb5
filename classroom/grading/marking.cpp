#include "classroom/grading/marking.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "classroom/grading/seat_audit.h"
#include "platform/files.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

constexpr double kOddsToTellABot = 100;  // At shorter odds, anyone may have played like one.
constexpr std::size_t kNamesInFlagMax = 3;

std::string options_text(const std::vector<Option>& options) {
  std::vector<std::string> parts;
  parts.reserve(options.size());
  for (const Option& option : options) parts.push_back(option.key + "=" + option.value);
  return parts.empty() ? "the defaults" : join(parts, " ");
}

/// All but the seed.
std::vector<Text> setup_differences(const Assignment& assignment, const MatchSetup& found) {
  const MatchSetup& wanted = assignment.setup_under(found.rules_version);
  if (found.game != wanted.game) return {i18n("another game: it is %1, not %2", found.game, wanted.game)};
  std::vector<Text> differences;
  if (found.rules_version != wanted.rules_version) {
    differences.push_back(i18n("other rules: version %1, not %2", found.rules_version, wanted.rules_version));
  }
  if (found.seats != wanted.seats) differences.push_back(i18n("it has %1 seats, not %2", found.seats, wanted.seats));
  if (found.map != wanted.map) {
    differences.push_back(
        i18n("another map: its \"%1\" differs from the assignment's \"%2\"", found.map_name, wanted.map_name));
  }
  if (found.options != wanted.options) {
    differences.push_back(i18n("other options: %1, not %2", options_text(found.options), options_text(wanted.options)));
  }
  return differences;
}

/// Marks one replay whose header could be read.
class Marker {
 public:
  Marker(const Assignment& assignment, const Roster* roster, const Submitter& submitter,
         const Verification& verification, Mark& mark)
      : assignment_(assignment),
        roster_(roster),
        submitter_(submitter),
        verification_(verification),
        state_(*verification.state),
        header_(state_.header()),
        mark_(mark) {}

  void run(const SeatAudit* audit, std::optional<Seat> refereed_seat) {
    const std::optional<Seat> left_over = refereed_seat ? refereed_seat : seat_left_over();
    seat_ = left_over ? *left_over : likeliest_seat();
    mark_.seed = header_.setup.seed;
    mark_.seat = seat_;
    // Beside a roster, the seat of an unsound file would pass for one more student.
    if (roster_ == nullptr || mark_.verdict == Verdict::valid) mark_.student = header_.seats[seat_].name;
    const PublicKey& key = key_of(seat_);
    mark_.key = hash_bytes(ByteView(reinterpret_cast<const char*>(key.data()), key.size())).value;
    mark_.student_id = student_at(seat_);
    if (mark_.student_id) mark_.student = roster_->students[*mark_.student_id].name;
    if (mark_.verdict != Verdict::valid) return;

    if (state_.forks() > 0) reject(i18n("it is a fork: some of its players carried on without the others"));
    if (header_.parent) reject(i18n("it is a branch, taken from another match at step %1", header_.parent->steps));
    for (const Text& difference : setup_differences(assignment_, header_.setup)) reject(difference);
    if (!refereed_seat) check_seed();
    if (!refereed_seat) check_keys();
    if (audit == nullptr) return;
    if (left_over) {
      check_opponents(*audit);
    } else {
      reject(i18n("other opponents: it must be played against %1", join(assignment_.opponents, ", ")));
    }
    if (mark_.accepted()) award(*audit);
  }

 private:
  void reject(const Text& reason) { mark_.reasons.push_back(reason); }
  void flag(const Text& remark) { mark_.flags.push_back(remark.str()); }
  SeatSet all_seats() const { return SeatSet::first(header_.setup.seats); }

  const PublicKey& key_of(Seat seat) const { return header_.machines[header_.seats[seat].machine].key; }

  std::optional<StudentId> student_at(Seat seat) const {
    if (roster_ == nullptr) return std::nullopt;
    const auto found = roster_->by_key.find(key_of(seat));
    return found == roster_->by_key.end() ? std::nullopt : std::optional(found->second);
  }

  /// Whether these seats claim to be all the built-in bots among the opponents. Any seat may be another opponent.
  bool has_all_bots(SeatSet seats) const {
    for (const std::string& opponent : assignment_.opponents) {
      const int before = seats.size();
      for (const Seat seat : seats) {
        if (seats.size() == before && header_.seats[seat].player == opponent) seats.erase(seat);
      }
      if (seats.size() == before && PlayerSpec(opponent).is_bot()) return false;
    }
    return true;
  }

  /// The lowest that could be the student's. The submitter's own comes first, and then any whose key is on the roster.
  std::optional<Seat> seat_left_over() const {
    const auto claim = [&](Seat seat) {
      const std::optional<StudentId> student = student_at(seat);
      return !student ? 0 : std::ranges::count(submitter_.students, *student) == 0 ? 1 : 2;
    };
    std::optional<Seat> best;
    for (const Seat seat : all_seats()) {
      if (has_all_bots(all_seats() - SeatSet::only(seat)) && (!best || claim(seat) > claim(*best))) best = seat;
    }
    return best;
  }

  /// So that a refusal reaches its author.
  Seat likeliest_seat() const {
    for (const Seat seat : all_seats()) {
      if (student_at(seat)) return seat;
    }
    for (const Seat seat : all_seats()) {
      if (!header_.seats[seat].player.is_bot()) return seat;
    }
    return 0;
  }

  void check_seed() {
    std::span<const std::uint64_t> seeds = assignment_.seeds;
    if (mark_.student_id && roster_->students[*mark_.student_id].seed) {
      seeds = {&*roster_->students[*mark_.student_id].seed, 1};
    }
    if (seeds.empty() || std::ranges::find(seeds, mark_.seed) != seeds.end()) return;
    reject(i18n("another seed: it has %1, and must have %2", mark_.seed,
                plain_line(fmt::format("{}", fmt::join(seeds, " or ")), 200)));
  }

  /// A valid replay may name the key of a machine that was marked away and sealed nothing.
  bool sealed_the_end(std::optional<MachineId> machine) const {
    return machine && verification_.sealed_steps[*machine] == state_.match().step();
  }

  void check_keys() {
    if (roster_ != nullptr && !mark_.student_id && !roster_->goes_by_folder()) {
      reject(i18n("the key of the student's seat is not on the roster"));
    } else if (roster_ != nullptr && !sealed_the_end(header_.seats[seat_].machine)) {
      reject(i18n("the student's key did not seal the last step"));
    }
    if (assignment_.host_key && !sealed_the_end(header_.machine_with(*assignment_.host_key))) {
      reject(i18n("the teacher's host did not seal the last step"));
    }
  }

  void check_opponents(const SeatAudit& audit) {
    const SeatSet rivals = all_seats() - SeatSet::only(seat_);
    SeatSet impostors;
    for (const Seat seat : rivals) {
      const bool claims_bot = header_.seats[seat].player.is_bot();
      if (claims_bot && (!audit.seat(seat).claimed_bot || audit.seat(seat).strayed_at != 0)) impostors.insert(seat);
    }
    if (has_all_bots(rivals - impostors)) return;
    for (const Seat seat : impostors) {
      const SeatInfo& claimed = header_.seats[seat];
      reject(audit.seat(seat).claimed_bot
                 ? i18n("the opponent in seat %1 claims to be %2, but did not play that bot's move at step %3", seat,
                        claimed.player.text(), audit.seat(seat).strayed_at)
                 : i18n("the opponent in seat %1 claims a version of %2 that this program does not have", seat,
                        claimed.player.text()));
    }
  }

  void award(const SeatAudit& audit) {
    const SeatAudit::SeatPlay& play = audit.seat(seat_);
    const std::vector<Standing> standings = state_.standings();
    const bool faulted = state_.seat(seat_).fault.has_value();
    const std::uint32_t steps = state_.match().step();
    // A seat that plays in every step is out once it stops. Where seats take turns, only one that failed can be.
    const bool left_early = play.orders == play.last_step || (standings[seat_].failed && count_sides(standings) > 2);
    mark_.achievement = {standings[seat_], faulted, play.resigned, steps, left_early ? play.last_step : steps};
    mark_.grade = assignment_.points_for(mark_.achievement);
    mark_.orders = audit.orders();
    mark_.house = state_.match().house_standings();
    mark_.unlike_bots = !faulted && play.look_alikes.empty();

    if (faulted) {
      mark_.fault = {*state_.seat(seat_).fault, play.fault_step, state_.seat(seat_).fault_reason.str()};
    } else if (play.claimed_bot) {
      flag(i18n("the student's seat was played by the built-in %1", header_.seats[seat_].player.text()));
    } else if (!play.look_alikes.empty() && play.odds >= kOddsToTellABot) {
      flag(i18n("all the orders of the student's seat are those of the built-in bot:%1",
                state_.match().game().bots[static_cast<std::size_t>(play.look_alikes.front())].name));
    }
    if (play.stand_in_orders > 0)
      flag(i18n("a stand-in gave %1 of the student's %2 orders", play.stand_in_orders, play.orders));
    const MachineId machine = header_.seats[seat_].machine;
    if (state_.cheats().contains(machine)) flag(i18n("the audit of the deal names the student's machine as a cheat"));
    if (const std::uint32_t withheld = state_.machine(machine).withheld; withheld > 0) {
      flag(i18n("steps for which the student's machine did not show what it had locked in: %1", withheld));
    }
    if (play.forfeits > 0) flag(i18n("orders that were locked in but not allowed: %1", play.forfeits));
    if (play.hints > 0) flag(i18n("hints asked for: %1", play.hints));
    if (play.take_backs > 0) flag(i18n("moves taken back: %1", play.take_backs));
    if (play.pauses > 0) flag(i18n("pauses of the clock: %1", play.pauses));
  }

  const Assignment& assignment_;
  const Roster* roster_;
  const Submitter& submitter_;
  const Verification& verification_;
  const MatchState& state_;
  const Header& header_;
  Mark& mark_;
  Seat seat_ = 0;
};

auto identity_of(const Mark* mark) {
  return std::tie(mark->student, mark->student_id, mark->key);
}

void flag_same_orders(std::span<Mark* const> group) {
  const auto same_student = [](const Mark* a, const Mark* b) { return identity_of(a) == identity_of(b); };
  std::vector<const Mark*> students;
  std::ranges::unique_copy(group, std::back_inserter(students), same_student);
  for (Mark* mark : students.size() > 1 ? group : group.first(0)) {
    std::vector<std::string> others;
    for (std::size_t i = 0; i < students.size() && others.size() < kNamesInFlagMax; ++i) {
      if (!same_student(students[i], mark)) others.push_back(students[i]->student);
    }
    const std::size_t more = students.size() - 1 - others.size();
    mark->same_orders = (more == 0 ? i18n("the same orders as %1", join(others, ", "))
                                   : i18n("the same orders as %1 and %2 more", join(others, ", "), more))
                            .str();
  }
}

/// Gives a file that has earned nothing to whoever handed it in, or to all who may have.
void return_to(const Submitter& submitter, const Roster* roster, Mark& mark) {
  if (submitter.students.size() > 1) mark.submitters = submitter.students;
  if (!submitter.is_known()) return;
  mark.student_id = submitter.students.front();
  mark.student = roster->students[*mark.student_id].name;
}

/// Without keys, a replay is taken to be its submitter's, unless something speaks against that.
void claim_by_folder(const Submitter& submitter, const Roster& roster, Mark& mark) {
  const std::vector<StudentId> named = roster.called(mark.student);
  if (!submitter.is_known()) {
    mark = refusal_of(mark.file, submitter, &roster, i18n("the roster has no keys, and nothing else says whose it is"),
                      true);
  } else if (!named.empty() && std::ranges::find_first_of(named, submitter.students) == named.end()) {
    mark = refusal_of(mark.file, submitter, &roster, i18n("it was played under a classmate's name"), true);
    mark.key_owner = roster.students[named[0]].name;
  } else {
    return_to(submitter, &roster, mark);
  }
}

/// A key that signed the replays of two submitters is only one's, and the teacher must find out whose.
void hold_shared_keys(std::span<Mark> marks) {
  std::map<std::uint64_t, std::map<StudentId, std::string>> users;
  for (const Mark& mark : marks) {
    if (mark.accepted()) users[mark.key][*mark.student_id] = mark.student;
  }
  for (Mark& mark : marks) {
    if (!mark.accepted() || users[mark.key].size() == 1) continue;
    const auto is_other = [&](const auto& user) { return user.first != mark.student_id; };
    mark.key_owner = std::ranges::find_if(users[mark.key], is_other)->second;
    mark.reasons.push_back(i18n("a classmate handed in a replay with the same key"));
    mark.undecided = true;
    mark.grade = 0;
  }
}

/// The key says whose a replay is. Who handed it in says whom to tell, and a group shares what a member earned.
void compare_with_submitter(const Submitter& submitter, const Roster& roster, Mark& mark) {
  const bool is_classmates = mark.student_id && std::ranges::count(submitter.students, *mark.student_id) == 0;
  if (submitter.source == Submitter::Source::gradescope && submitter.students.empty()) {
    mark = refusal_of(mark.file, submitter, &roster, i18n("the submitter's email is not on the roster"), true);
  } else if (is_classmates && submitter.source != Submitter::Source::file_name && !submitter.students.empty()) {
    // On a course's site, the submitter did not play it and its author did not hand it in.
    const std::string owner = mark.student;
    mark = refusal_of(mark.file, submitter, &roster, i18n("it was played with a classmate's key"), false);
    mark.key_owner = owner;
  } else if (roster.goes_by_folder() && mark.accepted()) {
    claim_by_folder(submitter, roster, mark);
  } else if (!mark.student_id) {
    return_to(submitter, &roster, mark);
    mark.undecided = mark.undecided || submitter.ambiguous;
  } else if (submitter.is_known() && (is_classmates || submitter.students.size() > 1)) {
    mark.submitters = submitter.students;
  } else if (submitter.source == Submitter::Source::moodle && submitter.students.empty()) {
    mark.unlisted_name = submitter.name;
  }
}

Mark mark_file(const Assignment& assignment, const Roster* roster, const HandInFile& file, const Submitter& submitter,
               std::optional<Seat> refereed_seat, SeatSet compared) {
  std::optional<SeatAudit> audit;
  const Verification verification = verify_file(file.path, [&](const MatchState& before, const Entry& entry) {
    // Bots are not made to think about a match that is not the assignment's.
    if (before.entries() == 0 && setup_differences(assignment, before.header().setup).empty())
      audit.emplace(before, compared);
    if (audit) audit->see(before, entry);
  });
  Mark mark{.file = file.name(), .path = file.path, .verdict = verification.verdict};
  if (verification.verdict != Verdict::valid) mark.reasons.push_back(verification.reason);
  if (verification.state) {
    Marker(assignment, roster, submitter, verification, mark).run(audit ? &*audit : nullptr, refereed_seat);
  } else {
    mark.undecided = !read_file_start(file.path, 1);  // The grader's trouble, rather than the student's.
  }
  return mark;
}

}  // namespace

std::vector<std::string> Mark::reason_lines() const {
  std::vector<std::string> lines;
  lines.reserve(reasons.size());
  for (const Text& reason : reasons) lines.push_back(reason.str());
  if (verdict && verdict != Verdict::valid) lines[0].insert(0, std::string(verdict_name(*verdict)) + ": ");
  return lines;
}

std::vector<std::string> Mark::all_flags() const {
  std::vector<std::string> all = flags;
  if (fault) all.insert(all.begin(), fmt::format("the program failed: {} (step {})", fault->reason, fault->step));
  if (differs_at != 0) all.push_back(fmt::format("the program chose otherwise in a repeat (step {})", differs_at));
  if (!same_orders.empty()) all.push_back(same_orders);
  return all;
}

Mark mark_replay(const Assignment& assignment, const Roster* roster, const HandInFile& file,
                 const Submitter& submitter) {
  Mark mark = mark_file(assignment, roster, file, submitter, std::nullopt, SeatSet::first(kSeatsMax));
  if (roster != nullptr) compare_with_submitter(submitter, *roster, mark);
  return mark;
}

Mark mark_own_match(const Assignment& assignment, const std::string& replay, Seat student, bool compare_with_bots) {
  return mark_file(assignment, nullptr, {replay}, {}, student, compare_with_bots ? SeatSet::only(student) : SeatSet());
}

Mark refusal_of(const std::string& file, const Submitter& submitter, const Roster* roster, Text reason,
                bool undecided) {
  Mark mark{.file = file,
            .student = submitter.name,
            .undecided = undecided || submitter.ambiguous,
            .reasons = {std::move(reason)}};
  if (roster != nullptr && submitter.moodle_number) mark.student += fmt::format("_{}", *submitter.moodle_number);
  return_to(submitter, roster, mark);
  return mark;
}

void flag_copies(std::span<Mark> marks) {
  std::vector<Mark*> sorted;
  for (Mark& mark : marks) {
    if (mark.accepted() && !mark.achievement.faulted) sorted.push_back(&mark);
  }
  std::ranges::sort(sorted, {}, [](const Mark* mark) { return std::pair(mark->orders, identity_of(mark)); });
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto last =
        std::find_if(first, sorted.end(), [&](const Mark* mark) { return mark->orders != (*first)->orders; });
    flag_same_orders({first, last});
    first = last;
  }
}

std::vector<Mark> mark_replays(const Assignment& assignment, const Roster* roster, std::span<const HandIn> hand_ins,
                               int threads) {
  std::vector<std::pair<const HandInFile*, const Submitter*>> files;
  std::vector<Mark> refusals;
  for (const HandIn& hand_in : hand_ins) {
    const Submitter& submitter = hand_in.submitter;
    for (const HandInFile& file : hand_in.files) files.emplace_back(&file, &submitter);
    for (const auto& [name, reason] : hand_in.unread)
      refusals.push_back(refusal_of(name, submitter, roster, reason, true));
    const bool is_somebodys = submitter.source != Submitter::Source::file_name || !submitter.students.empty();
    if (is_somebodys && hand_in.files.empty() && hand_in.unread.empty()) {
      refusals.push_back(refusal_of(hand_in.name, submitter, roster,
                                    i18n("it holds no .replay file; found: %1", hand_in.contents()), false));
    }
  }
  std::vector<Mark> marks;
  marks.reserve(files.size() + refusals.size());
  marks.resize(files.size());
  in_parallel(files.size(), threads, [&](std::size_t i) {
    const auto [file, submitter] = files[i];
    try {
      marks[i] = mark_replay(assignment, roster, *file, *submitter);
    } catch (const std::exception& failure) {
      marks[i] = refusal_of(file->name(), *submitter, roster, i18n("it cannot be graded: %1", failure.what()), true);
    }
  });
  if (roster != nullptr && roster->goes_by_folder()) hold_shared_keys(marks);
  flag_copies(marks);
  std::ranges::move(refusals, std::back_inserter(marks));
  return marks;
}

}  // namespace ludo
