#include "platform/system.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>

#include <array>
#include <fstream>
#include <thread>

#include "core/base/strings.h"
#include "platform/parallel.h"
#include "platform/windows/win32.h"

namespace ludo {
namespace {

constexpr std::size_t kWindowsTextMax = 32768;  // Of a path or a variable.

bool has_stream(DWORD which) {
  return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

bool Descriptor::close() {
  return number_ < 0 || CloseHandle(LongToHandle(std::exchange(number_, -1))) != 0;
}

void prepare_process() {
  // A program with windows has no console. It borrows one only for a short job, since closing that would end it.
  const std::wstring_view line = GetCommandLineW();
  const bool prints =
      line.ends_with(L" -h") || line.find(L" --help") != line.npos || line.find(L" --export") != line.npos;
  if (prints && !has_stream(STD_OUTPUT_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
    for (std::FILE* const stream : {stdout, stderr}) std::freopen("CONOUT$", "w", stream);
  }
  for (std::FILE* const stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  std::setvbuf(stderr, nullptr, _IONBF, 0);  // Windows buffers it when it goes to a file.
  static const UINT console_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(console_code_page); });
  SetErrorMode(SEM_FAILCRITICALERRORS);  // Programs inherit it, so one that lacks a library fails without a dialog.
}

void report_failure(const std::string& line) {
  if (has_stream(STD_ERROR_HANDLE)) return fmt::print(stderr, "{}\n", line);
  MessageBoxW(nullptr, to_wide(line).c_str(), L"Ludostep", MB_ICONERROR);
}

int usable_cores() {
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

std::string environment(const char* variable) {
  std::wstring value(kWindowsTextMax, L'\0');
  value.resize(GetEnvironmentVariableW(to_wide(variable).c_str(), value.data(), value.size()));
  return from_wide(value);
}

std::vector<std::string> public_environment() {
  std::vector<std::string> variables;
  wchar_t* const block = GetEnvironmentStringsW();
  for (std::wstring_view variable = block; !variable.empty(); variable = variable.data() + variable.size() + 1) {
    std::string text = from_wide(variable);
    if (!ascii_lower(text).starts_with("ludostep_")) variables.push_back(std::move(text));
  }
  FreeEnvironmentStringsW(block);
  // Python would read and write its pipes in the old code page.
  if (environment("PYTHONUTF8").empty()) variables.emplace_back("PYTHONUTF8=1");
  return variables;
}

bool runs_as_root() {
  return false;
}

std::string user_name() {
  return environment("USERNAME");
}

int process_id() {
  return static_cast<int>(GetCurrentProcessId());
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(LongToHandle(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

std::optional<std::string> read_unseen_line(const std::string& prompt) {
  HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode = 0;
  GetConsoleMode(console, &mode);
  fmt::print(stderr, "{}", prompt);
  SetConsoleMode(console, ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT);
  std::array<wchar_t, 4096> typed{};
  DWORD size = 0;
  ReadConsoleW(console, typed.data(), typed.size(), &size, nullptr);
  SetConsoleMode(console, mode);
  fmt::print(stderr, "\n");
  const std::wstring_view line(typed.data(), size);
  return line.empty() ? std::nullopt : std::optional(from_wide(line.substr(0, line.find_first_of(L"\r\n"))));
}

std::string system_reason() {
  return std::system_category().message(static_cast<int>(GetLastError()));
}

// A crash's status stands in for a signal.
std::string signal_name(int number) {
  return fmt::format("0x{:08X}", static_cast<DWORD>(number));
}

std::filesystem::path data_folder() {
  return std::filesystem::path(environment("APPDATA")) / "ludostep";
}

std::filesystem::path program_folder() {
  std::wstring file(kWindowsTextMax, L'\0');
  file.resize(GetModuleFileNameW(nullptr, file.data(), file.size()));
  return std::filesystem::path(file).parent_path();
}

bool is_readable(const std::filesystem::path& path, bool /*by_nobody*/) {
  return static_cast<bool>(owning(
      CreateFileW(path.c_str(), GENERIC_READ, kShareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr)));
}

// A batch file is not one, since cmd.exe would read its arguments as commands.
bool is_executable(const std::filesystem::path& file) {
  // This also sees the aliases by which the Microsoft Store installs Python, which cannot be opened.
  const DWORD attributes = GetFileAttributesW(file.c_str());
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 && same_word(file.extension().string(), ".exe");
}

std::optional<std::filesystem::path> find_program(const std::string& name, const std::string& folders) {
  for (const std::string_view folder : split(folders, kPathListSeparator)) {
    for (const char* const ending : {"", ".exe"}) {
      const std::filesystem::path path = std::filesystem::path(folder) / (name + ending);
      if (is_executable(path)) return std::filesystem::absolute(path);
    }
  }
  return std::nullopt;
}

}  // namespace ludo
