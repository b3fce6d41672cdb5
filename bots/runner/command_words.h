#pragma once

#include "core/base/result.h"

namespace ludo {

/// Splits as a POSIX shell does, with quotes and backslashes, but expands nothing: `$`, `*`, `~`, `|` and `;` are
/// letters like any other.
Result<std::vector<std::string>> command_words(std::string_view command);

/// The word as a person would type it in this system's shell.
std::string shell_word(std::string_view word);

/// Whether it names a well-known interpreter, such as `/opt/bin/python3.12`.
bool is_interpreter(std::string_view word);

/// The script that such an interpreter is told to run: `bots/beta.py` in `python3 -u bots/beta.py --fast`.
std::optional<std::string> script_of(std::span<const std::string> words);

}  // namespace ludo
