#include "core/rules/registry.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

TEST(Debug, InEveryGameItGivesTheVeryLinesThatWereSent) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    const ScratchFolder folder;
    // Its input ends after a few lines, and so it fails.
    folder.write("bot.sh", "sed -u 3q | tee heard | python3 -S '" + example("bots/starter.py") + "'");
    Words play{"ludostep", "play", game->name, "--seed", "1", "--record", "a.replay", "--start-ms", "60000"};
    for (int seat = 0; seat < std::max(game->seats_min, 2); ++seat) {
      play = play + Words{"--seat", seat == 1 ? "cmd:sh bot.sh" : "bot:random"};
    }
    const Ran played = run(folder, play);
    const nlohmann::json step =
        run(folder, {"ludostep", "debug", "a.replay", "--json", "--save-input", "input"}).json();
    EXPECT_THAT(played.err,
                HasSubstr("ludostep debug a.replay 'cmd:sh bot.sh' --seat 1 --step " + step["step"].dump()));
    EXPECT_THAT(step.value("fault", ""), HasSubstr("crashed"));
    EXPECT_EQ(text_of(folder / "input"), text_of(folder / "heard") + step["sent"].get<std::string>());
  }
}

}  // namespace
}  // namespace ludo
