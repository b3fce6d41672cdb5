#include "tests/classroom/sevens/homework.h"

namespace ludo {
namespace {

TEST(Feedback, APageSaysWhereTheProgramFailedAndNamesNoClassmate) {
  const Homework homework("[41]");
  homework.folder.write("r.csv",
                        "name,email\nAnn/Lee,ann@example.org\nBo Twin,bo@example.org\nCy Twin,cy@example.org\nDi,\n");
  put_files(homework.folder, "in", {{"ann.sh", kFailsAtOnce}, {"bo.sh", kAlwaysPasses}, {"cy.sh", kAlwaysPasses}});
  const Words flags{"--roster", "r.csv", "--json", "--by", "student", "--feedback"};
  const std::vector<nlohmann::json> students = json_lines(homework.grade("in", flags + Words{"notes"}));
  EXPECT_EQ(students.at(0)["status"], "graded");
  EXPECT_EQ(students[0]["faults"], 2);
  EXPECT_THAT(students[0]["remarks"].get<Words>(),
              ElementsAre(HasSubstr("failed in 2 of 2 matches, first on seed 41 in seat 0 at step")));
  EXPECT_EQ(students[1]["status"], "flagged");
  EXPECT_THAT(students[1]["remarks"].get<Words>(), ElementsAre("the same orders as Cy Twin"));

  const std::filesystem::path notes = homework.folder / "notes";
  EXPECT_THAT(text_of(notes / "Ann Lee/feedback.html"),
              AllOf(HasSubstr(">no &#60;luck&#62;</pre>"), HasSubstr("href=\"match-2.replay\""),
                    HasSubstr("href=\"match-2.seat-1.log\"")));
  EXPECT_THAT(text_of(notes / "Ann Lee/match-2.seat-1.log"), HasSubstr("no <luck>"));
  EXPECT_THAT(text_of(notes / "Bo Twin/feedback.html"),
              AllOf(HasSubstr("eliminated"), HasSubstr("win, and steps at most 1"), Not(HasSubstr("Cy")),
                    Not(HasSubstr("same orders"))));
  EXPECT_THAT(text_of(notes / "Di/feedback.html"), HasSubstr("Nothing was handed in"));
  EXPECT_THAT(homework.grade("in", {"--format", "html"}).out,
              testing::ContainsRegex("href=\"evidence/[^\"]*seat-0.log\""));
  EXPECT_THAT(homework.grade("in", flags + Words{"in"}).err, HasSubstr("in was not written by"));
}

TEST(Feedback, AProgramThatDoesNotRepeatItselfGetsARemark) {
  const Homework homework;
  // It passes in the first two matches, and resigns from then on.
  const std::string count = "'" + (homework.folder / "count").string() + "'";
  put_files(homework.folder, "in",
            {{"moody.sh", "echo >> " + count + "; [ $(wc -l < " + count +
                              R"() -gt 2 ] && read -r turn && echo '{"order":"resign"}'; )" + kAlwaysPasses},
             {"steady.sh", kAlwaysPasses}});
  const std::vector<nlohmann::json> students = json_lines(homework.grade("in", {"--json", "--by", "student"}));
  EXPECT_THAT(students.at(0)["feedback"].dump(), HasSubstr("chose otherwise when seed 1 was played again in seat 0"));
  EXPECT_THAT(students.at(1)["feedback"].dump(), Not(HasSubstr("otherwise")));
}

}  // namespace
}  // namespace ludo
