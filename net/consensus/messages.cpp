#include "net/consensus/messages.h"

#include "core/serialize/byte_archive.h"
#include "net/consensus/timing.h"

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
  if (protocol_of(bytes) != kProtocolVersion) return Error("it is not a message of this protocol");
  if (bytes.size() > kMessageBytesMax) return Error("it is larger than %1 bytes", kMessageBytesMax);
  return decode<Message>(bytes.substr(2));
}

Bytes encode_payload(const Payload& payload) {
  return encode(payload);
}

Entry entry_of(const Request::Body& request) {
  return std::visit([](const auto& body) { return Entry(body); }, request);
}

Text replaced_text() {
  return i18n("this profile has joined the match from another machine, which plays its seats now");
}

int resend_gap_ms(const MatchSetup& setup, const Table& table) {
  std::size_t bytes = setup.map.size();
  for (const SeriesMap& map : table.series.to_come) bytes += map.bytes.size();
  for (const ChatLine& line : table.chat) bytes += line.text.size();
  return bytes > kDatagramBytes / 2 ? kLargeResendMs : kResendMs;
}

Bytes encode_hard_state(const HardState& journal) {
  return encode(journal);
}
Result<HardState> decode_hard_state(ByteView bytes) {
  return decode<HardState>(bytes);
}

}  // namespace ludo
