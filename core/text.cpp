#include "core/text.h"

namespace ludo {

std::string Text::str(std::span<const std::string> seat_names, const Translate& translate) const {
  if (seat_ >= 0) {
    return static_cast<std::size_t>(seat_) < seat_names.size() ? seat_names[seat_]
                                                               : say("seat %1", seat_).str({}, translate);
  }
  if (pattern_ == nullptr) return literal_;

  const std::string pattern = translate ? translate(pattern_) : pattern_;
  std::string result;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
    if (pattern[i] == '%' && argument < arguments_.size()) {
      result += arguments_[argument].str(seat_names, translate);
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

}  // namespace ludo
