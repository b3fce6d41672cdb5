#include "bots/sandbox/sandbox.h"

#include <fmt/format.h>
#include <unistd.h>

#include "core/base/strings.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr const char* kScratchBytes = "67108864";

void add_words(std::vector<std::string>& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
}

void add_system_files(std::vector<std::string>& words) {
  for (const char* path : {"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
    add_words(words, {"--ro-bind-try", path, path});
  }
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/etc", ignored)) {
    if (entry.path().filename().native().starts_with("java"))
      add_words(words, {"--ro-bind", entry.path(), entry.path()});
  }
  add_words(words, {"--proc", "/proc", "--dev", "/dev"});
  for (const char* path : {"/dev/shm", "/tmp"}) {
    add_words(words, {"--perms", "1777", "--size", kScratchBytes, "--tmpfs", path});
  }
}

Result<void> try_sandbox() {
  const Result<Launch> launch = in_sandbox({.words = {"true"}, .folder = "/", .memory_mb = 64}, {}, 8);
  LUDO_TRY(launch);
  std::string complaint;
  {
    const auto process = Process::start(*launch, [&](std::string_view line) { complaint = line; });
    LUDO_TRY(process);
    const std::optional<SupervisorReport> ending = (*process)->ending(deadline_in(std::chrono::seconds(30)));
    if (ending && ending->kind == SupervisorReport::Kind::exited && ending->number == 0) return {};
  }
  return Error("bubblewrap cannot make a sandbox on this machine, which must allow user namespaces (%1)",
               plain_line(complaint, 200));
}

}  // namespace

Result<Launch> in_sandbox(Launch launch, std::span<const std::filesystem::path> own_files, int processes) {
  const std::optional<std::filesystem::path> bubblewrap = find_program("bwrap");
  if (!bubblewrap) return Error("the sandbox needs bubblewrap: install it with `sudo apt install bubblewrap`");
  const bool as_root = getuid() == 0;

  // Emptied before bubblewrap starts, because its own environment can be read from inside.
  std::vector<std::string> words{"/usr/bin/env", "-i",           fmt::format("PATH={}", kSandboxPath),
                                 "HOME=/tmp",    "LANG=C.UTF-8", *bubblewrap};
  add_words(words, {"--die-with-parent", "--new-session", "--unshare-ipc", "--unshare-pid", "--unshare-net",
                    "--unshare-uts", "--unshare-cgroup-try", "--cap-drop", "ALL"});
  if (as_root) {
    add_words(words, {"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  } else {
    add_words(words, {"--unshare-user", "--disable-userns"});
  }
  // The folders that bubblewrap makes on the way to a mount are for their owner only; those of --dir are for all.
  add_words(words, {"--dir", "/etc"});
  add_system_files(words);
  add_words(words, {"--dir", launch.folder});
  for (const std::filesystem::path& path : own_files) {
    add_words(words, {"--dir", path.parent_path(), "--ro-bind", path, path});
  }
  add_words(words, {"--chdir", launch.folder, "--remount-ro", "/dev", "--remount-ro", "/", "--"});
  if (as_root) {
    // The limit on processes does not bind root. It is counted by user namespace, so each program gets its own.
    add_words(words, {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--inh-caps=-all", "--", "unshare",
                      "--user", "--"});
  }
  // Without root, bubblewrap's own first process is in the count.
  add_words(words, {"prlimit", fmt::format("--nproc={}", processes + (as_root ? 0 : 1)), "--"});
  launch.words.insert(launch.words.begin(), words.begin(), words.end());
  return launch;
}

Result<void> check_sandbox() {
  static const Result<void> result = try_sandbox();
  return result;
}

}  // namespace ludo
