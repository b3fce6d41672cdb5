#include "replays/format/frames.h"

#include <array>

namespace ludo {
namespace {

constexpr std::size_t kLengthBytesMax = 3;
constexpr std::size_t kChecksumBytes = 4;

char length_check(ByteView length) {
  unsigned sum = 0;
  for (const char byte : length) sum += static_cast<std::uint8_t>(byte);
  return static_cast<char>(~sum);
}

std::array<char, kChecksumBytes> checksum(ByteView payload) {
  const std::uint64_t hash = hash_bytes(payload).value;
  return {static_cast<char>(hash), static_cast<char>(hash >> 8), static_cast<char>(hash >> 16),
          static_cast<char>(hash >> 24)};
}

}  // namespace

Bytes replay_preamble(int format) {
  return Bytes(kMagic) + static_cast<char>(format) + '\0';
}

void append_frame(Bytes& file, ByteView payload) {
  const std::size_t start = file.size();
  std::size_t length = payload.size();
  for (; length >= 0x80; length >>= 7) file += static_cast<char>(length | 0x80);
  file += static_cast<char>(length);
  file += length_check(ByteView(file).substr(start));
  file += payload;
  file.append(checksum(payload).data(), kChecksumBytes);
}

Frame read_frame(ByteView bytes) {
  std::size_t length = 0;
  std::size_t used = 0;
  for (bool more = true; more; ++used) {
    if (used == kLengthBytesMax) return {Frame::Status::damaged};
    if (used + 1 >= bytes.size()) return {Frame::Status::cut};
    const auto byte = static_cast<std::uint8_t>(bytes[used]);
    if (used > 0 && byte == 0) return {Frame::Status::damaged};
    length |= std::size_t{byte & 0x7fU} << (7 * used);
    more = byte >= 0x80;
  }
  if (bytes[used] != length_check(bytes.substr(0, used)) || length > kFrameBytesMax) return {Frame::Status::damaged};

  const std::size_t size = used + 1 + length + kChecksumBytes;
  if (size > bytes.size()) return {.status = Frame::Status::cut, .size = size};
  const ByteView payload = bytes.substr(used + 1, length);
  if (bytes.substr(size - kChecksumBytes, kChecksumBytes) != ByteView(checksum(payload).data(), kChecksumBytes)) {
    return {Frame::Status::damaged};
  }
  return {Frame::Status::whole, payload, size};
}

}  // namespace ludo
