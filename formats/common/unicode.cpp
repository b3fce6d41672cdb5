#include "formats/common/unicode.h"

#include <utf8proc.h>

#include "core/base/strings.h"

namespace ludo {
namespace {

/// Replaces each character beyond ASCII. Bytes that are not UTF-8 stay.
std::string with_wide_replaced(std::string_view text, auto replacement) {
  std::string result;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto* const bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const std::size_t size = std::max<utf8proc_ssize_t>(utf8proc_iterate(bytes, std::ssize(text), &code), 1);
    result += size == 1 ? std::string(1, text[0]) : replacement(code, text.substr(0, size));
    text.remove_prefix(size);
  }
  return result;
}

}  // namespace

std::vector<std::string> folded_words(std::string_view text) {
  const auto space_out = [](utf8proc_int32_t code, void* /*unused*/) -> utf8proc_int32_t {
    const utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO ? code : ' ';
  };
  const std::string sound = plain_line(text);
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map_custom(
      reinterpret_cast<const utf8proc_uint8_t*>(sound.data()), std::ssize(sound), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK),
      space_out, nullptr);
  const std::unique_ptr<void, decltype(&std::free)> owner(mapped, std::free);
  if (size <= 0) return {};
  const std::vector<std::string_view> words = split(std::string_view(reinterpret_cast<const char*>(mapped), size));
  return {words.begin(), words.end()};
}

std::string folded(std::string_view text) {
  return join(folded_words(text), "");
}

std::string with_plain_spaces(std::string_view text) {
  return with_wide_replaced(text, [](utf8proc_int32_t code, std::string_view letter) {
    const bool joins = code == 0x200C || code == 0x200D;  // Some scripts spell names with these.
    if (utf8proc_category(code) == UTF8PROC_CATEGORY_CF && !joins) return std::string();
    return std::string(utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? " " : letter);
  });
}

std::size_t terminal_width(std::string_view line) {
  const auto blank = [](utf8proc_int32_t code, std::string_view /*letter*/) {
    std::string spaces(utf8proc_charwidth(code), ' ');
    return spaces;
  };
  return with_wide_replaced(line, blank).size();
}

std::string ascii_html(std::string_view html) {
  return with_wide_replaced(
      html, [](utf8proc_int32_t code, std::string_view /*letter*/) { return "&#" + std::to_string(code) + ";"; });
}

}  // namespace ludo
