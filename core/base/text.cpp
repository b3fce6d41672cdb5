#include "core/base/text.h"

#include <algorithm>
#include <limits>

#include "core/base/strings.h"

namespace ludo {
namespace {

// A packed text is a plain line, or STX, a pattern, US before each argument, and ETX.
constexpr char kOpen = '\x02';
constexpr char kArgument = '\x1f';
constexpr char kClose = '\x03';
constexpr std::size_t kArgumentsMax = 9;
constexpr int kPatternsMax = 32;  // In one text, which bounds how deep they nest.

}  // namespace

std::string Text::str(std::span<const std::string> seat_names, const Translate& translate) const {
  if (seat_ >= 0) {
    return static_cast<std::size_t>(seat_) < seat_names.size() ? seat_names[seat_]
                                                               : i18n("seat %1", seat_).str({}, translate);
  }
  if (pattern_ == nullptr && !literal_is_pattern_) return literal_;

  const char* const english = literal_is_pattern_ ? literal_.c_str() : pattern_;
  const std::string pattern = translate ? translate(english) : english;
  std::string result;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
    if (pattern[i] == '%' && argument < arguments_.size()) {
      // A file's name or a quoted word may hold anything, such as a terminal's escapes.
      const Text& text = arguments_[argument];
      const std::string words = text.str(seat_names, translate);
      result += text.pattern_ != nullptr || text.literal_is_pattern_ ? words : plain_line(words);
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

std::string Text::packed() const {
  if (pattern_ == nullptr && !literal_is_pattern_) return plain_line(str(), std::numeric_limits<int>::max());
  std::string result = kOpen + (literal_is_pattern_ ? literal_ : pattern_);
  for (const Text& argument : arguments_) result += kArgument + argument.packed();
  return result + kClose;
}

std::string Text::pack(std::size_t bytes_max) const {
  const std::string whole = packed();
  return whole.size() <= bytes_max && unpack(whole) ? whole : plain_line(str(), bytes_max);
}

std::optional<Text> Text::take_packed(std::string_view& rest) {
  const auto take = [&](char mark) {
    const bool found = rest.starts_with(mark);
    if (found) rest.remove_prefix(1);
    return found;
  };
  const bool is_pattern = take(kOpen);
  Text text(rest.substr(0, std::min(rest.find(kArgument), rest.find(kClose))));
  rest.remove_prefix(text.literal_.size());
  if (!is_plain_line(text.literal_)) return std::nullopt;
  if (!is_pattern) return text;
  text.literal_is_pattern_ = true;
  while (take(kArgument)) {
    if (text.arguments_.size() == kArgumentsMax) return std::nullopt;
    std::optional<Text> argument = take_packed(rest);
    // An argument that is used twice could double the text at each level.
    const std::string mark = "%" + std::to_string(text.arguments_.size() + 1);
    if (!argument || text.literal_.find(mark) != text.literal_.rfind(mark)) return std::nullopt;
    text.arguments_.push_back(std::move(*argument));
  }
  return take(kClose) ? std::optional(std::move(text)) : std::nullopt;
}

std::optional<Text> Text::unpack(std::string_view packed) {
  if (std::ranges::count(packed, kOpen) > kPatternsMax) return std::nullopt;
  std::optional<Text> text = take_packed(packed);
  return packed.empty() ? text : std::nullopt;
}

}  // namespace ludo
