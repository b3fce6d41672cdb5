#include "classroom/grading/hand_ins.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

Words grade_example(const std::string& path) {
  return {"ludostep", "grade", example("class/assignment.toml"), path, "--roster", example("class/roster.csv")};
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
  const std::string program = "LUDOSTEP=" + (program_folder() / "ludostep").string();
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
  EXPECT_EQ(column(zipped, "grade"), column(students, "grade"));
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

TEST(ExampleClass, ABadZipEntryIsRefusedAndTheRestIsRead) {
  const ScratchFolder folder;
  write_zip(folder,
            "z.writestr('../out.replay', 'a'); z.writestr('big.replay', 'a' * 9999); z.writestr('in.zip', 'junk'); "
            "z.writestr('ok.replay', 'a'); z.writestr('__MACOSX/._ok.replay', 'a')");
  const auto problems = [&](ZipAllowance allowance) {
    Words found;
    for (const HandIn& file : must(HandIns(allowance).replays(Words{folder / "all.zip"})))
      found.push_back(file.problem);
    return found;
  };
  EXPECT_THAT(problems({.file_bytes = 999}),
              ElementsAre(HasSubstr("leads out"), HasSubstr("limit"), HasSubstr("cannot be read"), ""));
  EXPECT_THAT(problems({.files = 2}), Contains(HasSubstr("too many")));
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
  EXPECT_EQ(students[6]["status"], "refused");
  EXPECT_EQ(json_lines(run(folder, {"ludostep", "verify", "evidence", "--json"})).size(), 18U);
}

}  // namespace
}  // namespace ludo
