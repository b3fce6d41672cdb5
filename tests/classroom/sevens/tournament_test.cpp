#include "classroom/tournament/tournament.h"

#include "tests/classroom/term.h"

namespace ludo {
namespace {

TEST(ExampleTournament, PlaysOnlyWhatIsMissing) {
  const ScratchFolder folder;
  std::filesystem::copy(example("class"), folder.path(), std::filesystem::copy_options::recursive);
  std::string text = text_of(folder / "tournament.toml");
  text.replace(text.find("seeds = 2"), 9, "seeds = [1, 2]");
  text.replace(text.find("seeds = 1"), 9, "seeds = [3]");
  folder.write("tournament.toml", text);
  const Words command = Words{"ludostep", "tournament", "tournament.toml", "--out", "out"} + sandbox_if_possible();
  const auto to_do = [&] {
    const std::string list = run(folder, command + Words{"--list"}).out;
    const std::vector<std::string_view> lines = split_lines(list);
    return Words(lines.begin(), lines.end());
  };
  const Words jobs = to_do();
  ASSERT_EQ(jobs.size(), 28U);
  const auto replay = [&](int job) { return "out/replays/" + jobs[job] + ".replay"; };
  EXPECT_EQ(run(folder, command + Words{"--only", jobs[0]}).exit_code, 0);
  EXPECT_EQ(run(folder, command + Words{"--only", "nothing"}).exit_code, 2);
  EXPECT_EQ(to_do().size(), 27U);

  const std::vector<nlohmann::json> standings = json_lines(run(folder, command + Words{"--json"}));
  EXPECT_EQ(standings.at(0)["name"], "house");
  for (const nlohmann::json& player : standings) EXPECT_EQ(player["played"], 16);
  EXPECT_THAT(text_of(folder / "out/index.html"), HasSubstr("href=\"replays/" + jobs[5] + ".replay\""));

  // A file that is cut short, another match under this one's name, and a stray copy.
  const std::string first = text_of(folder / replay(0));
  folder.write(replay(1), first);
  folder.write(replay(2), text_of(folder / replay(2)).substr(0, 200));
  folder.write("out/replays/copy.replay", first);
  EXPECT_THAT(to_do(), ElementsAre(jobs[1], jobs[2]));
  EXPECT_EQ(json_lines(run(folder, command + Words{"--json"})), standings);
  EXPECT_EQ(text_of(folder / replay(0)), first);
  EXPECT_EQ(text_of(folder / ("out/replays/superseded/" + jobs[1] + ".1.replay")), first);
}

TEST(ExampleTournament, StopsWithoutBubblewrap) {
  const ScratchFolder folder;
  const Ran ran = run(folder, {"env", "PATH=" + folder.path().string(), built_programs() / "ludostep", "tournament",
                               example("class/tournament.toml"), "--out", "out"});
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("bubblewrap"), HasSubstr("--no-sandbox")));
}

TEST(ExampleTournament, EachFormatHasItsMatches) {
  const ScratchFolder folder;
  const auto schedule = [&](const std::string& keys) -> std::string {
    const Result<Tournament> tournament =
        read_tournament(folder.write("t.toml",
                                     "players = {a = 'bot:best', b = 'bot:best', c = 'bot:best'}\n[[events]]\nname = "
                                     "'w'\ngame = 'sevens'\nseeds = [1]\n" +
                                         keys),
                        {});
    if (!tournament) return tournament.error().str();
    std::string text;
    for (const Job& job : tournament->jobs) {
      for (const Contender* seat : job.seats) text += seat->name;
      text += " ";
    }
    return text;
  };
  EXPECT_EQ(schedule(""), "ab ba ac ca bc cb ");
  EXPECT_EQ(schedule("format = 'gauntlet'\nchampion = 'b'"), "ba ab bc cb ");
  EXPECT_EQ(schedule("format = 'race'"), "abc bca cab ");
  EXPECT_EQ(schedule("format = 'race'\nseats = 2"), "ab bc ca ");
  EXPECT_EQ(schedule("players = ['c', 'a']"), "ac ca ");
  EXPECT_THAT(schedule("seats = 4"), HasSubstr("3 players cannot fill 4 seats"));
}

constexpr const char* kFirstLegal = R"(import json, sys
for line in sys.stdin:
    print("thinking", file=sys.stderr, flush=True)
    print(json.dumps({"order": json.loads(line)["legal"][0]}), flush=True)
)";

std::string week(int number, const std::string& keys = "") {
  return event_table("week " + std::to_string(number), "sevens", "seeds = [1]\n" + keys);
}

TEST(FinishedEvent, StaysWhenProgramsChangeAndPlayersComeAndGo) {
  const Term term;
  term.folder.write("a.py", kFirstLegal);
  const std::string first_week = week(1, "format = 'gauntlet'\nchampion = 'b'\nplayers = ['a', 'b', 'c']");
  term.write("a = 'cmd:python3 a.py'\nb = 'bot:best'\nc = 'bot:random'", first_week);
  const Term::Standings before = term.standings();
  const Term::Files evidence = term.replay_files();

  term.folder.write("a.py", "raise SystemExit(1)");
  EXPECT_EQ(term.standings(), before);
  std::filesystem::remove(term.folder / "a.py");
  EXPECT_EQ(term.standings(), before);
  term.write("c = 'bot:best'\nlate = 'bot:random'", first_week + week(2));
  EXPECT_THAT(term.to_do(), ElementsAre(HasSubstr("week2"), HasSubstr("week2")));
  const Term::Standings after = term.standings();
  for (const char* name : {"a", "b"}) EXPECT_EQ(after.at(name)["points"], before.at(name)["points"]) << name;
  EXPECT_EQ(after.at("late")["played"], 2);
  EXPECT_THAT(term.replay_files(), testing::IsSupersetOf(evidence));
}

TEST(FinishedEvent, IsPlayedAgainWhenAskedAndKeepsItsOldEvidence) {
  const Term term;
  term.folder.write("a.py", "import a_missing_package");
  term.write("a = 'cmd:python3 a.py'\nb = 'bot:best'", week(1));
  const Words jobs = term.to_do();
  EXPECT_EQ(term.standings().at("a")["faults"], 2);
  const Term::Files old = term.replay_files();

  term.folder.write("a.py", kFirstLegal);
  term.write("a = 'cmd:python3 a.py'\nb = 'bot:best'\nlate = 'bot:random'", week(1));
  EXPECT_THAT(term.run({"--replay", "week1"}).err, HasSubstr("did you mean \"week 1\""));
  EXPECT_EQ(term.replay_files(), old);
  const Term::Standings again = term.standings({"--replay", "week 1"});
  EXPECT_EQ(again.at("a")["faults"], 0);
  EXPECT_EQ(again.at("late")["played"], 4);
  for (const std::string ending : {".replay", ".seat-0.log"})
    EXPECT_EQ(text_of(term.folder / ("out/replays/superseded/" + jobs[0] + ".1" + ending)), old.at(jobs[0] + ending));
}

TEST(FinishedEvent, IsOneWhoseJobsWereAllPlayedByOneVersion) {
  const Term term;
  term.write("a = 'bot:best'\nb = 'bot:random'\nc = 'bot:random'", week(1));
  const Words jobs = term.to_do();
  const auto play = [&](const Words& some) {
    for (const std::string& job : some) EXPECT_EQ(term.run({"--only", job}).exit_code, 0);
  };
  play({jobs.begin(), jobs.end() - 1});
  term.write("a = 'bot:best'\nb = 'bot:best'\nc = 'bot:random'", week(1));
  play({jobs.back()});
  const Words stale = term.to_do();
  EXPECT_THAT(stale, ElementsAre(jobs[0], jobs[1], jobs[4]));
  play(stale);

  term.write("a = 'bot:random'\nb = 'bot:best'\nlate = 'bot:best'", week(1));
  EXPECT_THAT(term.to_do(), IsEmpty());
  EXPECT_EQ(term.standings().at("late")["played"], 0);
}

TEST(FinishedEvent, IsReadFromThePageOfAFolderWithoutARecord) {
  const Term term;
  term.write("a = 'bot:best'\nb = 'bot:random'", week(1));
  const Term::Standings before = term.standings();
  std::filesystem::remove(term.folder / "out/events.json");
  term.write("a = 'bot:random'\nlate = 'bot:best'", week(1));
  EXPECT_THAT(term.to_do(), IsEmpty());
  EXPECT_EQ(term.standings().at("b")["points"], before.at("b")["points"]);
}

TEST(FinishedEvent, DoesNotReplaceALostMatchWithAnotherVersions) {
  const Term term;
  term.write("a = 'bot:best'\nb = 'bot:random'", week(1));
  const Words jobs = term.to_do();
  term.standings();
  std::filesystem::remove(term.folder / ("out/replays/" + jobs[0] + ".replay"));
  term.write("a = 'bot:best'\nb = 'bot:best'", week(1));
  const Ran refused = term.run();
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr(jobs[0]), HasSubstr("--replay \"week 1\"")));
}

TEST(ResultsFolder, LeavesOtherPeoplesFilesAlone) {
  for (const std::string name : {"out/index.html", "out/standings.csv", "out/events.json"}) {
    const Term term;
    term.write("a = 'bot:best'\nb = 'bot:random'", week(1));
    std::filesystem::create_directory(term.folder / "out");
    term.folder.write(name, "mine");
    const Ran refused = term.run();
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, HasSubstr(name));
    EXPECT_EQ(text_of(term.folder / name), "mine");
  }
}

TEST(JobStore, KeepsNothingOfTheRefereesTroubleAndRetriesFaultsOnlyWhenAsked) {
  const Term term;
  term.folder.write("a.sh", "exit 1");
  term.write("a = 'cmd:sh a.sh'\nb = 'bot:best'", week(1));
  const Tournament tournament = must(read_tournament(term.folder / "t.toml", {}));
  Batch batch{term.folder / "out/replays", term.folder / "profile", 2};
  const std::vector<const Job*> jobs = must(jobs_to_do(tournament.jobs, batch));

  std::filesystem::rename(term.folder / "a.sh", term.folder / "away.sh");
  EXPECT_THAT(refusal(play_jobs(jobs, batch)), AllOf(HasSubstr("still to play"), HasSubstr("a.sh")));
  EXPECT_EQ(must(jobs_to_do(tournament.jobs, batch)), jobs);

  std::filesystem::rename(term.folder / "away.sh", term.folder / "a.sh");
  ASSERT_TRUE(play_jobs(jobs, batch));
  EXPECT_THAT(must(jobs_to_do(tournament.jobs, batch)), IsEmpty());
  batch.retry_faults = true;
  EXPECT_EQ(must(jobs_to_do(tournament.jobs, batch)), jobs);
}

TEST(SevensTournament, RanksByFewestCardsWithTheEliminatedLast) {
  const Term term;
  term.folder.write("pass.sh", R"(while read -r a; do echo '{"order":"pass"}'; done)");
  term.write("best = 'bot:best'\nrandom = 'bot:random'\npasser = 'cmd:sh pass.sh'",
             event_table("w", "sevens", "seeds = [1, 2, 3, 4]\nformat = 'race'\nrank_by = 'score'"));
  const Term::Standings standings = term.standings();
  EXPECT_EQ(standings.at("best")["points"], 10);
  EXPECT_EQ(standings.at("random")["points"], 7);
  EXPECT_EQ(standings.at("passer")["points"], 0);
}

TEST(SevensTournament, AWinnerDoesNotPayForTheCardsThatAnEarlyEndLeftIt) {
  const Term term;
  term.folder.write("pass.sh", R"(while read -r a; do echo '{"order":"pass"}'; done)");
  term.write("a = 'bot:best'\npasser = 'cmd:sh pass.sh'", week(1, "rank_by = 'score'"));
  term.standings();
  const Tournament tournament = must(read_tournament(term.folder / "t.toml", {}));
  const SeatResult winner = must(work_out_standings(tournament, {term.folder / "out/replays"})).results[0][0];
  EXPECT_GT(winner.standing.score, 0);
  EXPECT_EQ(winner.merit, 0);
}

TEST(SevensTournament, AGauntletsPointsFollowTheShareOfWins) {
  const Term term;
  term.folder.write("pass.sh", R"(while read -r a; do echo '{"order":"pass"}'; done)");
  term.write("champion = 'bot:best'\ntwin = 'bot:best'\nx = 'cmd:sh pass.sh'\ny = 'cmd:sh pass.sh'",
             week(1, "format = 'gauntlet'\nchampion = 'champion'"));
  const Term::Standings standings = term.standings();
  EXPECT_EQ(standings.at("champion")["points"], 9);  // Five wins of six.
  EXPECT_EQ(standings.at("twin")["points"], 5);
  EXPECT_EQ(standings.at("x")["points"], 0);
}

TEST(CrossTable, IsLeftOutWhenMostOfOverAHundredPlayersNeverMet) {
  const Term term;
  for (const int count : {100, 101}) {
    std::string players;
    for (int i = 0; i < count; ++i) players += "p" + std::to_string(i) + " = 'bot:random'\n";
    term.write(players, event_table(std::to_string(count), "sevens", "seeds = [1]\nformat = 'race'\nseats = 2"));
    term.standings();
    EXPECT_EQ(text_of(term.folder / "out/index.html").find("Cross table") != std::string::npos, count == 100);
  }
}

}  // namespace
}  // namespace ludo
