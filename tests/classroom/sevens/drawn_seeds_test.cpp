#include "classroom/batch/drawn_seeds.h"

#include <numeric>

#include "platform/parallel.h"
#include "tests/classroom/sevens/homework.h"
#include "tests/classroom/term.h"

namespace ludo {
namespace {

using SeedSet = std::set<std::uint64_t>;

TEST(DrawnSeeds, UseAll64BitsAndAreTheSameForRunsThatStartTogether) {
  const ScratchFolder folder;
  std::vector<std::vector<std::uint64_t>> runs(8);
  in_parallel(runs.size(), 8, [&](std::size_t i) { runs[i] = must(DrawnSeeds(folder.path(), "w").seeds_for({}, 64)); });
  EXPECT_THAT(runs, testing::Each(runs[0]));
  EXPECT_EQ(std::accumulate(runs[0].begin(), runs[0].end(), std::uint64_t{0}, std::bit_or()), UINT64_MAX);
  EXPECT_NE(must(DrawnSeeds(folder.path(), "other").seeds_for({}, 64)), runs[0]);
  EXPECT_THAT(must(DrawnSeeds(folder.path(), "w").seeds_for({}, 70)), testing::IsSupersetOf(runs[0]));
  for (const auto& file : std::filesystem::directory_iterator(folder / "seeds")) {
    EXPECT_EQ(file.status().permissions(), static_cast<std::filesystem::perms>(0600));
    folder.write("seeds/" + file.path().filename().string(), "12x");
  }
  EXPECT_THAT(refusal(DrawnSeeds(folder.path(), "w").seeds_for({}, 64)), HasSubstr("is damaged"));
}

TEST(DrawnSeeds, OnceShownServeOnlyTheProgramsThatWereThere) {
  const Homework homework("2");
  const std::string heard = homework.folder / "heard";
  put_files(
      homework.folder, "in",
      {{"ann.sh", kAlwaysPasses}, {"bo.sh", "env >> '" + heard + "'; tee -a '" + heard + "' | " + kAlwaysPasses}});
  homework.folder.write("r.csv", "name,seed\nAnn,5\nBo,6\n");
  const auto seeds = [&](const Words& flags = {}) {
    std::map<std::string, SeedSet> found;
    for (const nlohmann::json& line : json_lines(homework.grade("in", Words{"--json", "--roster", "r.csv"} + flags)))
      found[line["student"]].insert(line["seed"].get<std::uint64_t>());
    return found;
  };
  const auto first = seeds();
  ASSERT_EQ(first.at("Ann").size(), 2U);
  EXPECT_EQ(first.at("Ann"), first.at("Bo"));
  EXPECT_THAT(text_of(heard), AllOf(HasSubstr("legal"), Not(HasSubstr(std::to_string(*first.at("Bo").begin())))));

  homework.folder.write("in/bo.sh", std::string(kAlwaysPasses) + " # mended");
  EXPECT_EQ(seeds({"--feedback", "notes"}), first);
  homework.folder.write("in/bo.sh", std::string(kAlwaysPasses) + " # written for those deals");
  const auto later = seeds();
  EXPECT_EQ(later.at("Ann"), first.at("Ann"));
  EXPECT_THAT(later.at("Bo"), testing::Each(Not(testing::AnyOfArray(first.at("Bo").begin(), first.at("Bo").end()))));
  EXPECT_EQ(seeds(), later);
}

TEST(DrawnSeeds, OnceShownAreNotPlayedByAProgramThatGainedAHiddenFile) {
  const Homework homework("1");
  put_files(homework.folder, "in", {{"ann/bot.sh", "exit 1"}});
  const auto seed = [&] { return json_lines(homework.grade("in", {"--json", "--feedback", "notes"})).at(0)["seed"]; };
  const nlohmann::json shown = seed();
  EXPECT_EQ(seed(), shown);
  homework.folder.write("in/ann/.deals", shown.dump());
  EXPECT_NE(seed(), shown);
}

TEST(DrawnSeeds, AreShownByTheFeedbackInAStudentsLineOfJson) {
  const Homework homework("1");
  put_files(homework.folder, "in", {{"ann.sh", "exit 1"}});
  const auto seed = [&] { return json_lines(homework.grade("in", {"--json"})).at(0)["seed"].dump(); };
  const std::string shown = seed();
  EXPECT_THAT(json_lines(homework.grade("in", {"--json", "--by", "student"})).at(0)["feedback"].dump(),
              HasSubstr(shown));
  homework.folder.write("in/ann.sh", "exit 2");
  EXPECT_NE(seed(), shown);
}

TEST(DrawnSeeds, AreNotKeptWhereASandboxedProgramCanRead) {
  if (!check_sandbox()) GTEST_SKIP() << "this machine allows no sandbox";
  const Homework homework("1");
  put_files(homework.folder, "ann", {{"bot.sh", kAlwaysPasses}});
  make_readable(homework.folder.path());
  const Ran ran = run(homework.folder, {"ludostep", "grade", "a.toml", "ann", "--run", "--out", "ann/evidence"});
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, HasSubstr("could read the drawn seeds"));

  const std::string out = homework.folder / "evidence";
  homework.folder.write("ann/bot.sh", "ls '" + out + "/seeds'; exit 1");
  EXPECT_THAT(run(homework.folder, {"ludostep", "grade", "a.toml", "ann", "--run"}).out, HasSubstr("No such file"));
  EXPECT_TRUE(file_exists(out + "/seeds"));
}

TEST(DrawnSeeds, ATournamentsJobsKeepThemUntilAChangedProgramPlaysAgain) {
  const Term term;
  const std::string week = event_table("w", "sevens", "seeds = 2");
  term.write("a = 'bot:best'\nb = 'bot:random'", week);
  const Words jobs = term.to_do();
  ASSERT_EQ(jobs.size(), 4U);
  EXPECT_EQ(term.run({"--only", jobs[0]}).exit_code, 0);
  EXPECT_EQ(term.to_do(), Words(jobs.begin() + 1, jobs.end()));
  term.standings();
  const std::string listed = join(jobs, "\n") + "\n";
  EXPECT_EQ(term.run({"--replay", "w", "--list"}).out, listed);
  term.write("a = 'bot:best'\nb = 'bot:lowest'", week);
  EXPECT_THAT(term.to_do(), testing::AllOf(testing::SizeIs(4), Not(Contains(jobs[0]))));
}

}  // namespace
}  // namespace ludo
