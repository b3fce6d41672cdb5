// Classes of programs as a course's site hands them over, from the download to each student's grade.

#include "tests/classroom/packed_files.h"

namespace ludo {
namespace {

constexpr const char* kPasses = R"(while read -r turn; do echo '{"order":"pass"}'; done)";
constexpr const char* kQuits = "exit 1";

class Downloads : public testing::Test {
 protected:
  Downloads() {
    folder_.write("a.toml",
                  "game = 'sevens'\nseeds = [1]\nopponents = ['bot:random']\n"
                  "criteria = [{name = 'Ends', measure = 'finished', points = 10}]");
    folder_.write("r.csv", "name,email\nAnn Lee,ann@example.org\nBo Ří,bo@example.org\n");
  }

  Ran grade(const std::string& path, const Words& flags) const {
    // A closed umask must not keep the sandbox's user from what is unpacked.
    return run(folder_, Words{"sh", "-c", "umask 077; exec \"$@\"", "sh", built_programs() / "ludostep", "grade",
                              "a.toml", path, "--roster", "r.csv", "--run"} +
                            sandbox_if_possible() + flags);
  }

  /// Each listed student's grade, or their status if they have no grade of their own making.
  Words grades(const std::string& path) {
    lines_ = json_lines(grade(path, {"--json", "--by", "student"}));
    Words found;
    for (const nlohmann::json& line : lines_) {
      if (line["email"].get<std::string>().empty()) continue;
      const bool counted = line["status"] == "graded" || line["status"] == "flagged";
      found.push_back(counted ? line["grade"].dump() : line["status"].get<std::string>());
    }
    return found;
  }

  /// From a zip, and the same from the folder that it unpacks to.
  Words grades(const Files& files) {
    const std::string name = "class" + std::to_string(++classes_);
    const Words unpacked = grades(put_files(folder_, name, files));
    EXPECT_EQ(grades(put_files(folder_, name + ".zip", files)), unpacked);
    return unpacked;
  }

  std::string zip_of(const Files& files) const { return text_of(put_files(folder_, "inner.zip", files)); }
  std::string remarks(std::size_t student) const { return lines_.at(student)["remarks"].dump(); }

  ScratchFolder folder_;
  std::vector<nlohmann::json> lines_;
  int classes_ = 0;
};

TEST_F(Downloads, InFoldersWithReportsClutterAndNamesInAnyOrderOrForm) {
  EXPECT_THAT(grades(Files{{"Lee Ann_1_assignsubmission_file/code.zip",
                            zip_of({{"p/bot.sh", kPasses}, {"p/.venv/bin/main.sh", kQuits}})},
                           {"Lee Ann_1_assignsubmission_file/report.pdf", "%PDF"},
                           {"Lee Ann_1_assignsubmission_onlinetext/onlinetext.html", "#!/bin/sh"},
                           {"Bo R\u030Ci\u0301_2_assignsubmission_file_/Bot.java", ""}}),
              ElementsAre("10", "refused"));
  EXPECT_THAT(remarks(0), Not(HasSubstr("refused")));
  EXPECT_THAT(remarks(1), HasSubstr("found: Bot.java"));
}

TEST_F(Downloads, ANameThatStartsWithADotIsNotHidden) {
  folder_.write("r.csv", "name,email,group\n. Sari,sari@example.org,\nBo Ří,bo@example.org,.NET\n");
  EXPECT_THAT(grades(Files{{". Sari_1_assignsubmission_file/bot.sh", kPasses},
                           {".NET_2_assignsubmission_file_bot.sh", kPasses},
                           {"._.NET_2_assignsubmission_file_bot.sh", kQuits}}),
              ElementsAre("10", "10"));
}

TEST_F(Downloads, ALinkToAStudentsFolderIsPutToTheTeacher) {
  put_files(folder_, "class", {{"bo/notes.txt", ""}});
  std::filesystem::create_directory_symlink(put_files(folder_, "home", {{"bot.sh", kPasses}}), folder_ / "class/ann");
  EXPECT_THAT(grades(std::string("class")), ElementsAre("undecided", "refused"));
  EXPECT_THAT(remarks(0), HasSubstr("it is a link"));
}

TEST_F(Downloads, ALinkToAClassmatesArchiveIsPutToTheTeacher) {
  put_files(folder_, "class", {{"ann/code.zip", zip_of({{"bot.sh", kPasses}})}, {"bo/notes.txt", ""}});
  std::filesystem::create_symlink("../ann/code.zip", folder_ / "class/bo/code.zip");
  EXPECT_THAT(grades(std::string("class")), ElementsAre("10", "undecided"));
  EXPECT_THAT(remarks(1), HasSubstr("it is a link"));
}

TEST_F(Downloads, WhatTheCommandWroteAmongThemIsNoHandIn) {
  put_files(folder_, "class", {{"ann.sh", kQuits}});
  const Words flags{"--out", "class/evidence", "--feedback", "class/notes", "--format", "junit"};
  const std::string first = grade("class", flags).out;
  EXPECT_THAT(first, HasSubstr("Ann Lee"));
  EXPECT_EQ(grade("class", flags).out, first);
}

TEST_F(Downloads, WithoutFoldersFilesGetTheirNamesBack) {
  EXPECT_THAT(grades(Files{{"Ann Lee_1_assignsubmission_file_bot.sh", ". ./my_helper.sh"},
                           {"Ann Lee_1_assignsubmission_file_my_helper.sh", kPasses},
                           {"Bo Ří_2_assignsubmission_file_bot.sh", kQuits}}),
              ElementsAre("10", "0"));
  const std::string ann = "class1/Ann Lee_1_assignsubmission_file_";
  EXPECT_THAT(grade(ann + "bot.sh", {ann + "my_helper.sh", "--format", "moodle"}).out,
              HasSubstr("ann@example.org,100,"));
}

TEST_F(Downloads, WhatMayBeAStudentsLeavesTheirGradeEmpty) {
  folder_.write("r.csv", "name,email\nAnn Lee,a1@example.org\nAnn Lee,a2@example.org\nBo,bo@example.org\n");
  Files files{{"Ann Lee_1_assignsubmission_file/bot.sh", kPasses}, {"Ann Lee_2_assignsubmission_file/bot.sh", kQuits}};
  EXPECT_THAT(grades(files), ElementsAre("undecided", "undecided", "missing"));
  EXPECT_THAT(remarks(0), HasSubstr("2 students on the roster are called Ann Lee"));
  EXPECT_THAT(grade("class1", {"--format", "moodle"}).out,
              AllOf(HasSubstr("a1@example.org,,"), HasSubstr("bo@example.org,0,")));
  EXPECT_THAT(grade("class1", {"--format", "junit"}).out, HasSubstr("Ann Lee (a2@example.org)"));
  files["Participant_3_assignsubmission_file/bot.sh"] = kPasses;
  EXPECT_THAT(grades(files), testing::Each("undecided"));
}

TEST_F(Downloads, MoodlesNumbersAndGroupsSettleWhoseItIs) {
  folder_.write(
      "r.csv",
      "Identifier,name,email,Group\nParticipant 1,Ann,a1@example.org,\nParticipant2,Ann,a2@example.org,\n"
      "Participant 3,Bo,bo@example.org,\nParticipant 4,Cy,cy@example.org,Red\nParticipant 5,Di,di@example.org,Red\n");
  EXPECT_THAT(grades(Files{{"Ann_1_assignsubmission_file/bot.sh", kQuits},
                           {"Ann_2_assignsubmission_file/bot.sh", kPasses},
                           {"Participant_3_assignsubmission_file/bot.sh", kPasses},
                           {"Red_1_assignsubmission_file/bot.sh", kPasses}}),
              ElementsAre("0", "10", "10", "10", "10"));
}

TEST_F(Downloads, TheBetterHandInCountsAndOneHandInRunsOneProgram) {
  EXPECT_THAT(grades(Files{{"w1/ann.sh", kQuits},
                           {"w1/ann.zip", zip_of({{"bot.sh", kPasses}})},
                           {"w1/bo.zip", zip_of({{"one.sh", kPasses}, {"two.sh", kQuits}})}}),
              ElementsAre("10", "undecided"));
  EXPECT_THAT(remarks(0), HasSubstr("ann.sh, ann.zip"));
  EXPECT_THAT(remarks(1), HasSubstr("one.sh, two.sh"));
}

TEST_F(Downloads, AnInterpreterThatIsMissingCostsNobodyAMark) {
  EXPECT_THAT(
      grades(Files{{"ann/bot", "#!/usr/bin/no-such-language"}, {"bo/bot", std::string("#!/bin/sh\n") + kPasses}}),
      ElementsAre("undecided", "10"));
}

TEST_F(Downloads, AGradescopeSubmissionIsOneHandInOnItsSubmittersSeed) {
  folder_.write("r.csv", "name,email,seed\nAnn,ann@example.org,5\nBo,bo@example.org,6\n");
  folder_.write("submission_metadata.json", R"({"users": [{"email": "bo@example.org", "name": "Bo"}]})");
  put_files(folder_, "submission", {{"ann.sh", kPasses}, {"notes.txt", ""}});
  EXPECT_THAT(grades("submission"), ElementsAre("missing", "10"));
  EXPECT_THAT(lines_[1]["files"].dump(), HasSubstr("seed6"));
}

TEST_F(Downloads, AProgramThatFailedPlaysAgainOnceTheMachineIsMended) {
  put_files(folder_, "in", {{"ann.sh", ". '" + (folder_ / "package.sh").string() + "'"}});
  const Words command{"ludostep", "grade", "a.toml", "in", "--run", "--no-sandbox", "--json", "--by", "student"};
  EXPECT_EQ(run(folder_, command).json()["grade"], 0);
  folder_.write("package.sh", kPasses);
  EXPECT_EQ(run(folder_, command).json()["grade"], 10);
}

}  // namespace
}  // namespace ludo
