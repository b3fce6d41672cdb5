#include "classroom/grading/program_run.h"

#include <algorithm>

#include "bots/protocol/protocol.h"
#include "bots/runner/players.h"
#include "bots/runner/program.h"
#include "platform/files.h"
#include "platform/parallel.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr int kWrappersMax = 4;

std::string file_name(const std::string& path) {
  const std::filesystem::path full = std::filesystem::absolute(path).lexically_normal();
  return (full.has_filename() ? full : full.parent_path()).filename();
}

std::string student_name(const HandIn& hand_in) {
  std::string name = file_name(hand_in.name());
  if (const std::optional<std::string> in_moodle = moodle_name_in(name)) return *in_moodle;
  for (const std::string_view extension : {".py", ".jar", ".zip", ".sh"}) {
    if (has_extension(name, extension)) name.resize(name.size() - extension.size());
  }
  return name;
}

/// Nothing for a file that is no program. The name is a stranger's, so it is quoted.
std::optional<std::string> player_for(const HandIn& file, const Game& game) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(file.path, ignored))) return std::nullopt;
  const std::string name = file_name(file.path);
  std::string word = "./";
  for (const char letter : name) {
    if (std::string_view(" \t\r'\"\\").find(letter) != std::string_view::npos) word += '\\';
    word += letter == '\n' ? "'\n'" : std::string(1, letter);
  }
  if (has_extension(name, ".jar"))
    return protocol_for(game).java_host != nullptr ? "jar:" + name : "cmd:java -Xmx256m -jar " + word;
  if (has_extension(name, ".py")) return "cmd:python3 " + word;
  if (has_extension(name, ".sh")) return "cmd:sh " + word;
  if (is_executable(file.path)) return "cmd:" + word;
  return std::nullopt;
}

}  // namespace

ProgramRun::ProgramRun(const Assignment& assignment, const Roster* roster, bool sandbox)
    : assignment_(assignment), roster_(roster), limits_(assignment.limits) {
  limits_.sandbox = sandbox;
  for (const std::string& player : assignment.opponents) {
    opponents_.push_back(make_contender(default_name(player), player, limits_));
    names_.push_back(opponents_.back().name);
  }
}

/// The file that `program` names; without that key, a program called bot or main, or else the only one.
std::optional<HandIn> ProgramRun::entry_point(std::span<const HandIn> files, bool by_name_only) const {
  std::vector<HandIn> programs;
  for (const HandIn& file : files) {
    if (!file.problem.empty()) continue;
    const std::filesystem::path name = file_name(file.path);
    if (!assignment_.program.empty()) {
      const std::vector<std::string> words = *program_words(assignment_.program);
      const auto names_it = [&](const std::string& word) {
        return !word.empty() && *std::filesystem::path(word).lexically_normal().begin() == name;
      };
      if (std::ranges::any_of(words, names_it)) return file;
    } else if (player_for(file, *assignment_.resolved.game)) {
      if (same_word(name.stem().native(), "bot") || same_word(name.stem().native(), "main")) return file;
      programs.push_back(file);
    }
  }
  return programs.size() == 1 && !by_name_only ? std::optional(programs.front()) : std::nullopt;
}

Result<Contender> ProgramRun::find_program(const std::string& name, HandIn hand_in) {
  if (!hand_in.problem.empty()) return Error(hand_in.problem);
  const bool alone = !HandIns::is_container(hand_in);
  std::optional<HandIn> entry = alone ? entry_point({&hand_in, 1}, false) : std::nullopt;
  // A folder or a zip that holds only another is just a wrapper.
  for (int depth = 0; !entry && depth < kWrappersMax && HandIns::is_container(hand_in); ++depth) {
    const std::vector<HandIn> files = hand_ins_.contents(hand_in);
    entry = entry_point(files, false);
    if (entry || files.size() != 1) break;
    hand_in = files.front();
  }
  if (!hand_in.problem.empty()) return Error(hand_in.problem);
  if (!entry && !assignment_.program.empty()) return Error("it does not hold what \"%1\" needs", assignment_.program);
  if (!entry) return Error("it must hold one program (.py, .jar, .sh or executable), or one called bot or main");
  BotLimits limits = limits_;
  limits.folder = std::filesystem::absolute(entry->path).parent_path();
  if (!alone) limits.own_folder = limits.folder;
  return make_contender(
      name, assignment_.program.empty() ? *player_for(*entry, *assignment_.resolved.game) : assignment_.program,
      std::move(limits));
}

void ProgramRun::add_student(const HandIn& hand_in) {
  Seating seating{0, student_name(hand_in)};
  std::vector<std::uint64_t> seeds = assignment_.seeds;
  const auto reject = [&](const Text& reason) {
    refusals_.push_back({.file = hand_in.name(),
                         .student = seating.student,
                         .roster_place = seating.roster_place,
                         .reasons = {reason.str()}});
  };
  if (roster_ != nullptr) {
    const std::optional<std::size_t> place = roster_->place_of(seating.student);
    if (!place) {
      return reject(hand_in.problem.empty()
                        ? i18n("its name is not the name or email of exactly one student on the roster")
                        : hand_in.problem);
    }
    const Student& student = roster_->students[*place];
    seating = {0, student.name, static_cast<std::uint32_t>(*place)};
    if (student.seed) seeds = {*student.seed};
  }
  if (seeds.empty()) seeds = {1, 2, 3};
  const std::string name = plain_line(seating.student, kNameBytesMax);
  names_.push_back(unused_name(check_name(name) ? name : "student", names_));
  Result<Contender> contender = find_program(names_.back(), hand_in);
  if (!contender) return reject(contender.error().text());
  students_.push_back(std::move(*contender));
  if (roster_ == nullptr) seating.student = names_.back();

  for (const std::uint64_t seed : seeds) {
    for (const Seat seat : SeatSet::first(assignment_.resolved.setup.seats)) {
      Job& job = jobs_.emplace_back(Job{assignment_.title, &assignment_.resolved, seed});
      for (const Contender& opponent : opponents_) job.seats.push_back(&opponent);
      job.seats.insert(job.seats.begin() + seat, &students_.back());
      seating.seat = seat;
      seatings_.push_back(seating);
    }
  }
}

Result<void> ProgramRun::add(const std::string& path) {
  if (!file_exists(path)) return Error("there is no file or folder %1", path);
  const HandIn whole{path};
  const std::vector<HandIn> files = hand_ins_.contents(whole);
  if (!HandIns::is_container(whole) || entry_point(files, true)) {
    add_student(whole);
  } else {
    for (const HandIn& file : files) add_student(file);
  }
  return {};
}

std::vector<Mark> ProgramRun::marks(const Batch& batch) const {
  std::vector<Mark> marks(jobs_.size());
  in_parallel(jobs_.size(), batch.threads, [&](std::size_t i) {
    marks[i] = mark_replay(assignment_, nullptr, {jobs_[i].replay(batch.folder)}, seatings_[i].seat);
    marks[i].student = seatings_[i].student;
    marks[i].roster_place = seatings_[i].roster_place;
  });
  // Two programs are alike only if all their matches are: in one, they may well have had little choice.
  const auto program = [&](std::size_t i) { return jobs_[i].seats[seatings_[i].seat]; };
  std::map<const Contender*, Hash> all_orders;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    all_orders[program(i)] = hash_bytes(to_string(marks[i].orders), all_orders[program(i)].value);
  }
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i].orders = all_orders[program(i)];
  flag_copies(marks);
  marks.insert(marks.end(), refusals_.begin(), refusals_.end());
  return marks;
}

}  // namespace ludo
