#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "platform/files.h"
#include "platform/interrupt.h"
#include "platform/system.h"
#include "platform/temporary_folder.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using testing::ExitedWithCode;
using testing::KilledBySignal;

/// Each of these tests changes its process, so it runs in a child.
void hold_a_folder_and_raise(const ScratchFolder& parent, int signal) {
  setenv("TMPDIR", parent.path().c_str(), 1);
  std::signal(signal, SIG_DFL);
  {
    const TemporaryFolder folder = must(TemporaryFolder::create());
    must(write_new_file(folder.path() / "a" / "b", "text"));
    if (signal != 0) raise(signal);
  }
  _exit(0);
}

TEST(TemporaryFolder, IsRemovedAtTheEndOrOnAnInterrupt) {
  const ScratchFolder parent;
  EXPECT_EXIT(hold_a_folder_and_raise(parent, 0), ExitedWithCode(0), "");
  EXPECT_TRUE(is_empty(parent.path()));
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    EXPECT_EXIT(hold_a_folder_and_raise(parent, signal), KilledBySignal(signal), "");
    EXPECT_TRUE(is_empty(parent.path())) << signal;
  }
}

TEST(TemporaryFolder, IsSweptAfterAKillButNotWhileInUse) {
  const ScratchFolder parent;
  EXPECT_EXIT(hold_a_folder_and_raise(parent, SIGKILL), KilledBySignal(SIGKILL), "");
  ASSERT_FALSE(is_empty(parent.path()));
  {
    const std::filesystem::path left = *std::filesystem::directory_iterator(parent.path());
    const Descriptor in_use(open(left.c_str(), O_RDONLY));
    ASSERT_EQ(flock(in_use.number(), LOCK_EX), 0);
    EXPECT_EXIT(hold_a_folder_and_raise(parent, 0), ExitedWithCode(0), "");
    EXPECT_FALSE(is_empty(parent.path()));
  }
  EXPECT_EXIT(hold_a_folder_and_raise(parent, 0), ExitedWithCode(0), "");
  EXPECT_TRUE(is_empty(parent.path()));
}

TEST(Interrupt, TheFirstIsCaughtAndTheSecondEndsTheProgram) {
  const auto interrupt_twice = [] {
    catch_interrupt();
    raise(SIGINT);
    if (take_interrupt() && !take_interrupt()) raise(SIGTERM);
  };
  EXPECT_EXIT(interrupt_twice(), KilledBySignal(SIGTERM), "");
}

TEST(DataFolder, IgnoresRelativePaths) {
  const auto folder_with = [](const char* data, const char* home) {
    const std::string earlier_data = environment("XDG_DATA_HOME");
    const std::string earlier_home = environment("HOME");
    setenv("XDG_DATA_HOME", data, 1);
    setenv("HOME", home, 1);
    std::string folder = data_folder();
    setenv("XDG_DATA_HOME", earlier_data.c_str(), 1);
    setenv("HOME", earlier_home.c_str(), 1);
    return folder;
  };
  EXPECT_EQ(folder_with("/data", "/home/ada"), "/data/ludostep");
  EXPECT_EQ(folder_with("data", "/home/ada"), "/home/ada/.local/share/ludostep");
  EXPECT_EQ(folder_with("", ""), std::filesystem::path(getpwuid(getuid())->pw_dir) / ".local/share/ludostep");
}

TEST(OutputFile, HasOneWriterAndLeavesNothingBeside) {
  const ScratchFolder folder;
  Result<OutputFile> file = OutputFile::create(folder / "a");
  must(file->append("text"));
  EXPECT_THAT(refusal(OutputFile::reopen(folder / "a", 0)), testing::HasSubstr("another program"));
  EXPECT_EQ(must(read_file(folder / "a", 10)), "text");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  must(file->close());
  EXPECT_TRUE(OutputFile::reopen(folder / "a", 0));
}

TEST(OutputFile, ReportsAFailedClose) {
  const ScratchFolder folder;
  const int next = Descriptor(dup(0)).number();
  Result<OutputFile> file = OutputFile::create(folder / "a");
  ASSERT_EQ(close(next), 0);
  EXPECT_THAT(refusal(file->close()), testing::HasSubstr("cannot write"));
}

TEST(Files, AreMadeReadableWithoutFollowingLinks) {
  const ScratchFolder folder;
  must(write_new_file(folder / "key", "", OutputFile::Access::owner_only));
  must(write_new_file(folder / "open/inner/a", "", OutputFile::Access::owner_only));
  create_symlink(folder / "key", folder / "open/link");
  permissions(folder / "open/inner", std::filesystem::perms::owner_all);
  make_readable(folder / "open");
  EXPECT_EQ(status(folder / "open/inner").permissions(), std::filesystem::perms{0755});
  EXPECT_EQ(status(folder / "open/inner/a").permissions(), std::filesystem::perms{0644});
  EXPECT_EQ(status(folder / "key").permissions(), std::filesystem::perms{0600});
}

}  // namespace
}  // namespace ludo
