// MinGW's libstdc++ 12.2 gives a path's text as UTF-8, but makes a path from text byte by byte (GCC bug 95048). The
// linker sends the one function that does so here: see platform/CMakeLists.txt.

#include <algorithm>
#include <locale>

#include "platform/windows/win32.h"

extern "C" std::codecvt_base::result ludostep_text_to_path(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end, const char*& from_next,
    wchar_t* to, const wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result ludostep_text_to_path(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                                const char* from_end, const char*& from_next, wchar_t* to,
                                                const wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring wide = ludo::to_wide({from, from_end});
  if (std::ssize(wide) > to_end - to)
    return std::codecvt_base::error;  // Never: the library leaves a unit for each byte.
  from_next = from_end;
  to_next = std::ranges::copy(wide, to).out;
  return std::codecvt_base::ok;
}
