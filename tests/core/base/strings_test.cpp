#include "core/base/strings.h"

#include "core/base/text.h"
#include "core/math/dice.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using testing::ElementsAre;

TEST(Text, FillsInNumbersNamesAndOtherTexts) {
  const std::vector<std::string> names{"Zoë"};
  EXPECT_EQ(i18n("%2, %1 and %3", -4, SeatName{0}, i18n("near %1", SeatName{1})).str(names), "Zoë, -4 and near seat 1");
  EXPECT_EQ(i18n("%1% of %2 or %0 %", Seat{50}).str(), "50% of %2 or %0 %");
  EXPECT_TRUE(Text().empty());
  EXPECT_FALSE(Text(SeatName{0}).empty());
}

TEST(Text, TranslatesPatternsButNeverUsersWords) {
  const std::vector<std::string> names{"%2 wins"};
  const auto translate = [](const char* pattern) { return "<" + std::string(pattern) + ">"; };
  EXPECT_EQ(i18n("%1 says %2 %3", SeatName{0}, "%1", i18n("now")).str(names, translate), "<%2 wins says %1 <now>>");
}

TEST(Text, OnlyAPatternMayHoldAControlCharacter) {
  EXPECT_EQ(i18n("%1: %2", "Zoë\x89\x1b[2J\n", i18n("a\n%1", "\t")).str(), "Zoë??[2J?: a\n?");
}

TEST(Words, TrimsAndSplits) {
  EXPECT_EQ(trim(" \t a b\r\n"), "a b");
  EXPECT_EQ(trim(" \n"), "");
  EXPECT_THAT(split("  a \t bc\r\n"), ElementsAre("a", "bc"));
  EXPECT_THAT(split(",a,,b c", ","), ElementsAre("a", "b c"));
  EXPECT_TRUE(split(" ").empty());
}

TEST(Words, ReadsLinesHoweverTheyWereSaved) {
  for (const char* text : {"a\n\nb", "a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb\r", "\uFEFFa\n\r\nb"}) {
    EXPECT_THAT(split_lines(text), ElementsAre("a", "", "b"));
  }
  EXPECT_TRUE(split_lines("\uFEFF").empty());
}

TEST(Words, FoldsOnlyAsciiCase) {
  EXPECT_EQ(ascii_lower("@AZ[É"), "@az[É");
  EXPECT_TRUE(same_word("Pass", "pASS"));
  EXPECT_FALSE(same_word("pass", "passes"));
}

TEST(Words, ReadsWholeNumbersAndNothingElse) {
  EXPECT_EQ(parse_integer("+012"), 12);
  EXPECT_EQ(parse_integer("-9223372036854775808"), INT64_MIN);
  for (const char* word : {"", "+", "-", "+-1", "++1", " 1", "1 ", "1.0", "0x1", "9223372036854775808"}) {
    EXPECT_EQ(parse_integer(word), std::nullopt) << word;
  }
}

TEST(Words, SuggestsTheNearestWord) {
  const std::vector<std::string> known{"first", "passes", "pass_count"};
  EXPECT_EQ(nearest_word("PASES", known), "passes");
  EXPECT_EQ(nearest_word("passcount", known), "pass_count");
  EXPECT_EQ(nearest_word("x", {}), "");
}

TEST(Words, APlainLineHasNoControlOrMalformedCharacter) {
  EXPECT_TRUE(is_plain_line("Zoë 李雷 שלום 🂡 <b>"));
  for (const char* text :
       {"a\n", "\x1b[0m", "\x7f", "\xc2\x85", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xe6\x9d", "\x80",
        "\xf4\x90\x80\x80", "\xef\xbf\xbf", "\u2028", "\u2029", "\u202Eab\u202C", "\u2067ab\u2069"}) {
    EXPECT_FALSE(is_plain_line(text)) << testing::PrintToString(text);
  }
  EXPECT_EQ(plain_line("a\tb\xff", 10), "a?b?");
  EXPECT_EQ(plain_line("李雷", 5), "李");
}

TEST(Words, AnyBytesCanBeMadeAPlainLine) {
  Dice dice(1);
  for (int i = 0; i < test_effort(5000); ++i) {
    std::string bytes(dice.draw(24), 0);
    for (char& byte : bytes) byte = static_cast<char>(dice.draw(256));
    const std::string line = plain_line(bytes, 16);
    ASSERT_LE(line.size(), 16);
    ASSERT_TRUE(is_plain_line(line));
  }
}

}  // namespace
}  // namespace ludo
