#include "core/log/player_spec.h"

#include "core/serialize/byte_archive.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

TEST(PlayerSpec, TellsEachKindAndWhatFollowsTheFirstColon) {
  EXPECT_TRUE(PlayerSpec().is_human());
  EXPECT_EQ(PlayerSpec("human"), PlayerSpec());
  EXPECT_TRUE(PlayerSpec("bot:best").is_bot());
  EXPECT_EQ(PlayerSpec::bot("best"), PlayerSpec("bot:best"));
  EXPECT_EQ(PlayerSpec("cmd:run --at C:/x").kind(), PlayerSpec::Kind::command);
  EXPECT_EQ(PlayerSpec("cmd:run --at C:/x").argument(), "run --at C:/x");
  EXPECT_EQ(PlayerSpec("jar:bot:1.jar").kind(), PlayerSpec::Kind::jar);
  EXPECT_EQ(PlayerSpec("cmd:").argument(), "");
  for (const char* text : {"cmd:a", "jar:a"}) EXPECT_TRUE(PlayerSpec(text).is_program());
  for (const char* text : {"human", "bot:a"}) EXPECT_FALSE(PlayerSpec(text).is_program());
}

TEST(PlayerSpec, KeepsTextThatItDoesNotKnowAndNeverRunsIt) {
  for (const char* text : {"", "bot", "humans", "human:a", " cmd:a", "python3 bot.py", ":"}) {
    const PlayerSpec player(text);
    EXPECT_EQ(player.kind(), PlayerSpec::Kind::unknown) << text;
    EXPECT_FALSE(player.is_program() || player.is_bot() || player.is_human()) << text;
    EXPECT_EQ(player.text(), text);
  }
}

TEST(PlayerSpec, IsStoredAsItsText) {
  for (const std::string text : {"human", "bot:best", "cmd:./é 1", "jar:a.jar", "other", ""}) {
    EXPECT_EQ(encode(PlayerSpec(text)), encode(text));
    EXPECT_EQ(must(decode<PlayerSpec>(encode(text))), PlayerSpec(text));
  }
  EXPECT_FALSE(decode<PlayerSpec>(encode(std::string("bot:best")).substr(0, 4)));
}

}  // namespace
}  // namespace ludo
