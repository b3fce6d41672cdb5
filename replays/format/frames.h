#pragma once

// A replay is a preamble and frames. A frame is its payload's length (LEB128, at most three bytes), a check byte for
// that length, the payload, and the low four bytes of the payload's XXH3. The check byte tells a damaged length from
// a file that was cut short.

#include "core/base/bytes.h"

namespace ludo {

inline constexpr ByteView kMagic{"\x89LUDO\r\n\x1a", 8};
inline constexpr std::size_t kPreambleBytes = kMagic.size() + 2;
inline constexpr std::size_t kFrameBytesMax = std::size_t{1} << 20;
inline constexpr std::size_t kReplayBytesMax = std::size_t{256} << 20;

/// The magic number and the format version.
Bytes replay_preamble(int format);

void append_frame(Bytes& file, ByteView payload);

struct Frame {
  enum class Status : std::uint8_t { whole, cut, damaged };

  Status status = Status::cut;
  ByteView payload;
  std::size_t size = 0;  // With its length and checksums. Known as soon as the length is.
};

/// The frame at the start of `bytes`. It allocates nothing.
Frame read_frame(ByteView bytes);

}  // namespace ludo
