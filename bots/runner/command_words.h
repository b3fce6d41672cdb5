#pragma once

#include "core/base/result.h"

namespace ludo {

/// Splits as a POSIX shell does, with quotes and backslashes, but expands nothing: `$`, `*`, `~`, `|` and `;` are
/// letters like any other.
Result<std::vector<std::string>> command_words(std::string_view command);

}  // namespace ludo
