#include "core/rules/options.h"

#include "tests/support/support.h"

namespace ludo {
namespace {

using testing::HasSubstr;

std::vector<OptionSpec> sample_specs() {
  return {{.key = "size", .preset = "3", .least = -2, .most = 9},
          {.key = "fog", .kind = OptionSpec::Kind::flag, .preset = "false"},
          {.key = "mode", .kind = OptionSpec::Kind::choice, .preset = "coop", .choices = {"coop", "versus"}},
          {.key = "motto", .kind = OptionSpec::Kind::text},
          turn_seconds_option("30", 5, 60)};
}

/// The stored form, or the refusal.
std::string stored(const std::vector<Option>& given) {
  const Result<std::vector<Option>> options = normalize_options(sample_specs(), given);
  if (!options) return options.error().str();
  std::string line;
  for (const Option& option : *options) line += option.key + "=" + option.value + ";";
  return line;
}

TEST(Options, AreStoredSortedAndSpelledOneWay) {
  EXPECT_EQ(stored({{" Size ", "+07\r"}, {"MODE", "Versus"}, {"fog", "Yes"}, {"turn_seconds", "0"}, {"motto", " Hi "}}),
            "fog=true;mode=versus;motto=Hi;size=7;turn_seconds=off;");
}

TEST(Options, TheLaterValueHoldsAndDefaultsAreLeftOut) {
  EXPECT_EQ(stored({{"size", "9"}, {"size", "-2"}}), "size=-2;");
  EXPECT_EQ(stored({{"size", "9"}, {"size", "03"}, {"fog", "off"}, {"motto", ""}}), "");
}

TEST(Options, ARefusalSaysWhatIsAllowed) {
  for (const char* size : {"10", "-3", "", "2.5", "off", "4294967299", "99999999999999999999"}) {
    EXPECT_EQ(stored({{"size", size}}), "the option size cannot be \"" + std::string(size) + "\": it takes -2 to 9");
  }
  EXPECT_THAT(stored({{"turn_seconds", "4"}}), HasSubstr("5 to 60, or off"));
  EXPECT_THAT(stored({{"fog", "2"}}), HasSubstr("true or false"));
  EXPECT_THAT(stored({{"mode", "solo"}}), HasSubstr("one of coop, versus"));
  EXPECT_THAT(stored({{"motto", "a\nb"}}), HasSubstr("\"a?b\": it takes a line"));
  EXPECT_THAT(stored({{"motto", std::string(kOptionBytesMax + 1, 'x')}}), HasSubstr("at most 1024 bytes"));
  EXPECT_THAT(stored({{"szie", "1"}}), HasSubstr("did you mean \"size\"?"));
}

TEST(Options, ValuesFallBackOnDefaults) {
  const std::vector<OptionSpec> specs = sample_specs();
  const std::vector<Option> options{{"fog", "true"}, {"turn_seconds", "off"}};
  const OptionValues values(specs, options);
  EXPECT_TRUE(values.flag("fog"));
  EXPECT_EQ(values.number("turn_seconds"), 0);
  EXPECT_EQ(values.number("size"), 3);
  EXPECT_EQ(values.text("mode"), "coop");
  EXPECT_THROW(values.text("colour"), std::logic_error);
}

}  // namespace
}  // namespace ludo
