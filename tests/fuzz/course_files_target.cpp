// What a teacher writes, an assignment or a tournament, and what a results folder keeps: its events and drawn seeds.

#include <fmt/format.h>

#include <array>

#include "bots/runner/players.h"
#include "classroom/batch/drawn_seeds.h"
#include "classroom/grading/assignment.h"
#include "classroom/tournament/results_folder.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

constexpr int kClimbsMax = 3;

/// What the paths of a TOML file can lead to. It lies deeper in the scratch folder than they may climb.
const std::filesystem::path& course_folder() {
  static const std::filesystem::path folder = [] {
    const std::filesystem::path top = scratch_folder() / "1/2/3/4/course";
    for (const char* name : {"b/b.py", "b/.hidden", "class/Zoë A/bot.py", "class/B/src/main.py", "class/B/run.sh",
                             "class/C.py", "class/D/notes.pdf", "lib/a.jar", "empty"}) {
      scratch_file(top / name, "");
    }
    scratch_file(top / "a.csv", "name,email\nZoë A,zoe@example.org\nB,b@example.org\nC,\nE,e@example.org");
    for (const Game* game : all_games()) {
      for (const std::string& text : samples_of(*game, "map")) scratch_file(top / "maps" / game->name, text);
    }
    std::filesystem::create_directory_symlink("class", top / "linked");
    std::filesystem::create_symlink("loop", top / "b/loop");
    std::filesystem::create_symlink("missing", top / "b/dangling");
    return top;
  }();
  return folder;
}

/// Whether no path in the text can start at the root or climb too far, however TOML or a command unquotes it.
bool stays_in_scratch(std::string toml) {
  for (const std::string_view escape : {R"(\\)", R"(\u0000)", R"(\u001b)"}) {
    for (std::size_t at = 0; (at = toml.find(escape, at)) != toml.npos;) toml.erase(at, escape.size());
  }
  char before = ' ';
  int climbs = 0;
  char last_unquoted = ' ';
  for (const char letter : toml) {
    const bool within_a_word = std::isalnum(static_cast<unsigned char>(before)) != 0 || before == '.' || before == '~';
    if (letter == '\\' || (letter == '/' && !within_a_word)) return false;
    if (letter == '.' && last_unquoted == '.') ++climbs;
    if (letter != '"' && letter != '\'') last_unquoted = letter;
    before = letter;
  }
  return climbs <= kClimbsMax;
}

/// `~` stands for the folder's absolute path.
std::filesystem::path course_file(std::string_view toml) {
  std::string text;
  for (const char letter : toml) text += letter == '~' ? course_folder().string() : std::string(1, letter);
  return scratch_file(course_folder() / "course.toml", text);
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
  if (!stays_in_scratch(text)) return;
  const Result<Assignment> assignment = read_assignment(course_file(text));
  if (!accepted(assignment)) return;
  for (const std::string& opponent : assignment->opponents)
    accepted(check_player(*assignment->resolved.game, opponent, assignment->limits));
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
  const Result<Tournament> tournament = folder->load(course_file(text), {}, {});
  if (!accepted(tournament)) return;
  require_plain(tournament->title);
  for (const Contender& player : tournament->players) require_plain(player.name);
  for (const TournamentEvent& event : tournament->events) {
    for (const Text& notice : event.entries.notices) require_plain(notice);
    for (const Contender* player : event.players)
      accepted(check_player(*event.setup.game, player->player, player->limits));
  }
  for (const Job& job : tournament->jobs) require(job.seats.size() == job.setup->setup.seats);
  if (tournament->jobs.size() > 100) return;
  must(folder->save_schedule(*tournament));
  must(ResultsFolder::open(out));
}

void read_as_tournament(const Bytes& text) {
  if (stays_in_scratch(text)) schedule_tournament(text);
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
      written({2}, R"({"ludostep_events":[{"name":"one","published":true,"matches":[[1,["a","b"]],[2,["d","a"]]]},)"
                   R"({"name":"old","published":false,"matches":[]}],"students":{"name 1":"Zoë"}})"),
      written({3},
              std::string(kStandingsSubtitle) + R"(<details><a href="replays/a.replay"><tr><td>not played</details>)"),
      written({4}, "18446744073709551615\r\n7\n")};
  for (const char* keys : {R"(hand_ins = "class/")", "hand_ins = \"~/linked\"\nroster = \"../course/a.csv\"",
                           "hand_ins = \"b/../class\"\nprogram = \"cmd:sh ./run.sh\"\nplayers.c = \"bot:best\"",
                           R"(limits.class_path = "lib/a.jar:~/lib:b\\a\u0000"
[players]
a = "jar:lib/a.jar"
b = "cmd:python3 b/b.py 'b/loop' b/dangling"
c = { player = "cmd:../empty", folder = "~/b/" })"}) {
    seeds.push_back(written({1}, fmt::format("{}\n[[events]]\nname = \"one\"\nformat = \"race\"\nseeds = 2\n{}", keys,
                                             setup_keys(varied_requests().front()))));
  }
  std::vector<SetupRequest> requests = varied_requests();
  for (const Game* game : all_games()) {
    if (!samples_of(*game, "map").empty())
      requests.push_back({.game = game->name, .seats = 2, .map = "./maps/" + game->name + "#1"});
  }
  for (const SetupRequest& request : requests) {
    const std::vector<std::string> opponents(request.seats - 1,
                                             request.seats == 2 ? "\"cmd:sh b/b.py\"" : "\"bot:random\"");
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
