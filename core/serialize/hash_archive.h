#pragma once

// A value's hash is XXH3 over its fields in order: integers little-endian at their own width, lengths in four bytes.

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/serialize/archive_types.h"

namespace ludo {

/// Hands a value's integers to `Sink`, in the order of its serialize(). It does not derive from cereal's archives,
/// whose pointer to themselves is read again after every byte written: with that and a test for room, a hash took ten
/// times as long.
template <class Sink>
struct HashArchive {
  Sink sink;

  template <class... Values>
  void operator()(const Values&... values) {
    (add(values), ...);
  }

  template <class T>
  void add(const T& value) {
    if constexpr (PortableInteger<T>) {
      sink.put(&value, 1);
    } else if constexpr (std::is_enum_v<T>) {
      add(static_cast<std::underlying_type_t<T>>(value));
    } else {
      const_cast<T&>(value).serialize(*this);  // As in cereal: the one function serves to read and to write.
    }
  }

  template <class T>
  void add(const cereal::NameValuePair<T>& pair) {
    add(pair.value);
  }
  template <class T>
  void add(const std::optional<T>& optional) {
    add(!optional.has_value());
    if (optional) add(*optional);
  }
  template <class... Choices>
  void add(const std::variant<Choices...>& variant) {
    add(static_cast<std::uint32_t>(variant.index()));
    std::visit([this](const auto& choice) { this->add(choice); }, variant);
  }
  template <class T, std::size_t N>
  void add(const std::array<T, N>& array) {
    add_items(array.data(), N);
  }
  template <class T>
  void add(const std::vector<T>& vector) {
    add(static_cast<std::uint32_t>(vector.size()));
    add_items(vector.data(), vector.size());
  }
  void add(const std::string& text) {
    add(static_cast<std::uint32_t>(text.size()));
    add_items(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  }
  void add(Hash hash) { add(hash.value); }

  template <class T>
  void add_items(const T* items, std::size_t count) {
    if constexpr (PortableInteger<T>) {
      if (count > 0) sink.put(items, count);
    } else {
      for (std::size_t i = 0; i < count; ++i) add(items[i]);
    }
  }
};

struct SizeSink {
  std::size_t size = 0;

  template <class T>
  void put(const T* /*values*/, std::size_t count) {
    size += count * sizeof(T);
  }
};

struct LittleEndianSink {
  char* end;

  template <class T>
  void put(const T* values, std::size_t count) {
    char* const start = std::exchange(end, end + count * sizeof(T));
    std::memcpy(start, values, count * sizeof(T));
    if constexpr (std::endian::native == std::endian::big) {
      for (char* value = start; value != end; value += sizeof(T)) std::reverse(value, value + sizeof(T));
    }
  }
};

/// What this thread hashed last.
Bytes& hashed_bytes();

/// Measuring first is nearly free, as the compiler adds up the fixed parts, and spares every field a test for room.
template <class... Values>
[[gnu::flatten]] Hash hash_of(const Values&... values) {
  HashArchive<SizeSink> measure;
  measure(values...);
  Bytes& bytes = hashed_bytes();
  if (bytes.size() != measure.sink.size) bytes.resize(measure.sink.size);
  HashArchive<LittleEndianSink>{{bytes.data()}}(values...);
  return hash_bytes(bytes);
}

}  // namespace ludo
