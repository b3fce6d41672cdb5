#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/base/text.h"

namespace ludo {

/// Why something was refused. The words are held by pointer, so that success stays cheap.
class Error {
 public:
  explicit Error(Text text) : text_(std::make_shared<const Text>(std::move(text))) {}
  /// `return Error("line %1: the row is too long", line);` The pattern is translated like that of i18n().
  template <std::size_t N, class... Arguments>
  explicit Error(const char (&pattern)[N], Arguments&&... arguments)
      : Error(i18n(pattern, std::forward<Arguments>(arguments)...)) {}

  const Text& text() const { return *text_; }
  std::string str() const { return text_->str(); }

 private:
  std::shared_ptr<const Text> text_;
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() & { return value_.value(); }
  const T& operator*() const& { return value_.value(); }
  T operator*() && { return std::move(value_).value(); }
  T* operator->() { return &value_.value(); }
  const T* operator->() const { return &value_.value(); }
  const Error& error() const { return error_.value(); }

 private:
  std::optional<T> value_;
  std::optional<Error> error_;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_.has_value(); }
  const Error& error() const { return error_.value(); }

 private:
  std::optional<Error> error_;
};

}  // namespace ludo

/// Returns the error of a Result that has one.
#define LUDO_TRY(result)                                                                 \
  do {                                                                                   \
    if (const auto& tried_result = (result); !tried_result) return tried_result.error(); \
  } while (false)
