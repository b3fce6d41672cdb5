#include "classroom/grading/marking.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "classroom/grading/ownership.h"
#include "classroom/grading/seat_audit.h"
#include "platform/files.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

constexpr double kOddsToTellABot = 100;  // At shorter odds, anyone may have played like one.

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
