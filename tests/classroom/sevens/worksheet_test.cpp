#include "tests/classroom/sevens/homework.h"

namespace ludo {
namespace {

const std::string kHeading =
    "\xEF\xBB\xBFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\","
    "\"Online text\",\"Last modified (grade)\",\"Feedback comments\"\n";
const std::string kPassed = "\"&#61;Ends é: 6.67 of 6.67. Wins fast: 0 of 13.33.\"";

class Worksheets : public testing::Test {
 protected:
  Ran fill(const std::string& worksheet, const Files& download, const Words& flags = {}) {
    homework_.folder.write("w.csv", worksheet);
    const std::string path = put_files(homework_.folder, "in" + std::to_string(++downloads_), download);
    return homework_.grade(path, Words{"--roster", "w.csv", "--format", "worksheet"} + flags);
  }

  Homework homework_;
  int downloads_ = 0;
};

TEST_F(Worksheets, OnlyTheGradeAndTheFeedbackChange) {
  const auto sheet = [](const std::string& grade, const std::string& feedback, const std::string& zero,
                        const std::string& nothing) {
    return kHeading + "\"Participant 7\",\"Ann Lee\",ann@example.org,\"Submitted for grading\"," + grade +
           ",20.00,Yes,\"two\r\n \"\"lines\"\", =1\",-," + feedback +
           "\n\n\"Participant 8\", Bo ,bo@example.org,\"No submission\"," + zero + ",20.00,Yes,,'-," + nothing;
  };
  const Files download{{"Lee Ann_7_assignsubmission_file/bot.sh", kAlwaysPasses}};
  const Ran ran = fill(sheet("\"3.00\"", "\"old,\nwords\"", "", ""), download);
  EXPECT_EQ(ran.out, sheet("6.67", kPassed, "0", "\"Nothing was handed in.\""));
  EXPECT_THAT(ran.err, HasSubstr("is replaced: Ann Lee"));
  EXPECT_THAT(ran.err,
              HasSubstr("given 0, which some versions of Moodle do not import, so check after the upload: Bo\n"));
  EXPECT_EQ(fill(sheet("", "", "", ""), download, {"--skip-missing"}).out, sheet("6.67", kPassed, "", ""));
}

TEST_F(Worksheets, AFrenchOneKeepsItsCommasSeparatorAndEncoding) {
  const Files download{{"Zoé Ří_7_assignsubmission_file_bot.sh", kAlwaysPasses}};
  const auto moodles = [](const std::string& grade, const std::string& feedback) {
    return "Identifiant,\"Nom complet\",Statut,Note,\"Note maximale\",\"La note peut être modifiée\",\"Feedback par "
           "commentaires\"\n"
           "Participant7,\"Zoé Ří\",Remis," +
           grade + ",\"20,00\",Oui," + feedback + "\n";
  };
  EXPECT_EQ(fill(moodles("", ""), download).out, moodles("\"6,67\"", kPassed));
  const auto excels = [](const std::string& grade, const std::string& feedback) {
    return "Identifiant;Nom complet;Note;Note maximale;Feedback par commentaires\r\nParticipant7;Zo\xE9 R?;" + grade +
           ";20,00;" + feedback + "\r\n";
  };
  EXPECT_EQ(fill(excels("", ""), download, {"--roster-encoding", "windows-1252"}).out,
            excels("6,67", "\"&#61;Ends &#233;: 6.67 of 6.67. Wins fast: 0 of 13.33.\""));
}

TEST_F(Worksheets, WhatCannotBeGradedOrChangedIsLeftAndNamed) {
  const std::string sheet = kHeading +
                            "Participant 1,Locked,l@example.org,Submitted,,20,No,,-,\n"
                            "Participant 2,Excused,e@example.org,No submission,,20,Yes,,-,See me\n"
                            "Participant 3,Paper,p@example.org,Submitted,15.00,20,Yes,,-,\n"
                            "Participant 4,Late,late@example.org,Submitted for grading,,20,Yes,,-,\n"
                            "Participant 5,Unclear,u@example.org,Submitted,12.00,20,Yes,,-,Good\n";
  const Ran ran = fill(sheet, {{"Locked_1_assignsubmission_file/bot.sh", kAlwaysPasses},
                               {"Paper_3_assignsubmission_file/notes.txt", ""},
                               {"Unclear_5_assignsubmission_file/one.sh", kAlwaysPasses},
                               {"Unclear_5_assignsubmission_file/two.sh", kAlwaysPasses}});
  EXPECT_EQ(ran.out, sheet);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("locked their grades: Locked"), HasSubstr("to grade: Excused, Paper"),
                             HasSubstr("download lacks: Late"), HasSubstr("Unclear is undecided"),
                             HasSubstr("Paper: Paper_3 is refused")));
}

TEST_F(Worksheets, GroupsAndAnonymousMarkingWork) {
  EXPECT_EQ(fill("Identifier,Grade,Maximum grade\nParticipant 1,,3\nParticipant 2,,3\n",
                 {{"Participant_1_assignsubmission_file/bot.sh", kFailsAtOnce},
                  {"Participant_2_assignsubmission_file/bot.sh", kAlwaysPasses}})
                .out,
            "Identifier,Grade,Maximum grade\nParticipant 1,0,3\nParticipant 2,1,3\n");
  // A group's number is no participant's.
  const auto sheet = [](const std::string& pass, const std::string& fail) {
    return "Identifier,Group,Grade,Maximum grade\nParticipant 1,TP 1-1," + pass + ",3\nParticipant 2,TP 11," + fail +
           ",3\nParticipant 3,TP 1-1," + pass + ",3\nParticipant 4,Default group," + pass + ",3\n";
  };
  EXPECT_EQ(fill(sheet("", ""), {{"TP 1-1_2_assignsubmission_file/bot.sh", kAlwaysPasses},
                                 {"TP 11_1_assignsubmission_file/bot.sh", kFailsAtOnce},
                                 {"Default group_assignsubmission_file/bot.sh", kAlwaysPasses}})
                .out,
            sheet("1", "0"));
}

TEST_F(Worksheets, OneThatCannotTakeTheGradesIsRefusedBeforeAnyMatch) {
  const auto problem = [&](const std::string& sheet, const Words& flags = {}) {
    const Ran ran = fill(sheet, {{"Ann_7_assignsubmission_file/bot.sh", kAlwaysPasses}}, flags);
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_EQ(ran.out, "");
    return ran.err;
  };
  EXPECT_THAT(problem("Identifiant,Nom complet,Note,Barème\nParticipant7,Ann,,\"A\nB\"\n"), HasSubstr("on a scale"));
  EXPECT_THAT(problem("name,email\nAnn,ann@example.org\n"), HasSubstr("not Moodle's grading worksheet"));
  const std::string heading = "Identifier,Full name,Grade,Maximum grade\n";
  EXPECT_THAT(problem(heading + "Participant 9,Ann,,20\n"), HasSubstr("participant 7 in the download, but 9"));
  EXPECT_THAT(problem(heading + "Participant 7,Ann,,many\n"), HasSubstr("row 2: the maximum grade"));
  EXPECT_THAT(problem(heading + "Participant 7,Ann\n"), HasSubstr("fewer cells"));
  EXPECT_THAT(problem(heading + "Participant 7,Ann,,20\n", {"--out-of", "10"}), HasSubstr("is out of 20"));
  EXPECT_FALSE(file_exists(homework_.folder / "evidence"));
}

}  // namespace
}  // namespace ludo
