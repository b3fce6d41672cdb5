// A class of programs, some broken and some greedy, from Moodle's download to the worksheet and the feedback.

#include "formats/common/csv.h"
#include "replays/format/verify.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(Course, GoesFromTheDownloadToTheWorksheetThoughKilledOnTheWay) {
  if (!check_sandbox()) GTEST_SKIP() << "this machine allows no sandbox";
  const ScratchFolder folder;
  const Ran made = run(folder, {"python3", source_folder() / "tests/classroom/sevens/make_class.py", ".", "8"});
  ASSERT_EQ(made.exit_code, 0) << made.err;
  std::string assignment = text_of(folder / "assignment.toml");
  folder.write("assignment.toml", assignment.replace(assignment.find("seeds = 2"), 9, "seeds = 1"));
  const Words command{"ludostep", "grade",    "assignment.toml", "download.zip", "--roster", "worksheet.csv",
                      "--run",    "--format", "worksheet",       "--feedback",   "feedback"};
  Program killed(folder, command);
  ASSERT_TRUE(eventually([&] {
    const auto replays = find_replays(Words{folder / "evidence"});
    return replays && replays->size() >= 3;
  }));
  killed.kill();
  EXPECT_EQ(killed.out(), "");

  const Ran resumed = run(folder, command);
  ASSERT_EQ(resumed.exit_code, 0) << resumed.err;
  EXPECT_THAT(resumed.err, AllOf(testing::ContainsRegex("already played: [0-9]+ of 14"), HasSubstr("feedback: 8")));
  std::vector<Row> rows;
  must(read_csv(resumed.out, ',',
                [&](std::size_t /*number*/, const Row& row) { return !rows.emplace_back(row).empty(); }));
  ASSERT_EQ(rows.size(), 9U);
  const Words expected{"end: 8 of 8",           "end: 8 of 8", "IndexError",      "out of memory",
                       "Nothing was handed in", "out of time", "BlockingIOError", "longer than the limit"};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const Row& row = rows[i + 1];
    EXPECT_THAT(row.at(9), HasSubstr(expected[i]));
    EXPECT_EQ(row[4] == "0", i >= 2) << row[1];
    EXPECT_TRUE(file_exists(folder / "feedback" /
                            (row[1] + "_" + std::to_string(500 + i) + "_assignsubmission_file/feedback.html")));
  }
}

}  // namespace
}  // namespace ludo
