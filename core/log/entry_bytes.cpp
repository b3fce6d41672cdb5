#include "core/log/entry.h"
#include "core/serialize/byte_archive.h"

namespace ludo {

namespace {

template <class Body>
concept HasProof = requires(Body body) { body.proof; };

/// Reads a body's proof from whatever follows it.
template <class Whole>
struct WithProof {
  Whole& whole;

  void read(ByteReader& in) {
    in(whole);
    if constexpr (std::same_as<Whole, Step>) {
      load_proof(in, whole);
    } else {
      std::visit([&](auto& body) { load_proof(in, body); }, whole);
    }
  }

  template <class Body>
  static void load_proof(ByteReader& in, Body& body) {
    if constexpr (HasProof<Body>) {
      if (in.rest.empty()) {
        if (!body.proof.empty()) body.proof = {};
        return;
      }
      in(body.proof);
      if (body.proof.empty()) ByteReader::fail("bytes are left over");
    }
  }
};

template <class Whole>
void load(ByteReader& in, WithProof<Whole>& entry) {
  entry.read(in);
}

}  // namespace

Bytes encode_entry(const Entry& entry) {
  Bytes bytes = encode(entry);
  std::visit(
      [&]<class Body>(const Body& body) {
        if constexpr (HasProof<Body>) {
          if (!body.proof.empty()) bytes += encode(body.proof);
        }
      },
      entry);
  return bytes;
}

Result<void> decode_entry(ByteView bytes, Entry& entry) {
  if (Step* const step = std::get_if<Step>(&entry); step != nullptr && bytes.starts_with('\0')) {
    WithProof<Step> whole{*step};
    return decode_into(bytes.substr(1), whole);
  }
  WithProof<Entry> whole{entry};
  return decode_into(bytes, whole);
}

Entry without_proof(Entry request) {
  if (Chat* const chat = std::get_if<Chat>(&request)) chat->proof.clear();
  if (SeatChange* const change = std::get_if<SeatChange>(&request)) change->proof.clear();
  return request;
}

Result<void> play_step(AnyMatch& match, std::span<const SeatOrder> orders, const StepProof& proof) {
  if (!proof.openings.empty()) {
    Hash seed;
    for (const Opening& opening : proof.openings) seed = hash_bytes(encode(opening.salt), seed.value);
    match.reseed(seed.value);
  }
  return match.apply(orders);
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
