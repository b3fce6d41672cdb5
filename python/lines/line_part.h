#pragma once

#include <limits>
#include <nlohmann/json.hpp>

#include "core/serialize/field_archive.h"

namespace ludo {

/// A value in a program's line, with its path for messages. The rules trust a view, and a script may have changed this
/// one, so nothing can be read without saying what it may be. Anything else is thrown as a Refusal.
class LinePart {
 public:
  LinePart(const nlohmann::json& value, std::string path) : value_(&value), path_(std::move(path)) {}

  const nlohmann::json& json() const { return *value_; }
  bool has(const char* key) const { return value_->contains(key); }
  bool is_null() const { return value_->is_null(); }
  LinePart operator[](const char* key) const;
  std::vector<LinePart> items(std::size_t least, std::size_t most) const;

  bool flag() const;
  const std::string& text() const;
  int number(int least, int most) const;
  /// For a byte or a short that may take any value.
  template <class T>
  T number() const {
    return static_cast<T>(number(0, std::numeric_limits<T>::max()));
  }
  template <class T>
  T below(int count) const {
    return static_cast<T>(number(0, count - 1));
  }

  /// The value of an enum that a view spells like this.
  template <class Enum>
  Enum choice() const {
    for (int index = 0; index < static_cast<int>(Enum::count); ++index) {
      if (field_tree(static_cast<Enum>(index)).value == text()) return static_cast<Enum>(index);
    }
    refuse("is not one of the words that the game has for it");
  }

  [[noreturn]] void refuse(std::string_view complaint) const;
  void require(bool sound, std::string_view complaint) const {
    if (!sound) refuse(complaint);
  }

 private:
  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace ludo
