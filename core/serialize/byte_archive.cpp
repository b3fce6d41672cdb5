#include "core/serialize/byte_archive.h"

namespace ludo {

void ByteReader::fail(const char* reason) {
  throw cereal::Exception(reason);
}

std::uint64_t ByteReader::take_rest_of_varint(std::uint8_t first) {
  std::uint64_t value = first & 0x7fU;
  for (int shift = 7;; shift += 7) {
    const std::uint8_t byte = take_byte();
    if (shift == 63 && byte > 1) fail("a number is too large");
    if (byte == 0) fail("a number is padded");
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
}

void save(ByteWriter& out, const Hash& hash) {
  for (int shift = 0; shift < 64; shift += 8) out.put(static_cast<std::uint8_t>(hash.value >> shift));
}

void load(ByteReader& in, Hash& hash) {
  const ByteView bytes = in.take(8);
  std::uint64_t value = 0;
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) value |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
  hash.value = value;
}

ByteWriter& thread_writer() {
  thread_local ByteWriter writer;
  return writer;
}

ByteReader& thread_reader() {
  thread_local ByteReader reader;
  return reader;
}

}  // namespace ludo
