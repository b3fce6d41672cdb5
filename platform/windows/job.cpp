#include "platform/windows/job.h"

// It needs the header above.
#include <psapi.h>

#include <algorithm>

#include "platform/system.h"

namespace ludo {
namespace {

constexpr DWORD kMemoryCheckMs = 50;
constexpr DWORD kJobProcessesMax = 1024;
constexpr int kEndingChecksMax = 5000;
constexpr DWORD_PTR kJobListAttribute = 0x2000D;  // PROC_THREAD_ATTRIBUTE_JOB_LIST, which MinGW does not name.

/// A program gets one line, which it splits again. In it, backslashes are special only before a quote.
std::wstring command_line(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\"*?") == word.npos) {
      line += word;
      continue;
    }
    line += '"';
    std::size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return to_wide(line);
}

/// What it has written to is both resident and private. Reserved memory is not the first, and code is not the second.
std::uint64_t memory_in_use(DWORD process_id) {
  const Descriptor process = owning(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, process_id));
  PROCESS_MEMORY_COUNTERS counters{};
  if (process) K32GetProcessMemoryInfo(handle_of(process), &counters, sizeof counters);
  return std::min(counters.WorkingSetSize, counters.PagefileUsage);
}

std::wstring environment_block(const Launch& launch) {
  std::wstring variables;
  for (const std::string& variable : launch.environment) variables += to_wide(variable) + L'\0';
  return variables + L'\0';
}

/// Nothing if Windows could not start it, and then GetLastError() says why.
Descriptor create_process(const std::filesystem::path& program, const Launch& launch, HANDLE job,
                          std::array<HANDLE, 3> streams) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<std::byte> attributes(size);
  STARTUPINFOEXW start{{.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
                       reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  require(InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size) != 0);
  // Without this list, it would inherit the pipes of the programs that other threads are starting.
  const std::size_t distinct = streams[1] == streams[2] ? 2 : 3;
  require(UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    static_cast<void*>(streams.data()), distinct * sizeof(HANDLE), nullptr,
                                    nullptr) != 0);
  require(UpdateProcThreadAttribute(start.lpAttributeList, 0, kJobListAttribute, static_cast<void*>(&job), sizeof job,
                                    nullptr, nullptr) != 0);

  std::wstring line = command_line(launch.words);
  std::wstring variables = environment_block(launch);
  // With a hidden console of its own, it does not get our Ctrl+C.
  constexpr DWORD kFlags = CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION made{};
  CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, kFlags, variables.data(),
                 launch.folder.empty() ? nullptr : launch.folder.c_str(), &start.StartupInfo, &made);
  const DWORD error = GetLastError();
  owning(made.hThread).close();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  SetLastError(error);
  return owning(made.hProcess);
}

}  // namespace

Job::Job(const Launch& launch, std::array<HANDLE, 3> streams) {
  require(job_ && ended_);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
      {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION}};
  require(SetInformationJobObject(handle_of(job_), JobObjectExtendedLimitInformation, &limits, sizeof limits) != 0);

  const std::filesystem::path first = launch.words.front();
  const std::optional<std::filesystem::path> program =
      first.has_parent_path() ? find_program((launch.folder / first).string(), ".") : find_program(first.string());
  if (program) program_ = create_process(*program, launch, handle_of(job_), streams);
  if (!program_) {
    constexpr std::array<DWORD, 3> kForeign{ERROR_BAD_EXE_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH, ERROR_BAD_FORMAT};
    require(!program || std::ranges::count(kForeign, GetLastError()) > 0);
    status_ = {ExitStatus::Kind::not_started, program ? ENOEXEC : ENOENT};
    SetEvent(ended());
    return;
  }
  watcher_ = std::thread([this, memory_bytes = static_cast<std::uint64_t>(launch.memory_mb) << 20] {
    status_ = await_exit(memory_bytes);
    TerminateJobObject(handle_of(job_), 1);
    for (int checks = 0; checks < kEndingChecksMax && !processes().empty(); ++checks) Sleep(1);
    SetEvent(ended());
  });
}

std::int64_t Job::processor_time() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
  QueryInformationJobObject(handle_of(job_), JobObjectBasicAccountingInformation, &used, sizeof used, nullptr);
  return used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart;
}

void Job::stop() {
  TerminateJobObject(handle_of(job_), 1);
  if (watcher_.joinable()) watcher_.join();
}

ExitStatus Job::await_exit(std::uint64_t memory_bytes) const {
  while (WaitForSingleObject(handle_of(program_), kMemoryCheckMs) == WAIT_TIMEOUT) {
    std::uint64_t used = 0;
    for (const DWORD process : processes()) used += memory_in_use(process);
    if (used > memory_bytes) return {ExitStatus::Kind::over_memory_limit};
  }
  DWORD code = 0;
  GetExitCodeProcess(handle_of(program_), &code);
  if (code == STATUS_DLL_NOT_FOUND) return {ExitStatus::Kind::not_started, ENOENT};
  const bool crashed = code >> 28 == 0xC;
  return {crashed ? ExitStatus::Kind::signalled : ExitStatus::Kind::exited, static_cast<int>(code)};
}

std::vector<DWORD> Job::processes() const {
  struct {
    DWORD assigned = 0;
    DWORD listed = 0;
    std::array<ULONG_PTR, kJobProcessesMax> ids{};
  } list;  // A JOBOBJECT_BASIC_PROCESS_ID_LIST with room.
  QueryInformationJobObject(handle_of(job_), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  return {list.ids.begin(), list.ids.begin() + list.listed};
}

Result<void> run_in_terminal(Launch launch) {
  std::wstring line = command_line(launch.words);
  std::wstring variables = environment_block(launch);
  STARTUPINFOW start{.cb = sizeof start};
  PROCESS_INFORMATION made{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT, variables.data(),
                     launch.folder.c_str(), &start, &made) == 0) {
    return Error("cannot run %1: %2", launch.words.front(), system_reason());
  }
  owning(made.hThread).close();
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(handle_of(owning(made.hProcess)), INFINITE);
  SetConsoleCtrlHandler(nullptr, FALSE);
  return {};
}

}  // namespace ludo
