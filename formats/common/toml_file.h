#pragma once

#include <filesystem>

#include "core/base/result.h"

namespace ludo {

/// A value in a TOML file, or the absence of one. Asking for what it is not ends the reading, with an error that
/// gives the file and the line.
class TomlValue {
 public:
  bool present() const { return present_; }
  bool is_table() const;
  bool is_list() const;
  const std::string& key() const { return key_; }

  TomlValue operator[](std::string_view key) const;
  TomlValue required(std::string_view key) const;
  /// Refuses any other key, and suggests the nearest of these.
  void allow_only(const std::vector<std::string>& keys) const;
  /// A table's values, by key. These two are empty for an absent value.
  std::vector<TomlValue> entries() const;
  std::vector<TomlValue> items() const;

  std::string text() const;
  std::string text_or(const std::string& otherwise) const { return present_ ? text() : otherwise; }
  /// A string, a whole number or a boolean, as it would be typed.
  std::string typed() const;
  /// Its place among `words`; the first if it is absent.
  std::size_t choice(const std::vector<std::string>& words) const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number(std::int64_t least, std::int64_t most) const;

  [[noreturn]] void fail(const Text& reason) const;
  template <class T>
  T checked(Result<T> result) const {  // NOLINT(performance-unnecessary-value-param): a value is moved out.
    if (!result) fail(result.error().text());
    if constexpr (!std::is_void_v<T>) return *std::move(result);
  }

 private:
  friend Result<void> parse_toml(std::string_view, const std::string&, const std::function<void(const TomlValue&)>&);
  TomlValue(const void* node, std::string key, bool present) : node_(node), key_(std::move(key)), present_(present) {}

  const void* node_;  // Or, when absent, its table. It has no type here, because toml++ is slow to compile.
  std::string key_;
  bool present_;
};

Result<void> read_toml(const std::filesystem::path& path, const std::function<void(const TomlValue& root)>& read);
/// The same for a file's text. Errors call it `name`.
Result<void> parse_toml(std::string_view text, const std::string& name,
                        const std::function<void(const TomlValue& root)>& read);

}  // namespace ludo
