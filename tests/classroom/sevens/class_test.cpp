#include "tests/support/example_files.h"

namespace ludo {
namespace {

Words grade_example(const std::string& path) {
  return {"ludostep", "grade", example("class/by-hand.toml"), path, "--roster", example("class/roster.csv")};
}

Words column(const std::vector<nlohmann::json>& lines, const std::string& key) {
  Words cells;
  for (const nlohmann::json& line : lines)
    cells.push_back(line[key].is_string() ? line[key].get<std::string>() : line[key].dump());
  return cells;
}

void write_zip(const ScratchFolder& folder, const std::string& statements) {
  const Ran ran = run(
      folder, {"python3", "-c", "import glob, zipfile\nwith zipfile.ZipFile('all.zip', 'w', 8) as z:\n " + statements});
  ASSERT_EQ(ran.exit_code, 0) << ran.err;
}

TEST(ExampleClass, IsGradedAlikeFromFoldersAndFromMoodlesZip) {
  const ScratchFolder folder;
  const std::string program = "LUDOSTEP=" + (built_programs() / "ludostep").string();
  ASSERT_EQ(run(folder, {"env", program, example("class/hand-in"), "in"}).exit_code, 0);
  folder.write("in/<b>.replay", "not a replay at all");
  const Words by_student{"--json", "--by", "student"};
  const std::vector<nlohmann::json> students = json_lines(run(folder, grade_example("in") + by_student));
  ASSERT_THAT(column(students, "status"),
              ElementsAre("flagged", "graded", "flagged", "flagged", "refused", "missing", "refused"));
  EXPECT_EQ(students[1]["grade"], 40);
  EXPECT_THAT(students[2]["remarks"].dump(), HasSubstr("the same orders as Student A"));

  write_zip(folder,
            "for f in glob.glob('in/**/*.replay', recursive=True): z.write(f, 'Élève_7_assignsubmission_file_/' + f)");
  const std::vector<nlohmann::json> zipped = json_lines(run(folder, grade_example("all.zip") + by_student));
  for (std::size_t i = 0; i < 4; ++i) EXPECT_EQ(zipped.at(i)["grade"], students[i]["grade"]);
  // The roster has no such student, so this may be a group that the two without a grade belong to.
  EXPECT_THAT(column(zipped, "status"),
              ElementsAre("flagged", "graded", "flagged", "flagged", "undecided", "undecided", "refused"));
  EXPECT_THAT(zipped[5]["remarks"].dump(), HasSubstr("no student or group on the roster is called Élève"));
  EXPECT_THAT(zipped[1]["files"].dump(), HasSubstr("all.zip/Élève_7"));

  const auto report = [&](const std::string& path, const std::string& format) {
    return run(folder, grade_example(path) + Words{"--format", format}).out;
  };
  EXPECT_THAT(report("in", "moodle"),
              AllOf(HasSubstr("b@example.org,40,"), HasSubstr("f@example.org,0,"), Not(HasSubstr("unknown"))));
  EXPECT_THAT(text_of(folder / "unmatched.csv"), HasSubstr("<b>.replay"));
  EXPECT_THAT(report("in", "csv"), HasSubstr("Student F,f@example.org,0,missing,0,handed in nothing"));
  EXPECT_THAT(report("in", "html"), AllOf(HasSubstr("&#60;b&#62;.replay"), Not(HasSubstr("<b>.replay"))));
  const nlohmann::json results = nlohmann::json::parse(report("in/B", "gradescope"));
  EXPECT_EQ(results["score"], 40);
  EXPECT_THAT(column(results["tests"], "status"), ElementsAre("passed", "failed"));
  folder.write("junit.xml", report("in", "junit"));
  EXPECT_EQ(run(folder, {"python3", "-c",
                         "import xml.etree.ElementTree as x; print(len(x.parse('junit.xml').findall('*/testcase')))"})
                .out,
            "14\n");
}

/// The example's homework, in the folder `in`.
class ExampleHomework : public testing::Test {
 protected:
  ExampleHomework() {
    const std::string program = "LUDOSTEP=" + (built_programs() / "ludostep").string();
    EXPECT_EQ(run(folder_, {"env", program, example("class/hand-in"), "in"}).exit_code, 0);
  }

  void hand_in(const std::string& replay, const std::string& as) const {
    must(write_new_file(folder_ / as, text_of(folder_ / ("in/" + replay))));
  }

  Ran grade(const std::string& path, const Words& flags) const { return run(folder_, grade_example(path) + flags); }

  ScratchFolder folder_;
};

TEST_F(ExampleHomework, OnGradescopeOnlyTheSubmittersOwnReplayCounts) {
  hand_in("B/seed-11.replay", "submission/s.replay.txt");
  const auto submitted_by = [&](const std::string& email, const Words& flags = {}) {
    folder_.write("submission_metadata.json", R"({"users": [{"name": "X", "email": ")" + email + "\"}]}");
    return grade("submission", Words{"--format", "gradescope"} + flags).json();
  };
  EXPECT_EQ(submitted_by("B@Example.org")["score"], 40);
  EXPECT_EQ(submitted_by("b@example.org", {"--out-of", "20"})["score"], 8);
  const nlohmann::json borrowed = submitted_by("f@example.org");
  EXPECT_EQ(borrowed["score"], 0);
  EXPECT_THAT(borrowed["output"].dump(), HasSubstr("classmate"));
  const nlohmann::json stranger = submitted_by("z@example.org");
  EXPECT_EQ(stranger["score"], 0);
  EXPECT_EQ(stranger["extra_data"]["status"], "undecided");
  const nlohmann::json held_back = submitted_by("b@example.org", {"--visibility", "after_due_date"});
  EXPECT_THAT(column(held_back["tests"], "visibility"), testing::Each("after_due_date"));
  EXPECT_FALSE(held_back.contains("leaderboard"));
}

TEST_F(ExampleHomework, OnMoodleAClassmatesReplayEarnsNothingAndAStrayFileIsNamed) {
  hand_in("B/seed-11.replay", "moodle/Student F_6_assignsubmission_file_mine.replay");
  hand_in("B/seed-11.replay", "moodle/Student A_1_assignsubmission_file/game.docx");
  EXPECT_THAT(grade("moodle", {"--format", "moodle"}).out,
              AllOf(testing::ContainsRegex("f@example.org,0,[^\n]*classmate"),
                    testing::ContainsRegex("a@example.org,0,[^\n]*game.docx"), HasSubstr("b@example.org,0,Nothing"),
                    Not(HasSubstr("Student B"))));
  EXPECT_THAT(grade("moodle", {}).out, HasSubstr("classmate's key (Student B)"));
}

TEST_F(ExampleHomework, AWorksheetGoesByItsFoldersUnlessItIsGivenKeys) {
  folder_.write("w.csv",
                "Identifier,Full name,Email address,Grade,Maximum grade\nParticipant 1,Student A,a@example.org,,10\n"
                "Participant 2,Student B,b@example.org,,10\nParticipant 6,Student F,f@example.org,,10\n");
  hand_in("B/seed-11.replay", "moodle/Student B_2_assignsubmission_file/mine.replay");
  hand_in("B/seed-11.replay", "moodle/Student F_6_assignsubmission_file/mine.replay");
  const auto grades = [&](const Words& flags) {
    const Words command{"ludostep", "grade",  example("class/by-hand.toml"), "moodle", "--roster", "w.csv", "--json",
                        "--by",     "student"};
    return column(json_lines(run(folder_, command + flags)), "grade");
  };
  EXPECT_THAT(grades({}), ElementsAre("0", "4", "null"));
  EXPECT_THAT(grades({"--keys", example("class/roster.csv")}), ElementsAre("0", "4", "0"));
  // Without names, only the key shows that two folders hold one student's work.
  folder_.write("w.csv", "Identifier,Grade,Maximum grade\nParticipant 1,,10\nParticipant 2,,10\nParticipant 6,,10\n");
  EXPECT_THAT(grades({}), ElementsAre("0", "null", "null"));
}

TEST_F(ExampleHomework, GradebooksAreScaledAndTellOfABotButNotOfACopy) {
  const Ran moodle = grade("in", {"--format", "moodle", "--out-of", "20"});
  EXPECT_THAT(moodle.out,
              AllOf(HasSubstr("b@example.org,8,"), HasSubstr("built-in bot:best"), Not(HasSubstr("same orders"))));
  EXPECT_THAT(moodle.err, HasSubstr("the same orders as Student A"));
  EXPECT_THAT(grade("in/D", {"--format", "gradescope"}).out, HasSubstr("built-in bot:best"));
  EXPECT_THAT(grade("in", {"--format", "junit"}).out, AllOf(HasSubstr("Nothing was handed in.</failure>"),
                                                            HasSubstr("time=\"0\""), Not(HasSubstr("same orders"))));
  EXPECT_EQ(grade("in", {"--out-of", "0"}).exit_code, 2);
}

TEST_F(ExampleHomework, OnlyItsOwnUnmatchedFileIsOverwritten) {
  folder_.write("in/junk.replay", "junk");
  EXPECT_EQ(grade("in", {"--format", "moodle"}).exit_code, 0);
  EXPECT_EQ(grade("in", {"--format", "moodle"}).exit_code, 0);
  folder_.write("unmatched.csv", "my notes");
  EXPECT_EQ(grade("in", {"--format", "moodle"}).exit_code, 2);
  EXPECT_EQ(text_of(folder_ / "unmatched.csv"), "my notes");
}

TEST(ExampleClass, ProgramsPlayEverySeedInEverySeat) {
  const ScratchFolder folder;
  std::filesystem::create_directories(folder / "bots/Student A_12_assignsubmission_file_/src");
  folder.write("bots/Student A_12_assignsubmission_file_/src/it's mine.sh",
               R"(while read -r a; do echo '{"order":"pass"}'; done)");
  folder.write("bots/b.sh", "exit 1");
  folder.write("bots/stranger.sh", "exit 1");
  const std::vector<nlohmann::json> students = json_lines(
      run(folder, grade_example("bots") + sandbox_if_possible() + Words{"--run", "--json", "--by", "student"}));
  ASSERT_EQ(students.size(), 7U);
  EXPECT_EQ(students[0]["files"].size(), 9U);
  EXPECT_GE(students[0]["grade"], 40);
  EXPECT_EQ(students[1]["grade"], 0);
  EXPECT_THAT(students[1]["feedback"].dump(), HasSubstr("crashed"));
  EXPECT_EQ(students[6]["status"], "undecided");
  EXPECT_EQ(json_lines(run(folder, {"ludostep", "verify", "evidence", "--json"})).size(), 18U);
  EXPECT_THAT(run(folder, grade_example("bots") + sandbox_if_possible() + Words{"--run"}).err,
              HasSubstr("already played: 9 of 18"));
}

}  // namespace
}  // namespace ludo
