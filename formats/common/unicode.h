#pragma once

#include "core/base/result.h"

namespace ludo {

/// The words of UTF-8 text, in lower case and without accents, so that all ways to type or store a name are alike.
std::vector<std::string> folded_words(std::string_view text);

/// Those words run together: "Zoë_Martin" and "zoe martin" are both "zoemartin".
std::string folded(std::string_view text);

/// With every kind of space made a plain one, and without invisible marks, as text copied from a web page needs.
std::string with_plain_spaces(std::string_view text);

/// The columns that a line takes in a terminal: two for a Chinese character, and none for a combining accent.
std::size_t terminal_width(std::string_view line);

/// HTML whose characters beyond ASCII are written as references, so that it is the same in any encoding.
std::string ascii_html(std::string_view html);

}  // namespace ludo
