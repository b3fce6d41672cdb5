#include "classroom/gradescope/autograder.h"

#include <fmt/format.h>

#include <algorithm>

#include "bots/runner/command_words.h"
#include "bots/runner/players.h"
#include "bots/runner/program.h"
#include "bots/runner/python_package.h"
#include "bots/sandbox/sandbox.h"
#include "bots/sandbox/tool_run.h"
#include "classroom/batch/drawn_seeds.h"
#include "classroom/grading/program_run.h"
#include "classroom/grading/roster.h"
#include "formats/common/archive.h"
#include "formats/common/table.h"
#include "formats/common/toml_file.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr std::pair<std::string_view, std::string_view> kAutograderFiles[]{
#include "generated/autograder_files.inc"
};

constexpr int kSecondsToWindUp = 30;  // Kept back from Gradescope's timeout.
constexpr int kGradescopeMinutesMax = 40;
constexpr int kGradescopeMemoryMb = 768;
constexpr int kGraderMemoryMb = 128;
constexpr std::size_t kAutograderBytesMax = std::size_t{1} << 30;

/// The assignment's own file, and those that it names.
Result<std::vector<std::filesystem::path>> assignment_files(const std::filesystem::path& file) {
  const Result<Assignment> assignment = read_assignment(file);
  LUDO_TRY(assignment);
  std::vector<std::filesystem::path> files{file};
  std::string map;
  LUDO_TRY(read_toml(file, [&](const TomlValue& root) { map = root["map"].text_or(""); }));
  for (const std::string& name : {map, map.substr(0, map.rfind('#'))}) {
    std::error_code ignored;
    if (is_regular_file(file.parent_path() / name, ignored)) files.push_back(full_path(file.parent_path() / name));
  }
  for (const std::string_view entry : split(assignment->limits.java_class_path, kPathListSeparator)) {
    files.push_back(full_path(entry));
  }
  for (const std::string& opponent : assignment->opponents) {
    if (!PlayerSpec(opponent).is_program()) continue;
    LUDO_TRY(check_player(*assignment->resolved.game, opponent, assignment->limits));
    for (const std::filesystem::path& path : own_files(opponent, assignment->limits)) {
      if (!is_system_file(path)) files.push_back(path);
    }
  }
  return files;
}

/// What grading one submission takes at most.
struct Workload {
  explicit Workload(const Assignment& assignment) : seeds(std::ssize(assignment.open_seeds())) {
    for (const std::string& opponent : assignment.opponents) programs += PlayerSpec(opponent).is_program() ? 1 : 0;
    const std::int64_t matches = seeds * assignment.resolved.setup.seats;
    runs = programs * (matches + (matches - 1) / ProgramRun::Repeats::kOneIn + 1);
    const std::int64_t longest_ms = runs * (std::int64_t{assignment.limits.start_ms} + assignment.limits.match_ms);
    minutes = (longest_ms / 1000 + kSecondsToWindUp + 59) / 60;
  }

  /// The shortest round timeout that is enough, if any is.
  std::int64_t timeout_minutes() const {
    return std::min<std::int64_t>((minutes + 9) / 10 * 10, kGradescopeMinutesMax);
  }

  std::int64_t seeds;
  std::int64_t programs = 1;  // In a match.
  std::int64_t runs = 0;      // Of a program through a match.
  std::int64_t minutes = 0;
};

class AutograderWriter {
 public:
  AutograderWriter(const AutograderRequest& request, const Assignment& assignment, const std::filesystem::path& folder)
      : request_(request),
        assignment_(assignment),
        folder_(folder),
        top_(folder / "zip"),
        work_(assignment),
        minutes_(request.minutes.value_or(request.replays ? 10 : work_.timeout_minutes())) {}

  Result<std::vector<Text>> write() {
    LUDO_TRY(add_seeds());
    LUDO_TRY(add_assignment());
    LUDO_TRY(add_scripts());
    LUDO_TRY(pack());
    advise();
    return advice_;
  }

 private:
  bool shows_results() const { return request_.visibility == "visible"; }
  std::int64_t seconds_to_grade() const { return minutes_ * 60 - kSecondsToWindUp; }
  bool draws_seeds() const { return assignment_.seed_count > 0 && !request_.replays; }

  Result<void> add_seeds() {
    bool is_ours = false;
    const auto keep = [&](const ArchiveFile& file) -> Result<void> {
      is_ours = is_ours || file.name == "runtime/libexec/ludostep";
      if (std::filesystem::path(file.name).parent_path() != "seeds" || !draws_seeds()) return {};
      Bytes seeds;
      LUDO_TRY(file.read([&](ByteView piece) { seeds += piece; }));
      return write_new_file(top_ / file.name, seeds);
    };
    if (file_exists(request_.zip) && !(read_archive(request_.zip, "UTF-8", keep) && is_ours)) {
      return Error("%1 was not written by this command and is left as it is: choose another file with --out",
                   request_.zip.string());
    }
    if (draws_seeds()) LUDO_TRY(DrawnSeeds(top_, assignment_.title).seeds_for({}, assignment_.seed_count));
    return {};
  }

  /// Its files keep their places relative to one another.
  Result<void> add_assignment() {
    const std::filesystem::path original = full_path(request_.assignment);
    const Result<std::vector<std::filesystem::path>> files = assignment_files(original);
    LUDO_TRY(files);
    const std::filesystem::path base = common_folder(original.parent_path(), *files);
    const auto name_of = [&](const std::filesystem::path& file) {
      return "assignment" / file.lexically_relative(base);
    };
    for (const std::filesystem::path& file : *files) {
      if (lies_within(original, file) && file != original) {
        return Error("%1 holds the assignment, and programs could read it: put their files in a folder of their own",
                     file.string());
      }
      LUDO_TRY(copy_tree(file, top_ / name_of(file)));
    }
    const Result<std::vector<std::filesystem::path>> copies = assignment_files(top_ / name_of(original));
    LUDO_TRY(copies);
    for (const std::filesystem::path& file : *copies) {
      if (lies_within(file, top_)) continue;
      return Error("%1 will not be there on Gradescope: name it by its path from the assignment's folder",
                   file.string());
    }
    arguments_ = {name_of(original).string(), "--visibility", request_.visibility};
    if (!request_.replays) arguments_.insert(arguments_.end(), {"--run", "--out", "../work/evidence"});
    if (!request_.out_of.empty()) arguments_.insert(arguments_.end(), {"--out-of", request_.out_of});
    if (request_.roster.empty()) return {};
    const Result<Roster> roster = read_roster(request_.roster.string(), "UTF-8");
    LUDO_TRY(roster);
    if (roster->by_email.empty())
      return Error("%1 has no emails, by which Gradescope names students", request_.roster.string());
    if (request_.replays && roster->by_key.empty()) return Error("%1 has no column \"key\"", request_.roster.string());
    arguments_.insert(arguments_.end(), {"--roster", "roster.csv"});
    return copy_tree(request_.roster, top_ / "roster.csv");
  }

  Result<void> add_scripts() const {
    for (const auto& [name, content] : kAutograderFiles) {
      const bool is_script = content.starts_with("#!");
      const std::filesystem::path path = (name == "pack.py" ? folder_
                                          : is_script       ? top_
                                                            : top_ / "licences/ludostep") /
                                         name;
      LUDO_TRY(write_new_file(path, content, OutputFile::Access::shared, Sync::skip));
      if (is_script) permissions(path, std::filesystem::perms{0755});
    }
    std::vector<std::string> words(arguments_.size());
    std::ranges::transform(arguments_, words.begin(), shell_word);
    return write_new_file(top_ / "settings.sh", fmt::format("seconds={}\nown_seeds={}\narguments=({})\n",
                                                            seconds_to_grade(), shows_results(), join(words, " ")));
  }

  Result<void> pack() {
    const std::optional<std::filesystem::path> python = find_program("python3", sandbox_path());
    if (!python)
      return Error("the autograder carries this system's Python: install it with `sudo apt install python3`");
    Launch launch{.words = {python->string(), "-B", "-s", (folder_ / "pack.py").string(), top_.string(),
                            (folder_ / "packed.zip").string(), (program_folder() / "ludostep").string()},
                  .environment = {"PATH=" + sandbox_path(), "LANG=C.UTF-8"},
                  .memory_mb = 4096};
    launch.words.insert(launch.words.end(), request_.python_modules.begin(), request_.python_modules.end());
    offer_python_package(launch);
    const Result<ToolRun> run = run_tool(launch, std::chrono::minutes(20));
    LUDO_TRY(run);
    if (!run->succeeded) return Error("cannot pack the autograder: %1", plain_line(run->complaint, 400));
    if (run->answer != "with the package") {
      advice_.push_back(i18n("Programs will not be able to import ludostep, since %1 cannot.", python->string()));
    }
    const Result<Bytes> zip = read_file(folder_ / "packed.zip", kAutograderBytesMax);
    LUDO_TRY(zip);
    return replace_file(request_.zip, *zip, OutputFile::Access::owner_only);
  }

  void advise() {
    advice_.push_back(i18n("In Gradescope, give the autograder %1 points and a timeout of %2 minutes.",
                           request_.out_of.empty() ? short_number(assignment_.points_max()) : request_.out_of,
                           minutes_));
    if (request_.replays) return;
    const BotLimits& limits = assignment_.limits;
    if (work_.minutes > minutes_) {
      const std::int64_t match_ms = seconds_to_grade() * 1000 / work_.runs - limits.start_ms;
      const Text shorter = match_ms < 1000 ? "" : i18n(", or set match_ms = %1 under [limits]", match_ms / 1000 * 1000);
      advice_.push_back(
          i18n("A program that uses all its time needs %1 minutes, and would get no grade. Use fewer seeds%2.",
               work_.minutes, shorter));
    }
    if (const std::int64_t memory_mb = work_.programs * limits.memory_mb + kGraderMemoryMb;
        memory_mb > kGradescopeMemoryMb) {
      advice_.push_back(i18n("Give its container at least %1 MB, which is more than Gradescope's default.", memory_mb));
    }
    if (!draws_seeds()) {
      advice_.push_back(i18n(
          "Students can learn the deals of fixed seeds by submitting. With `seeds = %1` they cannot.", work_.seeds));
    }
  }

  const AutograderRequest& request_;
  const Assignment& assignment_;
  std::filesystem::path folder_;
  std::filesystem::path top_;  // Of what goes in the zip.
  Workload work_;
  std::int64_t minutes_;
  std::vector<std::string> arguments_;  // For `ludostep grade`, from the zip's top.
  std::vector<Text> advice_;
};

}  // namespace

Result<std::vector<Text>> write_autograder(const AutograderRequest& request) {
  if (kWindows) return Error("the autograder carries this very program, so write it on Linux, for example in WSL 2");
  const Result<Assignment> assignment = read_assignment(request.assignment);
  LUDO_TRY(assignment);
  const auto is_person = [](const PlayerSpec& opponent) { return opponent.is_human(); };
  if (!request.replays && std::ranges::any_of(assignment->opponents, is_person)) {
    return Error("an opponent is a person, so programs cannot be graded: add --replays");
  }
  const Result<TemporaryFolder> folder = TemporaryFolder::create();
  LUDO_TRY(folder);
  return AutograderWriter(request, *assignment, folder->path()).write();
}

}  // namespace ludo
