#include "net/transport/secure_channel.h"

#include <sodium.h>

namespace ludo {
namespace {

// The first byte of a packet. These never change, so that any two versions can tell each other theirs.
enum class PacketKind : std::uint8_t { datagram, stream, hello_wanting_yours, hello };

constexpr std::size_t kHelloBytes = 32 + 32 + 64;
constexpr std::size_t kHeadBytes = 1 + 8;  // The kind and the counter, which are also the nonce.
constexpr std::size_t kTagBytes = crypto_aead_chacha20poly1305_IETF_ABYTES;

Bytes signed_text(std::span<const std::uint8_t> fresh_key) {
  return "ludostep link " + Bytes(view_of(fresh_key));
}

template <std::size_t N>
std::array<std::uint8_t, N> take_array(ByteView& bytes) {
  std::array<std::uint8_t, N> array{};
  std::copy_n(raw_bytes(bytes), N, array.begin());
  bytes.remove_prefix(N);
  return array;
}

std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce_of(ByteView packet) {
  std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce{};
  std::copy_n(raw_bytes(packet), kHeadBytes, nonce.begin());
  return nonce;
}

/// Ties a key to both identities, so that nobody can pass off another's fresh key as their own.
void bind_to(std::array<std::uint8_t, 32>& key, const PublicKey& sender, const PublicKey& receiver) {
  const Bytes both = Bytes(view_of(sender)) + Bytes(view_of(receiver));
  const std::array<std::uint8_t, 32> shared = key;
  crypto_generichash(key.data(), key.size(), raw_bytes(both), both.size(), shared.data(), shared.size());
}

}  // namespace

SecureChannel::SecureChannel(const Identity& identity) : own_key_(identity.key()) {
  crypto_kx_keypair(fresh_public_.data(), fresh_secret_.data());
  signature_ = identity.sign(signed_text(fresh_public_));
}

Bytes SecureChannel::hello() const {
  Bytes packet(1, static_cast<char>(has_keys() ? PacketKind::hello : PacketKind::hello_wanting_yours));
  return packet.append(view_of(own_key_)).append(view_of(fresh_public_)).append(view_of(signature_));
}

void SecureChannel::take_hello(ByteView body) {
  if (has_keys() || body.size() != kHelloBytes) return;
  const PublicKey peer = take_array<32>(body);
  const Key theirs = take_array<32>(body);
  if (theirs == fresh_public_ || !signature_holds(take_array<64>(body), signed_text(theirs), peer)) return;
  const auto derive = fresh_public_ < theirs ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
  if (derive(receive_key_.data(), send_key_.data(), fresh_public_.data(), fresh_secret_.data(), theirs.data()) != 0)
    return;
  bind_to(send_key_, own_key_, peer);
  bind_to(receive_key_, peer, own_key_);
  peer_ = peer;
}

Bytes SecureChannel::encrypt(Lane lane, ByteView message) {
  const std::uint64_t counter = ++lanes_[static_cast<std::size_t>(lane)].sent;
  Bytes packet(kHeadBytes + message.size() + kTagBytes, static_cast<char>(lane));
  for (int i = 0; i < 8; ++i) packet[1 + i] = static_cast<char>(counter >> (8 * i));
  crypto_aead_chacha20poly1305_ietf_encrypt(writable_bytes(packet) + kHeadBytes, nullptr, raw_bytes(message),
                                            message.size(), nullptr, 0, nullptr, nonce_of(packet).data(),
                                            send_key_.data());
  return packet;
}

std::optional<Bytes> SecureChannel::decrypt(Lane lane, ByteView packet) {
  if (!has_keys() || packet.size() < kHeadBytes + kTagBytes) return std::nullopt;
  std::uint64_t counter = 0;
  for (int i = 0; i < 8; ++i) counter |= std::uint64_t{raw_bytes(packet)[1 + i]} << (8 * i);
  Counters& counters = lanes_[static_cast<std::size_t>(lane)];
  const std::uint64_t age = counters.highest_received - counter;
  if (counter <= counters.highest_received && (age >= kWindow || counters.received[age])) return std::nullopt;

  Bytes message(packet.size() - kHeadBytes - kTagBytes, '\0');
  if (crypto_aead_chacha20poly1305_ietf_decrypt(writable_bytes(message), nullptr, nullptr,
                                                raw_bytes(packet) + kHeadBytes, packet.size() - kHeadBytes, nullptr, 0,
                                                nonce_of(packet).data(), receive_key_.data()) != 0) {
    return std::nullopt;
  }
  if (counter > counters.highest_received) {
    counters.received <<= std::min<std::uint64_t>(counter - counters.highest_received, kWindow);
    counters.highest_received = counter;
  }
  counters.received[counters.highest_received - counter] = true;
  return message;
}

SecureChannel::Received SecureChannel::receive(ByteView packet) {
  if (packet.empty()) return {};
  const auto kind = static_cast<PacketKind>(packet[0]);
  if (kind == PacketKind::datagram || kind == PacketKind::stream) return {decrypt(static_cast<Lane>(kind), packet)};
  take_hello(packet.substr(1));
  return {.wants_hello = has_keys() && kind == PacketKind::hello_wanting_yours};
}

}  // namespace ludo
