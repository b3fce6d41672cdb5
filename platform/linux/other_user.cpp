#include "platform/linux/other_user.h"

#include <grp.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>

namespace ludo {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t kArchitecture = 0;
#endif

constexpr std::uint32_t kFirstX32Call = 0x40000000;
// io_uring could open sockets. The others make what outlives a process, and is no file to be swept away.
constexpr std::array<std::uint32_t, 8> kRefusedCalls{SYS_io_uring_setup, SYS_shmget,  SYS_semget,      SYS_msgget,
                                                     SYS_mq_open,        SYS_add_key, SYS_request_key, SYS_keyctl};

bool filter_system_calls() {
  std::array<sock_filter, 32> code{};
  std::uint16_t size = 0;
  const auto load = [&](std::uint32_t offset) { code[size++] = {BPF_LD | BPF_W | BPF_ABS, 0, 0, offset}; };
  const auto answer = [&](std::uint32_t action) { code[size++] = {BPF_RET | BPF_K, 0, 0, action}; };
  const auto answer_if = [&](std::uint16_t test, std::uint32_t value, bool holds, std::uint32_t action) {
    code[size++] = {static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), static_cast<std::uint8_t>(!holds),
                    static_cast<std::uint8_t>(holds), value};
    answer(action);
  };
  // Another instruction set numbers its calls differently.
  load(offsetof(seccomp_data, arch));
  answer_if(BPF_JEQ, kArchitecture, false, SECCOMP_RET_KILL_PROCESS);
  load(offsetof(seccomp_data, nr));
  answer_if(BPF_JGE, kFirstX32Call, true, SECCOMP_RET_ERRNO | ENOSYS);
  for (const std::uint32_t call : kRefusedCalls) answer_if(BPF_JEQ, call, true, SECCOMP_RET_ERRNO | ENOSYS);
  answer_if(BPF_JEQ, SYS_socket, false, SECCOMP_RET_ALLOW);
  load(offsetof(seccomp_data, args));
  answer_if(BPF_JEQ, AF_UNIX, true, SECCOMP_RET_ALLOW);
  answer(SECCOMP_RET_ERRNO | EAFNOSUPPORT);
  const sock_fprog program{size, code.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace

bool become_user(int user) {
  const auto id = static_cast<uid_t>(user);
  return setgroups(0, nullptr) == 0 && setresgid(id, id, id) == 0 && setresuid(id, id, id) == 0 &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && filter_system_calls();
}

}  // namespace ludo
