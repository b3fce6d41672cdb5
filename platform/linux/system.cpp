#include "platform/system.h"

#include <pwd.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "core/base/strings.h"
#include "platform/descriptor.h"
#include "platform/parallel.h"

namespace ludo {

bool Descriptor::close() {
  return number_ < 0 || ::close(std::exchange(number_, -1)) == 0 || errno == EINTR;
}

void prepare_process() {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

void report_failure(const std::string& line) {
  std::fprintf(stderr, "%s\n", line.c_str());
}

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::string environment(const char* variable) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

std::vector<std::string> public_environment() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("LUDOSTEP_")) variables.emplace_back(*variable);
  }
  return variables;
}

bool runs_as_root() {
  return getuid() == 0;
}

std::string user_name() {
  return environment("USER");
}

int process_id() {
  return getpid();
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

std::optional<std::string> read_unseen_line(const std::string& prompt) {
  const char* const typed = getpass(prompt.c_str());
  return typed != nullptr ? std::optional<std::string>(typed) : std::nullopt;
}

std::string system_reason() {
  return std::generic_category().message(errno);
}

std::string signal_name(int number) {
  return strsignal(number);
}

// A relative path is ignored, as it would give the user another key in each working folder.
std::filesystem::path data_folder() {
  if (const std::filesystem::path chosen = environment("XDG_DATA_HOME"); chosen.is_absolute())
    return chosen / "ludostep";
  std::filesystem::path home = environment("HOME");
  if (!home.is_absolute()) {
    passwd entry{};
    passwd* user = nullptr;
    std::array<char, 16384> strings{};
    getpwuid_r(getuid(), &entry, strings.data(), strings.size(), &user);
    home = user != nullptr ? user->pw_dir : "/";
  }
  return home / ".local" / "share" / "ludostep";
}

std::filesystem::path program_folder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

bool is_readable(const std::filesystem::path& path, bool by_nobody) {
  constexpr unsigned kNobody = 65534;
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return false;
  const int wanted = S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK;
  if (!by_nobody) return access(path.c_str(), wanted) == 0;
  const int shift = status.st_uid == kNobody ? 6 : status.st_gid == kNobody ? 3 : 0;
  return (static_cast<int>(status.st_mode >> shift) & wanted) == wanted;
}

bool is_executable(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

std::optional<std::filesystem::path> find_program(const std::string& name, const std::string& folders) {
  const std::string searched = folders.empty() ? "/bin:/usr/bin" : folders;
  for (const std::string_view folder : split(searched, ":")) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    if (is_executable(path)) return std::filesystem::absolute(path);
  }
  return std::nullopt;
}

}  // namespace ludo
