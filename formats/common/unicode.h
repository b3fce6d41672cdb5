#pragma once

#include "core/base/result.h"

namespace ludo {

/// `encoding` is a name that iconv knows. An error gives the line of the first byte that does not fit it.
Result<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

/// The words of UTF-8 text, in lower case and without accents, so that all ways to type or store a name are alike.
std::vector<std::string> folded_words(std::string_view text);

/// Those words run together: "Zoë_Martin" and "zoe martin" are both "zoemartin".
std::string folded(std::string_view text);

}  // namespace ludo
