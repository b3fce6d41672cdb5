#include "core/log/entry.h"
#include "core/serialize/byte_archive.h"

namespace ludo {

Bytes encode_entry(const Entry& entry) {
  return encode(entry);
}

Result<void> decode_entry(ByteView bytes, Entry& entry) {
  Step* const step = std::get_if<Step>(&entry);
  if (step != nullptr && bytes.starts_with('\0')) return decode_into(bytes.substr(1), *step);
  return decode_into(bytes, entry);
}

Bytes encode_header(const Header& header) {
  return encode(header);
}

Result<Header> decode_header(ByteView bytes, int format) {
  Header header{.format = format};
  LUDO_TRY(decode_into(bytes, header));
  LUDO_TRY(check_header(header));
  return header;
}

Hash match_id(const Header& header) {
  return hash_bytes(encode_header(header));
}

}  // namespace ludo
