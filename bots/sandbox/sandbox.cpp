#include "bots/sandbox/sandbox.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <set>

#include "bots/sandbox/scratch_copy.h"
#include "bots/sandbox/tool_run.h"
#include "core/base/strings.h"
#include "platform/system.h"

namespace ludo {
namespace {

constexpr std::uint64_t kScratchBytes = std::uint64_t{128} << 20;
constexpr std::uint64_t kSharedMemoryBytes = std::uint64_t{64} << 20;
constexpr std::uint64_t kCopyBytesMax = std::uint64_t{8} << 20;
constexpr const char* kOriginals = "/run/originals";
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
}

/// The folders that bubblewrap makes by itself would be closed to the user nobody.
void add_open_folders(std::vector<std::string>& words, const Launch& launch, std::span<const OwnPiece> pieces) {
  std::set<std::filesystem::path> folders;
  const auto add = [&](std::filesystem::path folder) {
    for (; folder.has_relative_path(); folder = folder.parent_path()) folders.insert(folder);
  };
  for (const std::filesystem::path& folder : {launch.folder, {"/tmp"}, {"/etc"}}) add(folder);
  for (const OwnPiece& piece : pieces) {
    add(piece.path.parent_path());
    if (piece.kind == OwnPiece::Kind::copied) add(kOriginals + piece.path.parent_path().string());
  }
  for (const std::filesystem::path& folder : folders) {
    if (!lies_within(folder, "/proc")) add_words(words, {"--dir", folder.string(), "--chmod", "0777", folder.string()});
  }
}

void add_piece(std::vector<std::string>& words, const OwnPiece& piece) {
  const std::string path = piece.path.string();
  std::error_code ignored;
  // To mount a link would be to show what it leads to.
  if (piece.kind == OwnPiece::Kind::link) {
    return add_words(words, {"--symlink", std::filesystem::read_symlink(path, ignored).string(), path});
  }
  add_words(words, {"--ro-bind-try", path, piece.kind == OwnPiece::Kind::copied ? kOriginals + path : path});
}

Result<std::vector<std::string>> bubblewrap_words(const Launch& launch, const OwnFiles& own) {
  const std::optional<std::filesystem::path> bubblewrap = find_program("bwrap");
  if (!bubblewrap) return Error("the sandbox needs bubblewrap: install it with `sudo apt install bubblewrap`");
  std::vector<std::string> words{bubblewrap->string()};
  add_words(words, {"--die-with-parent", "--new-session", "--unshare-ipc", "--unshare-pid", "--unshare-net",
                    "--unshare-uts", "--unshare-cgroup-try", "--cap-drop", "ALL"});
  if (runs_as_root()) {
    add_words(words, {"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  } else {
    add_words(words, {"--unshare-user", "--disable-userns"});
  }
  add_words(words, {"--perms", "0777", "--size", std::to_string(kScratchBytes), "--tmpfs", "/"});
  add_words(words, {"--proc", "/proc", "--dev", "/dev"});
  add_words(words, {"--perms", "1777", "--size", std::to_string(kSharedMemoryBytes), "--tmpfs", "/dev/shm"});
  // The copy lives in memory, and counts against the program's limit.
  const std::uint64_t copy_bytes = std::min(kCopyBytesMax, (static_cast<std::uint64_t>(launch.memory_mb) << 20) / 16);
  const std::vector<OwnPiece> pieces = plan_pieces(own, launch.folder, copy_bytes, runs_as_root());
  add_open_folders(words, launch, pieces);
  add_system_files(words);
  for (const OwnPiece& piece : pieces) add_piece(words, piece);
  add_words(words, {"--chdir", launch.folder.string(), "--remount-ro", "/dev", "--"});
  if (runs_as_root()) {
    // The limit on processes does not bind root. It is counted by user namespace, so each program gets its own.
    add_words(words, {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--inh-caps=-all", "--", "unshare",
                      "--user", "--"});
  }
  if (std::ranges::count(pieces, OwnPiece::Kind::copied, &OwnPiece::kind) > 0) {
    add_words(words, {"sh", "-c", fmt::format(R"(cp -RP {}/. / && exec "$@")", kOriginals), "sandbox"});
  }
  return words;
}

Text cause_of_failure(const std::string& bubblewrap, std::string_view complaint) {
  const auto says = [&](std::string_view text) { return complaint.find(text) != complaint.npos; };
  const Result<ToolRun> version = run_tool({.words = {bubblewrap, "--version"}, .memory_mb = 64});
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

bool sandbox_is_a_user() {
  return environment("LUDOSTEP_SANDBOX") == "user";
}

std::string sandbox_path() {
  return sandbox_is_a_user() ? environment("PATH") : "/usr/local/bin:/usr/bin:/bin";
}

bool sandbox_uses_nobody() {
  return runs_as_root() && !sandbox_is_a_user();
}

Result<Launch> in_sandbox(Launch launch, const OwnFiles& own, int processes) {
  if (kWindows) return Error("there is no sandbox on Windows: run this on Linux, for example in WSL 2");
  if (sandbox_is_a_user() && !runs_as_root()) return Error("LUDOSTEP_SANDBOX=user is for root alone");
  Result<std::vector<std::string>> words =
      sandbox_is_a_user() ? std::vector<std::string>() : bubblewrap_words(launch, own);
  LUDO_TRY(words);
  // Without root, bubblewrap's own first process is in the count.
  add_words(*words, {"prlimit", fmt::format("--nproc={}", processes + (runs_as_root() ? 0 : 1))});
  if (sandbox_is_a_user()) words->push_back(fmt::format("--fsize={}", kScratchBytes));
  const int answers = launch.host_code.empty() ? 1 : 3;
  add_words(*words, {"--", "sh", "-c", fmt::format(R"(echo ready >&{} && exec "$@")", answers), "sandbox"});
  launch.words.insert(launch.words.begin(), words->begin(), words->end());

  launch.environment = {"PATH=" + sandbox_path(), "HOME=/tmp", "LANG=C.UTF-8"};
  // These libraries would start a thread for each core, and pass the limit on processes on a large machine.
  for (const char* library : {"OPENBLAS", "OMP", "MKL", "NUMEXPR", "RAYON"}) {
    launch.environment.push_back(fmt::format("{}_NUM_THREADS=1", library));
  }
  launch.environment.emplace_back("GOMAXPROCS=1");
  return launch;
}

Result<void> check_sandbox() {
  static std::atomic<bool> works = false;
  if (works) return {};
  Result<Launch> launch = in_sandbox({.words = {"true"}, .folder = "/", .memory_mb = 64}, {}, 8);
  LUDO_TRY(launch);
  const auto scratch = sandbox_is_a_user() ? ScratchCopy::for_spare_user(*launch, {}) : std::unique_ptr<ScratchCopy>();
  LUDO_TRY(scratch);
  const Result<ToolRun> run = run_tool(*launch);
  LUDO_TRY(run);
  works = run->succeeded;
  if (run->succeeded) return {};
  if (sandbox_is_a_user())
    return Error("programs cannot run as another user here: %1", plain_line(run->complaint, 200));
  return Error("bubblewrap cannot make a sandbox (%1): %2", plain_line(run->complaint, 200),
               cause_of_failure(launch->words.front(), run->complaint));
}

}  // namespace ludo
