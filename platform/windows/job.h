#pragma once

#include "platform/process.h"
#include "platform/windows/win32.h"

namespace ludo {

/// A program in a job object, which holds all the processes that it starts. Windows ends them when the job is closed,
/// so none outlives us, however we end. A thread watches their memory, and ends them all when the program exits.
class Job {
 public:
  /// `streams` are its stdin, stdout and stderr. Throws std::system_error.
  Job(const Launch& launch, std::array<HANDLE, 3> streams);
  Job(const Job&) = delete;
  ~Job() { stop(); }

  /// Set once its processes are gone and status() is known.
  HANDLE ended() const { return handle_of(ended_); }
  ExitStatus status() const { return status_; }
  /// So far, in the system's units.
  std::int64_t processor_time() const;
  void stop();

 private:
  ExitStatus await_exit(std::uint64_t memory_bytes) const;
  std::vector<DWORD> processes() const;

  Descriptor job_ = owning(CreateJobObjectW(nullptr, nullptr));
  Descriptor ended_ = make_event();
  Descriptor program_;
  ExitStatus status_;
  std::thread watcher_;
};

}  // namespace ludo
