// What a teacher writes, an assignment or a tournament, and what a results folder keeps: its events and drawn seeds.

#include <fmt/format.h>

#include <array>

#include "classroom/batch/drawn_seeds.h"
#include "classroom/grading/assignment.h"
#include "classroom/tournament/results_folder.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

/// A path would have the fuzzer read this machine's own files.
bool may_name_a_path(std::string_view toml) {
  return toml.find_first_of("/\\") != toml.npos || toml.find("..") != toml.npos;
}

/// The keys that choose a game and its options.
std::string setup_keys(const SetupRequest& request) {
  std::vector<std::string> options;
  options.reserve(request.options.size());
  for (const Option& option : request.options) options.push_back(fmt::format("{} = \"{}\"", option.key, option.value));
  return fmt::format("game = \"{}\"\nmap = \"{}\"\noptions = {{ {} }}\n", request.game, request.map,
                     join(options, ", "));
}

std::string tournament_text(const SetupRequest& request) {
  return fmt::format(R"(title = "Term"
limits = {{ match_ms = 5000 }}
[players]
a = "bot:best"
b = {{ player = "cmd:python3 b.py", folder = "b" }}
c = "bot:random"
[[events]]
name = "one"
seats = {0}
seeds = [1, 2]
{1}[[events]]
name = "two"
format = "gauntlet"
champion = "a"
players = ["a", "b", "c"]
rank_by = "score"
seeds = [3]
{1})",
                     request.seats, setup_keys(request));
}

void read_as_assignment(const Bytes& text) {
  if (may_name_a_path(text)) return;
  const Result<Assignment> assignment = read_assignment(scratch_file("course.toml", text));
  if (!accepted(assignment)) return;
  require_plain(assignment->title);
  for (const Criterion& criterion : assignment->criteria) require_plain(criterion.name);
  const double points = assignment->points_for({});
  require(points >= 0 && points <= assignment->points_max() && assignment->points_max() > 0);
  require(assignment->resolved.prepared->start(1)->seats() == std::ssize(assignment->opponents) + 1);
}

/// Does what `tournament` does before it plays.
void schedule_tournament(const Bytes& text) {
  const std::filesystem::path out = scratch_folder() / "out";
  Result<ResultsFolder> folder = ResultsFolder::open(out);
  if (!accepted(folder)) return;
  const Result<Tournament> tournament = folder->load(scratch_file("course.toml", text), {}, {});
  if (!accepted(tournament)) return;
  require_plain(tournament->title);
  for (const Contender& player : tournament->players) require_plain(player.name);
  for (const Job& job : tournament->jobs) require(job.seats.size() == job.setup->setup.seats);
  if (tournament->jobs.size() > 100) return;
  must(folder->save_schedule(*tournament));
  must(ResultsFolder::open(out));
}

void read_as_tournament(const Bytes& text) {
  if (!may_name_a_path(text)) schedule_tournament(text);
}

void read_as_events(const Bytes& text) {
  scratch_file("out/events.json", text);
  // Such an event counts as finished once one of its replays is there.
  scratch_file("out/replays/" + job_name("one", 1, std::array<std::string, 2>{"a", "b"}) + ".replay", "");
  schedule_tournament(tournament_text(varied_requests().front()));
}

void read_as_first_page(const Bytes& text) {
  scratch_file("out/index.html", text);
  accepted(ResultsFolder::open(scratch_folder() / "out"));
}

void read_as_drawn_seeds(const Bytes& text) {
  const std::string stem = "out/seeds/" + event_stem("one");
  for (const char* ending : {".draw-1.from-1.txt", ".draw-1.shown.txt"}) scratch_file(stem + ending, text);
  const auto draw = [] { return DrawnSeeds(scratch_folder() / "out", "one").seeds_for({}, 2); };
  const Result<std::vector<std::uint64_t>> seeds = draw();
  if (accepted(seeds)) require(seeds->size() == 2 && must(draw()) == *seeds);
}

constexpr std::array kCourseReaders{read_as_assignment, read_as_tournament, read_as_events, read_as_first_page,
                                    read_as_drawn_seeds};

void run_course_file(Input input) {
  std::filesystem::remove_all(scratch_folder() / "out");
  const auto read = input.one_of(kCourseReaders);
  read(input.part());
}

std::vector<Bytes> course_file_seeds() {
  std::vector<Bytes> seeds{
      written({1},
              "hand_ins = \"b\"\nprogram = \"jar:a.jar\"\nroster = \"a.csv\"\n[[events]]\nname = \"one\"\n"
              "format = \"race\"\nseeds = 2\n" +
                  setup_keys(varied_requests().front())),
      written({2}, R"({"ludostep_events":[{"name":"one","published":true,"matches":[[1,["a","b"]],[2,["d","a"]]]},)"
                   R"({"name":"old","published":false,"matches":[]}],"students":{"name 1":"Zoë"}})"),
      written({3},
              std::string(kStandingsSubtitle) + R"(<details><a href="replays/a.replay"><tr><td>not played</details>)"),
      written({4}, "18446744073709551615\r\n7\n")};
  for (const SetupRequest& request : varied_requests()) {
    const std::vector<std::string> opponents(request.seats - 1, "\"bot:random\"");
    seeds.push_back(
        written({0}, fmt::format(R"(title = "Week 1"
{}seeds = {}
opponents = [{}]
combine = "mean"
program = "cmd:python3 bot.py"
limits = {{ memory_mb = 256, java_options = ["-Xss1m"], class_path = "a.jar" }}
[[criteria]]
name = "Wins soon"
all = [{{ measure = "won" }}, {{ measure = "steps", at_least = 1, at_most = 40.5 }}]
points = 60
[[criteria]]
name = "Ends"
measure = "finished"
points = 0.5
)",
                                 setup_keys(request), request.seats == 2 ? "5" : "[1, 2]", join(opponents, ", "))));
    seeds.push_back(written({1}, tournament_text(request)));
  }
  return seeds;
}

}  // namespace

Target course_files_target() {
  return {"course_files", run_course_file, course_file_seeds};
}

}  // namespace ludo::fuzz
