#pragma once

#include <QString>

#include "core/base/text.h"
#include "core/math/fixed.h"

namespace ludo {

/// The core's words in the user's language. The result is plain text: never hand it to anything that reads HTML.
QString display(const Text& text, std::span<const std::string> seat_names = {});

inline double to_double(Fixed value) {
  return static_cast<double>(value.raw()) / Fixed::kOne;
}

}  // namespace ludo
