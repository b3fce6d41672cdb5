#include "core/base/text.h"

#include "core/math/dice.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

/// `text` with < | > in place of the three marks of a packed text.
std::string marked(std::string text) {
  std::ranges::replace(text, '<', '\x02');
  std::ranges::replace(text, '|', '\x1f');
  std::ranges::replace(text, '>', '\x03');
  return text;
}

std::string bracketed(const char* pattern) {
  return std::string("[") + pattern + "]";
}

TEST(PackedText, KeepsItsPatternsForTranslation) {
  const std::string packed = i18n("%1 failed: %2", "Zoë", i18n("exit %1", 3)).pack(100);
  EXPECT_EQ(packed, marked("<%1 failed: %2|Zoë|<exit %1|3>>"));
  const Text text = Text::unpack(packed).value();
  EXPECT_EQ(text.str(), "Zoë failed: exit 3");
  EXPECT_EQ(text.str({}, bracketed), "[Zoë failed: [exit 3]]");
  EXPECT_EQ(text.pack(100), packed);
}

TEST(PackedText, NeverTakesUsersTextForAPattern) {
  EXPECT_EQ(Text::unpack(Text("exit %1").pack(100)).value().str({}, bracketed), "exit %1");
  const Text text = i18n("said %1 and %2", marked("<exit %1|3>\n"), "%1");
  EXPECT_EQ(Text::unpack(text.pack(100)).value().str({}, bracketed), "[said ?exit %1?3?? and %1]");
  EXPECT_TRUE(Text::unpack(Text().pack(100)).value().empty());
}

TEST(PackedText, IsPutIntoEnglishWhenItCannotBeKeptWhole) {
  const Text text = i18n("said %1", "ééééé");
  for (std::size_t room = 0; room < 25; ++room) {
    EXPECT_LE(text.pack(room).size(), room);
    EXPECT_TRUE(Text::unpack(text.pack(room))) << room;
  }
  EXPECT_EQ(text.pack(15), "said ééééé");
  EXPECT_EQ(i18n("%1 and %1", 2).pack(100), "2 and 2");
}

TEST(PackedText, RefusesMalformedBytes) {
  for (const char* text : {"<", ">", "|", "<a", "a>", "a|b", "a<b>", "<a>b", "<a><b>", "<a|<b>", "<a>>", "<a|<b>c>",
                           "a\nb", "<a\x1b[2J>", "<%1|\xff>", "<%1|\xc3>"}) {
    EXPECT_FALSE(Text::unpack(marked(text))) << text;
  }
  EXPECT_FALSE(Text::unpack(std::string_view("a\0b", 3)));
  EXPECT_EQ(Text::unpack(marked("<%1 %2 %0 %|a>")).value().str(), "a %2 %0 %");
}

TEST(PackedText, RefusesWhatWouldGrowOrNestWithoutBound) {
  EXPECT_FALSE(Text::unpack(marked("<%1%1|a>")));
  // The character after '9' must not stand for a tenth argument.
  EXPECT_FALSE(Text::unpack(marked("<%:%:||||||||||a>")));
  std::string deep;
  for (int level = 0; level < 300'000; ++level) deep += "<|";
  EXPECT_FALSE(Text::unpack(marked(deep + std::string(300'000, '>'))));
}

TEST(PackedText, WhateverUnpacksIsAShortPlainLine) {
  const std::vector<std::string> pieces{"<", "<%1", "|", "|", ">", ">", "%1", "%2", "%", "é", "\xc3", "\n"};
  Dice dice(1);
  int patterns = 0;
  for (int round = 0; round < test_effort(20'000); ++round) {
    std::string bytes = "<";
    for (int count = dice.draw(8); count > 0; --count) bytes += pieces[dice.draw(pieces.size())];
    bytes = marked(bytes.append(">"));
    const std::optional<Text> text = Text::unpack(bytes);
    if (!text) continue;
    ++patterns;
    EXPECT_TRUE(is_plain_line(text->str()));
    EXPECT_LE(text->str().size(), bytes.size());
    EXPECT_EQ(text->pack(bytes.size()), bytes);
  }
  EXPECT_GT(patterns, 0);
}

}  // namespace
}  // namespace ludo
