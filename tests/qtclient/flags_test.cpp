#include <QProcess>

#include "tests/support/support.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

using testing::HasSubstr;
using testing::Pair;

/// The exit code and all that is printed, on a machine with no display.
std::pair<int, std::string> run_client(const QStringList& flags) {
  const ScratchFolder profile;
  QProcessEnvironment environment;
  environment.insert("LANG", "C.UTF-8");
  QProcess client;
  client.setProcessEnvironment(environment);
  client.setProcessChannelMode(QProcess::MergedChannels);
  client.start(to_qt(built_programs() / "ludostep-client"),
               QStringList{"--profile", to_qt(profile.path()), "--bind", "127.0.0.1"} + flags);
  EXPECT_TRUE(client.waitForFinished());
  return {client.exitCode(), client.readAll().toStdString()};
}

TEST(ClientFlags, HelpHasAnExampleAndNeedsNoDisplay) {
  EXPECT_THAT(run_client({"--help"}), Pair(0, testing::AllOf(HasSubstr("Example:"), HasSubstr("--resume <FILE>"))));
}

TEST(ClientFlags, WrongUsageExitsWith2AndNamesTheCause) {
  const ScratchFolder folder;
  const QString not_a_replay = to_qt(folder.write("notes.txt", "hello"));
  EXPECT_THAT(run_client({"--colour"}), Pair(2, HasSubstr("colour")));
  EXPECT_THAT(run_client({"--host", "chess"}), Pair(2, HasSubstr("no game called \"chess\"")));
  EXPECT_THAT(run_client({"--at", "3"}), Pair(2, HasSubstr("--at needs --resume")));
  EXPECT_THAT(run_client({"--join", "127.0.0.1", "--resume", "x"}), Pair(2, HasSubstr("only one of")));
  EXPECT_THAT(run_client({"--resume", not_a_replay}), Pair(2, HasSubstr("notes.txt")));
}

}  // namespace
}  // namespace ludo
