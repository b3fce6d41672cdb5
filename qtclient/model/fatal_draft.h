#pragma once

#include "core/rules/any_match.h"

namespace ludo {

/// Of orders that a seat would give one after another: nothing if none is fatal, as far as that seat can know.
/// Otherwise how the seat would go out, in the last lines that the move list would have about it, if any.
std::optional<std::vector<Text>> fatal_end(const AnyMatch& match, Seat seat, std::span<const Bytes> orders);

}  // namespace ludo
