#include "platform/windows/pipe.h"

#include <fmt/format.h>

#include <atomic>

namespace ludo {

Pipe::Pipe(Use use) : use_(use) {
  static std::atomic<unsigned> made = 0;
  name_ = fmt::format(R"(\\.\pipe\ludostep-{}-{}-{})", GetCurrentProcessId(), GetTickCount64(), ++made);
  const DWORD access = use == Use::read ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND;
  pipe_ = owning(CreateNamedPipeA(name_.c_str(), access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                  PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes, kPipeBytes, 0, nullptr));
  require(event_ && pipe_);
  transfer_.hEvent = ready();
  note_start(ConnectNamedPipe(handle_of(pipe_), &transfer_));
}

Descriptor Pipe::open_other_end() const {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const DWORD access = use_ == Use::read ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  Descriptor end = owning(CreateFileA(name_.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  require(static_cast<bool>(end));
  return end;
}

void Pipe::note_start(BOOL succeeded) {
  pending_ = succeeded != 0 || GetLastError() == ERROR_IO_PENDING;
  broken_ = !pending_;
  if (broken_) SetEvent(ready());
}

bool Pipe::read(std::string& text) {
  // All that was written so far is in our buffer and the pipe's. The first round may only see the connection.
  for (int round = 0; round < 3 && !broken_; ++round) {
    DWORD size = 0;
    if (GetOverlappedResult(handle_of(pipe_), &transfer_, &size, FALSE) == 0) {
      if (GetLastError() == ERROR_IO_INCOMPLETE) return true;
      note_start(FALSE);
    } else {
      if (std::exchange(connected_, true)) text.append(buffer_, 0, size);
      note_start(ReadFile(handle_of(pipe_), buffer_.data(), kPipeBytes, nullptr, &transfer_));
    }
  }
  return !broken_;
}

std::size_t Pipe::write(std::string_view text) {
  const std::size_t size = text.copy(buffer_.data(), kPipeBytes);
  note_start(WriteFile(handle_of(pipe_), buffer_.data(), size, nullptr, &transfer_));
  return size;
}

void Pipe::close() {
  if (std::exchange(pending_, false)) {
    DWORD size = 0;
    CancelIoEx(handle_of(pipe_), &transfer_);
    GetOverlappedResult(handle_of(pipe_), &transfer_, &size, TRUE);
  }
  pipe_.close();
}

}  // namespace ludo
