#pragma once

// Windows' own headers, and the conversions that its calls need.

#include <winsock2.h>
// The order matters: windows.h would otherwise bring in the first version of Winsock.
#include <windows.h>

#include <string>
#include <system_error>

#include "platform/descriptor.h"

namespace ludo {

/// An open file then keeps nobody from reading, writing, renaming or removing it, as on Linux.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline HANDLE handle_of(const Descriptor& descriptor) {
  return LongToHandle(descriptor.number());
}

/// Some calls fail with null, and others with -1.
inline Descriptor owning(HANDLE handle) {
  return Descriptor(handle == nullptr ? -1 : HandleToLong(handle));
}

/// It stays set until it is reset.
inline Descriptor make_event(bool set = false) {
  return owning(CreateEventW(nullptr, TRUE, set ? TRUE : FALSE, nullptr));
}

inline bool is_set(HANDLE event) {
  return WaitForSingleObject(event, 0) == WAIT_OBJECT_0;
}

/// Throws the last call's error.
inline void require(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

std::wstring to_wide(std::string_view utf8);
std::string from_wide(std::wstring_view text);

}  // namespace ludo
