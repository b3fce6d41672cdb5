#pragma once

// The bytes of orders, frames and messages. Integers wider than a byte are LEB128, zigzag if signed; lengths too.
// Each value has one encoding, and the reader refuses any other.

#include <cstring>
#include <limits>

#include "core/base/result.h"
#include "core/serialize/archive_types.h"

namespace ludo {

/// Takes names, integers and records itself, and leaves the rest to cereal. That reloads its pointer to the archive
/// twice at each level of a value, which cost more than the bytes did.
template <class Self, class Base>
class DirectArchive : public Base {
 public:
  template <class... Values>
  void operator()(Values&&... values) {
    (transfer(values), ...);
  }

 private:
  friend Self;

  explicit DirectArchive(Self* archive) : Base(archive) {}

  template <class T>
  void transfer(cereal::NameValuePair<T>& pair) {
    transfer(pair.value);
  }
  template <class T>
  void transfer(T& value) {
    using Plain = std::remove_const_t<T>;
    Self& archive = static_cast<Self&>(*this);
    if constexpr (requires(Plain& record) { record.serialize(archive); }) {
      const_cast<Plain&>(value).serialize(archive);
    } else if constexpr (!PortableInteger<Plain>) {
      Base::operator()(value);
    } else if constexpr (Base::is_loading::value) {
      load(archive, value);
    } else {
      save(archive, value);
    }
  }
};

class ByteWriter : public DirectArchive<ByteWriter, cereal::OutputArchive<ByteWriter, cereal::AllowEmptyClassElision>> {
 public:
  ByteWriter() : DirectArchive(this) {}

  void put(std::uint8_t byte) { bytes.push_back(static_cast<char>(byte)); }
  void put_varint(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) put(static_cast<std::uint8_t>(value | 0x80));
    put(static_cast<std::uint8_t>(value));
  }

  Bytes bytes;
};

/// Trusts nothing: a length is checked before anything is allocated for it, and bools and enums are in range.
class ByteReader : public DirectArchive<ByteReader, cereal::InputArchive<ByteReader, cereal::AllowEmptyClassElision>> {
 public:
  ByteReader() : DirectArchive(this) {}

  [[noreturn]] static void fail(const char* reason);

  ByteView take(std::size_t size) {
    if (size > rest.size()) fail("it ends too soon");
    const ByteView taken(rest.data(), size);  // NOLINT(bugprone-suspicious-stringview-data-usage): size is given.
    rest.remove_prefix(size);
    return taken;
  }
  std::uint8_t take_byte() { return static_cast<std::uint8_t>(take(1)[0]); }
  std::uint64_t take_varint() {
    const std::uint8_t first = take_byte();
    return first < 0x80 ? first : take_rest_of_varint(first);
  }
  std::size_t take_length() {
    const std::uint64_t length = take_varint();
    if (length > rest.size()) fail("a length is larger than the data");
    return length;
  }

  ByteView rest;

 private:
  std::uint64_t take_rest_of_varint(std::uint8_t first);
};

}  // namespace ludo

CEREAL_SETUP_ARCHIVE_TRAITS(ludo::ByteReader, ludo::ByteWriter)

namespace ludo {

template <PortableInteger T>
void save(ByteWriter& out, const T& value) {
  if constexpr (sizeof(T) == 1) {
    out.put(static_cast<std::uint8_t>(value));
  } else if constexpr (std::is_signed_v<T>) {
    out.put_varint(static_cast<std::uint64_t>(value) << 1 ^ (value < 0 ? ~std::uint64_t{0} : 0));
  } else {
    out.put_varint(value);
  }
}

template <PortableInteger T>
void load(ByteReader& in, T& value) {
  if constexpr (sizeof(T) == 1) {
    const std::uint8_t byte = in.take_byte();
    if (std::same_as<T, bool> && byte > 1) ByteReader::fail("a flag is neither 0 nor 1");
    value = static_cast<T>(byte);
  } else {
    const std::uint64_t bits = in.take_varint();
    if (bits > std::numeric_limits<std::make_unsigned_t<T>>::max()) ByteReader::fail("a number is too large");
    value = static_cast<T>(std::is_signed_v<T> ? (bits >> 1) ^ (0 - (bits & 1)) : bits);
  }
}

template <class Enum>
  requires std::is_enum_v<Enum>
void epilogue(ByteReader& /*in*/, const Enum& value) {
  static_assert(std::is_unsigned_v<std::underlying_type_t<Enum>>);
  if (value >= Enum::count) ByteReader::fail("a choice is out of range");
}

template <class T>
void save(ByteWriter& out, const cereal::SizeTag<T>& tag) {
  out.put_varint(tag.size);
}
template <class T>
void load(ByteReader& in, cereal::SizeTag<T>& tag) {
  tag.size = in.take_length();
}

template <ByteBlock T>
void save(ByteWriter& out, const cereal::BinaryData<T>& block) {
  if (block.size > 0) out.bytes.append(static_cast<const char*>(block.data), block.size);
}
template <ByteBlock T>
void load(ByteReader& in, cereal::BinaryData<T>& block) {
  in.take(block.size).copy(static_cast<char*>(block.data), block.size);
}

inline void save(ByteWriter& out, const std::string& text) {
  out.put_varint(text.size());
  out.bytes += text;
}
inline void load(ByteReader& in, std::string& text) {
  const ByteView taken = in.take(in.take_length());
  text.clear();
  text += taken;  // Quicker than assigning, which allows for an overlap.
}

void save(ByteWriter& out, const Hash& hash);
void load(ByteReader& in, Hash& hash);

// cereal's archives are costly to construct, so each thread keeps one of each. No serialize() may call encode() or
// decode().
ByteWriter& thread_writer();
ByteReader& thread_reader();

template <class T>
Bytes encode(const T& value) {
  ByteWriter& writer = thread_writer();
  writer.bytes.clear();
  writer(value);
  return writer.bytes;
}

template <class T>
Result<void> decode_into(ByteView bytes, T& value) {
  ByteReader& reader = thread_reader();
  reader.rest = bytes;
  try {
    reader(value);
    if (!reader.rest.empty()) ByteReader::fail("bytes are left over");
  } catch (const cereal::Exception& failure) {
    return Error("it cannot be decoded: %1", failure.what());
  }
  return {};
}

template <class T>
Result<T> decode(ByteView bytes) {
  T value{};
  LUDO_TRY(decode_into(bytes, value));
  return value;
}

}  // namespace ludo
