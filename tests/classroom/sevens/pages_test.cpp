#include "tests/classroom/term.h"

namespace ludo {
namespace {

class Pages : public testing::Test {
 protected:
  void SetUp() override {
    if (!file_exists(built_programs() / "ludostep-viewer")) GTEST_SKIP() << "this build has no Qt";
  }

  /// Checks that each link of a page in `folder` leads to a file, and returns those that lead to web pages.
  static Words linked_pages(const std::string& html, const std::filesystem::path& folder) {
    Words pages;
    for (std::size_t at = html.find("href=\""); at != html.npos; at = html.find("href=\"", at + 1)) {
      std::string link = html.substr(at + 6, html.find('"', at + 6) - at - 6);
      for (std::size_t code = link.find('%'); code != link.npos; code = link.find('%', code + 1))
        link.replace(code, 3, 1, static_cast<char>(std::stoi(link.substr(code + 1, 2), nullptr, 16)));
      EXPECT_TRUE(file_exists(folder / link)) << link;
      if (link.ends_with(".html") && std::ranges::count(pages, link) == 0) pages.push_back(link);
    }
    return pages;
  }
};

const std::string kShortWeek = event_table("week <1>", "sevens", "seeds = [1]\noptions = { passes = 1 }");

void write_short_term(const Term& term) {
  term.write("'<b>' = 'bot:random'\nhouse = 'bot:best'", kShortWeek);
}

TEST_F(Pages, ATournamentLinksToEachMatchAndWritesEachPageOnce) {
  const Term term;
  write_short_term(term);
  const std::filesystem::path out = term.folder / "out";
  const Term::Standings standings = term.standings({"--pages"});
  const Words pages = linked_pages(text_of(out / "index.html"), out);
  ASSERT_EQ(pages.size(), 2U);
  EXPECT_THAT(text_of(out / pages[0]), HasSubstr(R"(id="board")"));

  const auto written = last_write_time(out / pages[0]);
  term.folder.write("out/" + pages[1], "mine");
  const Ran blocked = term.run({"--pages"});
  EXPECT_EQ(blocked.exit_code, 1);
  EXPECT_THAT(blocked.err, HasSubstr(pages[1] + " was not written by this command"));
  EXPECT_EQ(text_of(out / pages[1]), "mine");
  remove(out / pages[1]);
  EXPECT_EQ(term.standings({"--pages"}), standings);
  EXPECT_EQ(linked_pages(text_of(out / "index.html"), out), pages);
  EXPECT_TRUE(last_write_time(out / pages[0]) == written);

  // The links to pages do not keep a finished event from being read back from index.html.
  remove(out / "events.json");
  term.write("house = 'bot:best'\nnew = 'bot:best'", kShortWeek);
  EXPECT_THAT(term.to_do(), IsEmpty());
}

TEST_F(Pages, GradesLinkToTheirMatchesFromTheFolderAndFromTheOutput) {
  const ScratchFolder folder;
  folder.write("a.toml",
               "game = 'sevens'\nopponents = ['bot:random']\n[options]\npasses = 1\n"
               "[[criteria]]\nname = 'Played'\npoints = 1\nmeasure = 'finished'\n");
  ASSERT_EQ(run(folder, {"ludostep", "play", "sevens", "--seed", "1", "--set", "passes=1", "--seat", "bot:best",
                         "--seat", "bot:random", "--record", "in/-<a>.replay"})
                .exit_code,
            0);
  folder.write("in/bad.replay", "not a replay");
  const Words command{"ludostep", "grade", "a.toml", "in", "--pages", "my site"};
  EXPECT_THAT(run(folder, command).err, HasSubstr("--pages goes with --format html"));

  for (int times = 0; times < 2; ++times) {
    const Ran ran = run(folder, command + Words{"--format", "html"});
    ASSERT_EQ(ran.exit_code, 0) << ran.err;
    EXPECT_THAT(linked_pages(ran.out, folder.path()), ElementsAre(testing::StartsWith("my site/")));
    EXPECT_EQ(linked_pages(text_of(folder / "my site/index.html"), folder / "my site").size(), 1U);
  }
  ASSERT_EQ(run(folder, command + Words{"--feedback", "notes"}).exit_code, 0);
  const std::filesystem::path own = folder / "notes/bot best";
  EXPECT_THAT(linked_pages(text_of(own / "feedback.html"), own), ElementsAre("match-1.html"));
  folder.write("my site/index.html", "mine");
  EXPECT_EQ(run(folder, command + Words{"--format", "html"}).exit_code, 2);
  EXPECT_EQ(text_of(folder / "my site/index.html"), "mine");
}

TEST(PagesWithoutAViewer, AreRefusedBeforeAnyMatchIsPlayed) {
  const Term term;
  write_short_term(term);
  copy_file(built_programs() / "ludostep", term.folder / "alone");
  const Ran ran = run(term.folder, {"env", "PATH=" + term.folder.path().string(), "./alone", "tournament", "t.toml",
                                    "--out", "out", "--pages"});
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, HasSubstr("--pages needs ludostep-viewer"));
  EXPECT_FALSE(file_exists(term.folder / "out"));
}

TEST(PointsChart, FollowsEachPlayersTotalAndKeepsNamesAsText) {
  const Term term;
  term.write("'<b>' = 'bot:random'\nhouse = 'bot:best'", kShortWeek + event_table("two", "sevens", "seeds = [2]"));
  const Term::Standings standings = term.standings();
  const std::string html = text_of(term.folder / "out/index.html");
  EXPECT_THAT(html, HasSubstr("<title>house: " + standings.at("house")["points"].dump() + " after two</title>"));
  EXPECT_THAT(html, HasSubstr("<title>&#60;b&#62;: " + standings.at("<b>")["points"].dump() + " after two</title>"));
  EXPECT_THAT(html, Not(HasSubstr("week <1>")));
}

}  // namespace
}  // namespace ludo
