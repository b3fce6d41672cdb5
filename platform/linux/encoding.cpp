#include "platform/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <clocale>

#include "core/base/strings.h"

namespace ludo {

Result<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return Error("there is no encoding \"%1\": `iconv --list` names them", plain_line(encoding, 64));
  }
  std::string text(bytes.size() * 4, '\0');
  char* from = const_cast<char*>(bytes.data());  // NOLINT(cppcoreguidelines-pro-type-const-cast): it is only read.
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread == 0) return text;
  return Error("line %1 is not %2", std::ranges::count(text, '\n') + 1, encoding);
}

Utf8Locale::Utf8Locale() {
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  before_ = uselocale(utf8);
}

Utf8Locale::~Utf8Locale() {
  uselocale(static_cast<locale_t>(before_));
}

}  // namespace ludo
