#include "net/session/messages.h"

#include "core/byte_archive.h"
#include "net/session/timing.h"

namespace ludo {

Bytes version_message() {
  return {static_cast<char>(kProtocolVersion & 0xff), static_cast<char>(kProtocolVersion >> 8)};
}

Bytes encode_message(const Message& message) {
  return version_message() + encode(message);
}

std::optional<std::uint16_t> protocol_of(ByteView bytes) {
  if (bytes.size() < 2) return std::nullopt;
  return static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1]) << 8;
}

Result<Message> decode_message(ByteView bytes) {
  if (protocol_of(bytes) != kProtocolVersion) return refuse("it is not a message of this protocol");
  if (bytes.size() > kMessageBytesMax) return refuse("it is larger than %1 bytes", kMessageBytesMax);
  return decode<Message>(bytes.substr(2));
}

Bytes encode_cargo(const Cargo& cargo) {
  return encode(cargo);
}
int resend_gap_ms(const MatchSetup& setup) {
  return setup.map.size() > kDatagramBytes / 2 ? kLargeResendMs : kResendMs;
}

Bytes encode_journal(const Journal& journal) {
  return encode(journal);
}
Result<Journal> decode_journal(ByteView bytes) {
  return decode<Journal>(bytes);
}

}  // namespace ludo
