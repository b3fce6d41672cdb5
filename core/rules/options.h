#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/result.h"

namespace ludo {

/// A game declares each option once. The command line, the lobby's form and validation all come from this.
struct OptionSpec {
  enum class Kind : std::uint8_t { number, number_or_off, flag, choice, text };

  std::string key;
  Kind kind = Kind::number;
  std::string preset;  // The default, as it would be typed: "3", "off", "false", "total".
  int least = 0;
  int most = 0;
  std::vector<std::string> choices;
  Text label;
  Text help;
  bool secret = false;  // Its value gives away hidden things, so screens do not show it during play.
};

struct Option {
  std::string key;
  std::string value;

  auto operator<=>(const Option&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(key), CEREAL_NVP(value));
  }
};

inline constexpr std::size_t kOptionBytesMax = 1024;

/// What may be typed, such as "1-9" or "total or consecutive".
Text allowed_values(const OptionSpec& spec);

/// Checks options as people type them, and returns the one form that is stored: sorted by key, spelled one way, and
/// without defaults. Of two values for a key, the later holds.
Result<std::vector<Option>> normalize_options(std::span<const OptionSpec> specs, std::span<const Option> given);

/// Reads normalized options. Asking for a key that the game did not declare is a bug, and throws.
class OptionValues {
 public:
  OptionValues(std::span<const OptionSpec> specs, std::span<const Option> options) : specs_(specs), options_(options) {}

  const std::string& text(std::string_view key) const;
  /// 0 for "off".
  int number(std::string_view key) const;
  bool flag(std::string_view key) const { return text(key) == "true"; }

 private:
  std::span<const OptionSpec> specs_;
  std::span<const Option> options_;
};

/// The `turn_seconds` option that most games share.
OptionSpec turn_seconds_option(std::string preset, int least, int most);

}  // namespace ludo
