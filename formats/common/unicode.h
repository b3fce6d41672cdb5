#pragma once

#include "core/base/result.h"

namespace ludo {

/// The words of UTF-8 text, in lower case and without accents, so that all ways to type or store a name are alike.
std::vector<std::string> folded_words(std::string_view text);

/// Those words run together: "Zoë_Martin" and "zoe martin" are both "zoemartin".
std::string folded(std::string_view text);

}  // namespace ludo
