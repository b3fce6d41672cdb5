#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/seat.h"

namespace ludo {

/// Stands for a seat's name, which the rules do not know.
struct SeatName {
  Seat seat;
};

/// Words for people. The English pattern and its arguments stay apart until they are shown, so that a screen can
/// translate the pattern and users' own text is never taken for one.
class Text {
 public:
  using Translate = std::function<std::string(const char* pattern)>;

  Text() = default;
  // Implicit, so that i18n() takes names, numbers and seats as they are. None of these is translated.
  Text(std::string literal) : literal_(std::move(literal)) {}
  Text(std::string_view literal) : literal_(literal) {}
  Text(const char* literal) : literal_(literal) {}
  template <std::integral Integer>
  Text(Integer number) : literal_(std::to_string(number)) {}
  Text(SeatName name) : seat_(name.seat) {}
  Text(const char* pattern, std::vector<Text> arguments) : pattern_(pattern), arguments_(std::move(arguments)) {}

  bool empty() const { return pattern_ == nullptr && seat_ < 0 && literal_.empty(); }

  /// A seat beyond `seat_names` is called "seat N".
  std::string str(std::span<const std::string> seat_names = {}, const Translate& translate = {}) const;

  /// The form that a file keeps, so that a reader can still translate it: each pattern serves as its message's code.
  /// Literal text is itself, made a plain line. A text that would exceed `bytes_max` is put into English and cut.
  std::string pack(std::size_t bytes_max) const;
  /// Nothing if the bytes are malformed, or would not make a plain line.
  static std::optional<Text> unpack(std::string_view packed);

 private:
  std::string packed() const;
  static std::optional<Text> take_packed(std::string_view& rest);

  const char* pattern_ = nullptr;
  std::vector<Text> arguments_;
  std::string literal_;
  bool literal_is_pattern_ = false;  // It was unpacked.
  int seat_ = -1;
};

/// `i18n("%1 plays %2", SeatName{seat}, card)`. The pattern is a whole sentence or phrase in a string literal, with
/// %1 to %9.
template <std::size_t N, class... Arguments>
Text i18n(const char (&pattern)[N], Arguments&&... arguments) {
  return Text(pattern, std::vector<Text>{Text(std::forward<Arguments>(arguments))...});
}

}  // namespace ludo
