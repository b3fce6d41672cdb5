#include "platform/interrupt.h"

#include <atomic>

#include "platform/windows/win32.h"

namespace ludo {
namespace {

constexpr DWORD kTimeToLeaveMs = 4000;  // Windows allows five seconds.

std::atomic<bool> catching = false;
std::atomic<bool> interrupted = false;

BOOL WINAPI on_interrupt(DWORD request) {
  if (!catching.exchange(false)) return FALSE;
  interrupted = true;
  // When the console is closed, the program ends as soon as this returns.
  if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) Sleep(kTimeToLeaveMs);
  return TRUE;
}

}  // namespace

void catch_interrupt() {
  catching = true;
  SetConsoleCtrlHandler(on_interrupt, TRUE);
}

bool take_interrupt() {
  return interrupted.exchange(false);
}

// Our other threads would run on while the files vanish, and blame a program for it.
void remove_on_interrupt(const std::filesystem::path& /*folder*/) {}

}  // namespace ludo
