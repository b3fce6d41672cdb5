#include "bots/sandbox/sandbox.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/base/strings.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr const char* kScratchBytes = "67108864";
constexpr std::array kSystemPaths{"/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};

void add_words(std::vector<std::string>& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
}

void add_system_files(std::vector<std::string>& words) {
  for (const char* path : kSystemPaths) {
    add_words(words, {"--ro-bind-try", path, path});
  }
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/etc", ignored)) {
    if (entry.path().filename().string().starts_with("java"))
      add_words(words, {"--ro-bind", entry.path().string(), entry.path().string()});
  }
  add_words(words, {"--proc", "/proc", "--dev", "/dev"});
  for (const char* path : {"/dev/shm", "/tmp"}) {
    add_words(words, {"--perms", "1777", "--size", kScratchBytes, "--tmpfs", path});
  }
}

struct TrialRun {
  bool succeeded = false;
  std::string answer;
  std::string complaint;
};

Result<TrialRun> run_briefly(const Launch& launch) {
  TrialRun run;
  const Wakeup never;
  Result<std::unique_ptr<Process>> process =
      Process::start(launch, [&](std::string_view line) { run.complaint = line; });
  LUDO_TRY(process);
  run.answer = (*process)->ask("", std::chrono::seconds(30), 1024, never).line;
  const std::optional<ExitStatus> ending = (*process)->ending(std::chrono::seconds(30), never);
  process->reset();
  run.succeeded = ending && ending->kind == ExitStatus::Kind::exited && ending->number == 0;
  return run;
}

Text cause_of_failure(const std::string& bubblewrap, std::string_view complaint) {
  const auto says = [&](std::string_view text) { return complaint.find(text) != complaint.npos; };
  const Result<TrialRun> version = run_briefly({.words = {bubblewrap, "--version"}, .memory_mb = 64});
  const std::vector<std::string_view> parts = split(version ? std::string_view(version->answer) : "", " .");
  if (parts.size() > 2 && parts[1] == "0" && parse_integer(parts[2]).value_or(8) < 8) {
    return i18n("this is %1, so install version 0.8.0 or later", plain_line(version->answer, 40));
  }
  if (says("setuid")) return i18n("%1 is setuid, so install the ordinary build, which can limit /tmp", bubblewrap);
  if (says("RTM_NEWADDR") || says("uid map: Permission denied")) {
    return i18n(
        "AppArmor denies it user namespaces, as on Ubuntu 24.04, so enable its profile for %1 "
        "(see \"The sandbox\" in docs/bots.md)",
        bubblewrap);
  }
  if (says("Resource temporarily unavailable") || says("Too many open files") || says("Cannot allocate memory")) {
    return i18n("the machine is short of processes, files or memory, so raise the limits that `ulimit -a` shows");
  }
  if (says("namespace") || says("Operation not permitted")) {
    return i18n(
        "namespaces are not allowed here, so run outside a container or let the container make them, and check "
        "the sysctls user.max_user_namespaces and kernel.unprivileged_userns_clone");
  }
  return i18n("check that bubblewrap and util-linux are installed and working");
}

}  // namespace

bool is_system_file(const std::filesystem::path& path) {
  return std::ranges::any_of(kSystemPaths,
                             [&](const std::string& folder) { return path.string().starts_with(folder + "/"); });
}

Result<Launch> in_sandbox(Launch launch, std::span<const std::filesystem::path> own_files, int processes) {
  if (kWindows) return Error("there is no sandbox on Windows: run this on Linux, for example in WSL 2");
  const std::optional<std::filesystem::path> bubblewrap = find_program("bwrap");
  if (!bubblewrap) return Error("the sandbox needs bubblewrap: install it with `sudo apt install bubblewrap`");
  const bool as_root = runs_as_root();

  launch.environment = {fmt::format("PATH={}", kSandboxPath), "HOME=/tmp", "LANG=C.UTF-8"};
  // These libraries would start a thread for each core, and pass the limit on processes on a large machine.
  for (const char* library : {"OPENBLAS", "OMP", "MKL", "NUMEXPR", "RAYON"}) {
    launch.environment.push_back(fmt::format("{}_NUM_THREADS=1", library));
  }
  launch.environment.emplace_back("GOMAXPROCS=1");
  std::vector<std::string> words{bubblewrap->string()};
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
  add_words(words, {"--dir", launch.folder.string()});
  for (const std::filesystem::path& path : own_files) {
    add_words(words, {"--dir", path.parent_path().string(), "--ro-bind", path.string(), path.string()});
  }
  add_words(words, {"--chdir", launch.folder.string(), "--remount-ro", "/dev", "--remount-ro", "/", "--"});
  if (as_root) {
    // The limit on processes does not bind root. It is counted by user namespace, so each program gets its own.
    add_words(words, {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--inh-caps=-all", "--", "unshare",
                      "--user", "--"});
  }
  // Without root, bubblewrap's own first process is in the count.
  add_words(words, {"prlimit", fmt::format("--nproc={}", processes + (as_root ? 0 : 1)), "--"});
  const int answers = launch.host_code.empty() ? 1 : 3;
  add_words(words, {"sh", "-c", fmt::format(R"(echo ready >&{} && exec "$@")", answers), "sandbox"});
  launch.words.insert(launch.words.begin(), words.begin(), words.end());
  return launch;
}

Result<void> check_sandbox() {
  static std::atomic<bool> works = false;
  if (works) return {};
  const Result<Launch> launch = in_sandbox({.words = {"true"}, .folder = "/", .memory_mb = 64}, {}, 8);
  LUDO_TRY(launch);
  const Result<TrialRun> run = run_briefly(*launch);
  LUDO_TRY(run);
  works = run->succeeded;
  if (run->succeeded) return {};
  return Error("bubblewrap cannot make a sandbox (%1): %2", plain_line(run->complaint, 200),
               cause_of_failure(launch->words.front(), run->complaint));
}

}  // namespace ludo
