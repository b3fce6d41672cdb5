#pragma once

// A value's hash is XXH3 over its fields in order: integers little-endian at their own width, lengths in four bytes.

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/archive_types.h"

namespace ludo {

class HashArchive : public cereal::OutputArchive<HashArchive, cereal::AllowEmptyClassElision> {
 public:
  HashArchive() : OutputArchive(this) { grow(0); }

  void clear() { end_ = buffer_.data(); }
  ByteView bytes() const { return {buffer_.data(), static_cast<std::size_t>(end_ - buffer_.data())}; }

  template <PortableInteger T>
  void put(const T* values, std::size_t count) {
    const std::size_t size = count * sizeof(T);
    if (size > static_cast<std::size_t>(limit_ - end_)) [[unlikely]]
      grow(size);
    char* const start = end_;
    if (size > 0) std::memcpy(start, values, size);
    end_ = start + size;
    if constexpr (std::endian::native == std::endian::big) {
      for (char* value = start; value != end_; value += sizeof(T)) std::reverse(value, value + sizeof(T));
    }
  }

 private:
  void grow(std::size_t needed);

  std::vector<char> buffer_;
  char* end_ = nullptr;
  char* limit_ = nullptr;
};

}  // namespace ludo

// cereal looks for a partner to check the types of enums; nothing is ever loaded from a hash.
template <>
struct cereal::traits::detail::get_input_from_output<ludo::HashArchive> {
  using type = ludo::HashArchive;
};

namespace ludo {

template <PortableInteger T>
void save(HashArchive& out, const T& value) {
  out.put(&value, 1);
}

template <class T>
void save(HashArchive& out, const cereal::NameValuePair<T>& pair) {
  out(pair.value);
}

template <class T>
void save(HashArchive& out, const cereal::SizeTag<T>& tag) {
  out(static_cast<std::uint32_t>(tag.size));
}

template <class T>
  requires PortableInteger<BlockElement<T>>
void save(HashArchive& out, const cereal::BinaryData<T>& block) {
  out.put(static_cast<const BlockElement<T>*>(block.data), block.size / sizeof(BlockElement<T>));
}

inline void save(HashArchive& out, const std::string& text) {
  out(static_cast<std::uint32_t>(text.size()));
  out.put(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
}

inline void save(HashArchive& out, const Hash& hash) {
  out(hash.value);
}

HashArchive& thread_hash_archive();

template <class... Values>
[[gnu::flatten]] Hash hash_of(const Values&... values) {
  HashArchive& archive = thread_hash_archive();
  archive.clear();
  archive(values...);
  return hash_bytes(archive.bytes());
}

}  // namespace ludo
