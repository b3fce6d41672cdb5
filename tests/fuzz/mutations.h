#pragma once

// Changes that keep an input well formed and give it a wild value, so that it gets past the parser to the rules.

#include "core/base/bytes.h"
#include "core/math/dice.h"

namespace ludo::fuzz {

/// Replaces one LEB128 number of an encoding.
void mutate_encoded_number(Bytes& input, Dice& dice);
/// Replaces one decimal number of a text.
void mutate_written_number(Bytes& input, Dice& dice);
/// Repeats one JSON object, or puts another kind of value in its place.
void mutate_json_object(Bytes& input, Dice& dice);
/// Puts a control character, a piece of a path or a long word into one string of JSON or TOML.
void mutate_quoted_text(Bytes& input, Dice& dice);
/// Repeats one of Input's parts, or drops it.
void mutate_part(Bytes& input, Dice& dice);

}  // namespace ludo::fuzz
