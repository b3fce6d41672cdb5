#include "platform/encoding.h"

#include <algorithm>
#include <clocale>

#include "core/base/strings.h"
#include "platform/windows/win32.h"

namespace ludo {
namespace {

std::optional<std::wstring> decode_text(std::string_view bytes, UINT code_page, DWORD flags) {
  if (bytes.empty()) return std::wstring();
  std::wstring text(bytes.size(), L'\0');
  const int size = static_cast<int>(bytes.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
  text.resize(MultiByteToWideChar(code_page, flags, bytes.data(), size, text.data(), size));
  return text.empty() ? std::nullopt : std::optional(text);
}

/// Windows knows its encodings by number alone.
std::optional<UINT> code_page_of(const std::string& name) {
  if (name == "utf-8" || name == "utf8") return CP_UTF8;
  if (name == "latin1") return code_page_of("iso-8859-1");
  for (const auto& [prefix, base] : {std::pair{"cp", 0}, {"windows-", 0}, {"ibm", 0}, {"iso-8859-", 28590}}) {
    if (!name.starts_with(prefix)) continue;
    const std::int64_t number = parse_integer(name.substr(std::string_view(prefix).size())).value_or(0);
    if (number > 0 && number < 65536 && IsValidCodePage(base + number) != 0) return base + number;
  }
  return std::nullopt;
}

}  // namespace

std::wstring to_wide(std::string_view utf8) {
  return decode_text(utf8, CP_UTF8, 0).value_or(std::wstring());
}

std::string from_wide(std::wstring_view text) {
  std::string utf8(text.size() * 3, '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), utf8.data(),
                                  static_cast<int>(utf8.size()), nullptr, nullptr));
  return utf8;
}

Result<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  const std::string name = ascii_lower(encoding);
  if (name == "utf-16" || name == "utf-16le") {
    std::wstring text(bytes.size() / 2, L'\0');
    bytes.copy(reinterpret_cast<char*>(text.data()), text.size() * 2);
    return from_wide(text);
  }
  const std::optional<UINT> code_page = code_page_of(name);
  if (!code_page) {
    return Error("there is no encoding \"%1\": give a code page, as in windows-1252", plain_line(encoding, 64));
  }
  std::string text;
  for (std::size_t start = 0, line = 1; start < bytes.size(); ++line) {
    const std::size_t end = std::min(bytes.find('\n', start), bytes.size() - 1) + 1;
    const std::optional<std::wstring> wide =
        decode_text(bytes.substr(start, end - start), *code_page, MB_ERR_INVALID_CHARS);
    if (!wide) return Error("line %1 is not %2", line, encoding);
    text += from_wide(*wide);
    start = end;
  }
  return text;
}

// The programs' manifest makes UTF-8 their code page.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() {}

}  // namespace ludo
