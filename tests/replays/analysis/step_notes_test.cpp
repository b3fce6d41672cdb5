#include "replays/sidecars/step_notes.h"

#include "formats/common/csv.h"
#include "platform/files.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using Notes = std::vector<StepNote>;

TEST(StepNotes, ComeBackAsTypedAndInOrderOfStep) {
  const ScratchFolder folder;
  const std::filesystem::path replay = folder / "week 1.v2.replay";
  EXPECT_EQ(must(read_step_notes(replay)), Notes());
  must(add_step_note(replay, {12, "李雷: <b>x</b> at 3:15"}));
  must(add_step_note(replay, {2, " first\n9: not a step "}));
  EXPECT_EQ(must(read_file(folder / "week 1.v2.notes.txt", 999)),
            "2: first?9: not a step\n12: 李雷: <b>x</b> at 3:15\n");
  must(remove_step_note(replay, must(read_step_notes(replay)).front()));
  EXPECT_EQ(must(read_step_notes(replay)), (Notes{{12, "李雷: <b>x</b> at 3:15"}}));
}

TEST(StepNotes, AFileEditedByHandLosesNothing) {
  const ScratchFolder folder;
  const std::filesystem::path replay = folder / "a.replay";
  folder.write("a.notes.txt", "\xEF\xBB\xBFMarks for Zoë\r\n\r\n9: late\r\n  and more\r\nSTEP 4 :\tearly\r\n");
  EXPECT_EQ(must(read_step_notes(replay)), (Notes{{0, "Marks for Zoë"}, {4, "early"}, {9, "late"}, {9, "and more"}}));
  must(add_step_note(replay, {5, "new"}));
  must(remove_step_note(replay, {9, "late"}));
  EXPECT_EQ(must(read_step_notes(replay)), (Notes{{0, "Marks for Zoë"}, {4, "early"}, {5, "new"}, {9, "and more"}}));
}

TEST(StepNotes, AFileThatCannotBeReadIsNamedAndLeftAlone) {
  const ScratchFolder folder;
  const std::string utf16(
      "\xFF\xFE"
      "1\0:\0",
      6);
  const std::filesystem::path file = folder.write("a.notes.txt", utf16);
  EXPECT_THAT(refusal(add_step_note(folder / "a.replay", {1, "x"})), testing::HasSubstr("a.notes.txt is not UTF-8"));
  EXPECT_EQ(must(read_file(file, 99)), utf16);
  for (const std::string& text : {std::string(" "), std::string(kStepNoteBytesMax + 1, 'x')}) {
    EXPECT_THAT(refusal(add_step_note(folder / "b.replay", {1, text})), testing::HasSubstr("1 to 2000 bytes"));
  }
}

TEST(CsvRow, KeepsEveryCellText) {
  EXPECT_EQ(csv_row({"Zoë", "=1+1", "a\"b,c", "-3", "-3+x", " @x", ""}), "Zoë,'=1+1,\"a\"\"b,c\",-3,'-3+x,' @x,\n");
  EXPECT_EQ(csv_row({"+5", "c\nd", "\t=1", "a;b"}), "'+5,c?d,?=1,\"a;b\"\n");
}

}  // namespace
}  // namespace ludo
