#include "classroom/grading/marking.h"

#include <algorithm>

#include <fmt/format.h>

#include "classroom/grading/seat_audit.h"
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
std::vector<Text> setup_differences(const MatchSetup& wanted, const MatchSetup& found) {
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
  Marker(const Assignment& assignment, const Roster* roster, const Verification& verification, Mark& mark)
      : assignment_(assignment),
        roster_(roster),
        verification_(verification),
        state_(*verification.state),
        header_(state_.header()),
        mark_(mark) {}

  void run(const SeatAudit* watch, std::optional<Seat> refereed_seat) {
    const std::optional<Seat> left_over = refereed_seat ? refereed_seat : seat_left_over();
    seat_ = left_over ? *left_over : likeliest_seat();
    mark_.seed = header_.setup.seed;
    // Beside a roster, the seat of an unsound file would pass for one more student.
    if (roster_ == nullptr || mark_.verdict == Verdict::valid) mark_.student = header_.seats[seat_].name;
    if (const std::optional<std::size_t> place = roster_place(seat_)) {
      mark_.roster_place = static_cast<std::uint32_t>(*place);
      mark_.student = roster_->students[*place].name;
    }
    if (mark_.verdict != Verdict::valid) return;

    if (state_.forks() > 0) reject(i18n("it is a fork: some of its players carried on without the others"));
    if (header_.parent) reject(i18n("it is a branch, taken from another match at step %1", header_.parent->steps));
    for (const Text& difference : setup_differences(assignment_.resolved.setup, header_.setup)) reject(difference);
    if (!refereed_seat) check_seed();
    if (!refereed_seat) check_keys();
    if (watch == nullptr) return;
    if (left_over) {
      check_opponents(*watch);
    } else {
      reject(i18n("other opponents: it must be played against %1", join(assignment_.opponents, ", ")));
    }
    if (mark_.accepted()) award(*watch);
  }

 private:
  void reject(const Text& reason) { mark_.reasons.push_back(reason.str(header_.seat_names())); }
  void flag(const Text& remark) { mark_.flags.push_back(remark.str()); }
  SeatSet all_seats() const { return SeatSet::first(header_.setup.seats); }

  std::optional<std::size_t> roster_place(Seat seat) const {
    if (roster_ == nullptr) return std::nullopt;
    const auto found = roster_->by_key.find(header_.machines[header_.seats[seat].machine].key);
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

  /// The lowest that could be the student's, but one whose key is on the roster comes first.
  std::optional<Seat> seat_left_over() const {
    std::optional<Seat> lowest;
    for (const Seat seat : all_seats()) {
      if (!has_all_bots(all_seats() - SeatSet::only(seat))) continue;
      if (roster_place(seat)) return seat;
      if (!lowest) lowest = seat;
    }
    return lowest;
  }

  /// So that a refusal reaches its author.
  Seat likeliest_seat() const {
    for (const Seat seat : all_seats()) {
      if (roster_place(seat)) return seat;
    }
    for (const Seat seat : all_seats()) {
      if (!header_.seats[seat].player.is_bot()) return seat;
    }
    return 0;
  }

  void check_seed() {
    std::span<const std::uint64_t> seeds = assignment_.seeds;
    if (mark_.roster_place && roster_->students[*mark_.roster_place].seed) {
      seeds = {&*roster_->students[*mark_.roster_place].seed, 1};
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
    if (roster_ != nullptr && !mark_.roster_place) {
      reject(i18n("the key of the student's seat is not on the roster"));
    } else if (roster_ != nullptr && !sealed_the_end(header_.seats[seat_].machine)) {
      reject(i18n("the student's key did not seal the last step"));
    }
    if (assignment_.host_key && !sealed_the_end(header_.machine_with(*assignment_.host_key))) {
      reject(i18n("the teacher's host did not seal the last step"));
    }
  }

  void check_opponents(const SeatAudit& watch) {
    const SeatSet rivals = all_seats() - SeatSet::only(seat_);
    SeatSet impostors;
    for (const Seat seat : rivals) {
      const bool claims_bot = header_.seats[seat].player.is_bot();
      if (claims_bot && (!watch.seat(seat).claimed_bot || watch.seat(seat).strayed_at != 0)) impostors.insert(seat);
    }
    if (has_all_bots(rivals - impostors)) return;
    for (const Seat seat : impostors) {
      const SeatInfo& holder = header_.seats[seat];
      reject(watch.seat(seat).claimed_bot
                 ? i18n("the opponent in seat %1 claims to be %2, but did not play that bot's move at step %3", seat,
                        holder.player.text(), watch.seat(seat).strayed_at)
                 : i18n("the opponent in seat %1 claims a version of %2 that this program does not have", seat,
                        holder.player.text()));
    }
  }

  void award(const SeatAudit& watch) {
    const SeatAudit::SeatPlay& play = watch.seat(seat_);
    const Standing standing = state_.standings()[seat_];
    const bool faulted = state_.seat(seat_).fault.has_value();
    mark_.achievement = {!faulted && !play.resigned, faulted, standing.rank, state_.match().step(), standing.score};
    mark_.grade = assignment_.points_for(mark_.achievement);
    mark_.orders = watch.orders();

    if (faulted) {
      flag(i18n("the program failed: %1", state_.seat(seat_).fault_reason));
    } else if (play.claimed_bot) {
      flag(i18n("the student's seat was played by the built-in %1", header_.seats[seat_].player.text()));
    } else if (!play.look_alikes.empty() && play.odds >= kOddsToTellABot) {
      flag(i18n("all %1 orders of the student's seat are those of the built-in bot:%2", play.orders,
                state_.match().game().bots[static_cast<std::size_t>(play.look_alikes.front())].name));
    }
    if (play.stand_in_orders > 0)
      flag(i18n("a stand-in gave %1 of the student's %2 orders", play.stand_in_orders, play.orders));
    if (play.hints > 0) flag(i18n("hints asked for: %1", play.hints));
  }

  const Assignment& assignment_;
  const Roster* roster_;
  const Verification& verification_;
  const MatchState& state_;
  const Header& header_;
  Mark& mark_;
  Seat seat_ = 0;
};

void flag_same_orders(std::span<Mark* const> group) {
  const auto same_student = [](const Mark* a, const Mark* b) {
    return a->student == b->student && a->roster_place == b->roster_place;
  };
  std::vector<const Mark*> students;
  std::ranges::unique_copy(group, std::back_inserter(students), same_student);
  for (Mark* mark : students.size() > 1 ? group : group.first(0)) {
    std::vector<std::string> others;
    for (std::size_t i = 0; i < students.size() && others.size() < kNamesInFlagMax; ++i) {
      if (!same_student(students[i], mark)) others.push_back(students[i]->student);
    }
    const std::size_t more = students.size() - 1 - others.size();
    mark->flags.push_back((more == 0 ? i18n("the same orders as %1", join(others, ", "))
                                     : i18n("the same orders as %1 and %2 more", join(others, ", "), more))
                              .str());
  }
}

/// A file that no listed key claims has been refused. Moodle's name for its folder says who should be told.
void find_sender(const Roster& roster, Mark& mark) {
  const std::optional<std::string> name = moodle_name_in(mark.file);
  const std::optional<std::size_t> place = name ? roster.place_of(*name) : std::nullopt;
  if (!place) return;
  mark.roster_place = static_cast<std::uint32_t>(*place);
  mark.student = roster.students[*place].name;
}

}  // namespace

Mark mark_replay(const Assignment& assignment, const Roster* roster, const HandIn& file,
                 std::optional<Seat> refereed_seat) {
  Mark mark{.file = file.name()};
  if (!file.problem.empty()) {
    mark.reasons.push_back(file.problem);
    return mark;
  }
  std::optional<SeatAudit> watch;
  const Verification verification = verify_file(file.path, [&](const MatchState& before, const Entry& entry) {
    // Bots are not made to think about a match that is not the assignment's.
    if (before.entries() == 0 && setup_differences(assignment.resolved.setup, before.header().setup).empty()) {
      watch.emplace(before);
    }
    if (watch) watch->see(before, entry);
  });
  mark.verdict = verification.verdict;
  if (mark.verdict != Verdict::valid) {
    mark.reasons.push_back(i18n("%1: %2", verdict_name(mark.verdict), verification.reason_text()).str());
  }
  if (verification.state) Marker(assignment, roster, verification, mark).run(watch ? &*watch : nullptr, refereed_seat);
  return mark;
}

void flag_copies(std::span<Mark> marks) {
  std::vector<Mark*> sorted;
  for (Mark& mark : marks) {
    if (mark.accepted() && !mark.achievement.faulted) sorted.push_back(&mark);
  }
  std::ranges::sort(sorted, {},
                    [](const Mark* mark) { return std::tie(mark->orders, mark->student, mark->roster_place); });
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto last =
        std::find_if(first, sorted.end(), [&](const Mark* mark) { return mark->orders != (*first)->orders; });
    flag_same_orders({first, last});
    first = last;
  }
}

std::vector<Mark> mark_replays(const Assignment& assignment, const Roster* roster, std::vector<HandIn> files,
                               int threads) {
  std::vector<Mark> marks(files.size());
  in_parallel(files.size(), threads, [&](std::size_t i) {
    const HandIn file = std::move(files[i]);
    try {
      marks[i] = mark_replay(assignment, roster, file);
    } catch (const std::exception& failure) {
      marks[i] =
          mark_replay(assignment, roster, {"", file.name(), i18n("it cannot be graded: %1", failure.what()).str()});
    }
    if (roster != nullptr && !marks[i].roster_place) find_sender(*roster, marks[i]);
  });
  flag_copies(marks);
  return marks;
}

}  // namespace ludo
