#pragma once

// What a serialize() may hold: fixed-width integers, bool, enums that end in `count`, strings, arrays, vectors,
// optionals, variants, and other types with a serialize(). Anything else, such as a double, does not compile.

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <concepts>
#include <type_traits>

#include "core/base/bytes.h"

namespace ludo {

/// Plain `char` is left out: its sign depends on the processor.
template <class T>
concept PortableInteger = std::integral<T> && !std::same_as<T, char>;

/// The element of a cereal::BinaryData, which cereal names by value, pointer or array.
template <class T>
using BlockElement = std::remove_cv_t<std::remove_pointer_t<std::decay_t<T>>>;

template <class T>
concept ByteBlock = std::same_as<BlockElement<T>, std::uint8_t>;

}  // namespace ludo
