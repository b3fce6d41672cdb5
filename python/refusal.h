#pragma once

// Python wants exceptions, so this folder throws where the rest of the product returns a Result.

#include <stdexcept>

#include "core/base/result.h"

// The network has a Refusal too, and the fuzzer links both.
namespace ludo::inline python {

struct Refusal : std::runtime_error {
  /// Each is a class of exception in Python.
  enum class Kind : std::uint8_t { value, illegal_order, file, missing_file, existing_file };

  explicit Refusal(const std::string& reason, Kind of = Kind::value) : std::runtime_error(reason), kind(of) {}

  Kind kind;
};

template <class T>
T must(Result<T>&& result, Refusal::Kind kind = Refusal::Kind::value) {
  if (!result) throw Refusal(result.error().str(), kind);
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace ludo::inline python
