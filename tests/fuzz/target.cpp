#include "tests/fuzz/target.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/strings.h"

namespace ludo::fuzz {

std::size_t Input::choice(std::size_t count) {
  if (rest_.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(rest_.front());
  rest_.remove_prefix(1);
  return byte % count;
}

Bytes Input::part() {
  Bytes taken(rest_.substr(0, rest_.find(kMark)));
  rest_.remove_prefix(std::min(rest_.size(), taken.size() + kMark.size()));
  return taken;
}

Bytes written(std::initializer_list<std::size_t> choices, ByteView part) {
  Bytes bytes;
  for (const std::size_t choice : choices) {
    require(choice <= UINT8_MAX);
    bytes += static_cast<char>(choice);
  }
  return bytes.append(part).append(Input::kMark);
}

void require(bool holds, std::string_view detail, std::source_location place) {
  if (holds) return;
  fmt::print(stderr, "{}:{}: this does not hold. {}\n", place.file_name(), place.line(), plain_line(detail, 1000));
  std::abort();
}

void require_plain(const Text& text, std::source_location place) {
  const std::string words = text.str();
  require(is_plain_line(words), words, place);
}

}  // namespace ludo::fuzz
