#include "formats/common/unicode.h"

#include <utf8proc.h>

#include "core/base/strings.h"

namespace ludo {

std::vector<std::string> folded_words(std::string_view text) {
  const auto space_out = [](utf8proc_int32_t code, void* /*unused*/) -> utf8proc_int32_t {
    const utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO ? code : ' ';
  };
  const std::string sound = plain_line(text, text.size());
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

}  // namespace ludo
