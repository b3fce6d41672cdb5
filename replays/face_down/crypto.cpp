#include "replays/face_down/crypto.h"

#include <sodium.h>

#include <algorithm>

namespace ludo {
namespace {

Digest signed_text(const Header& header, MachineId machine, const Digest& statement) {
  return digest("ludostep face down", header.draw->parties[machine].nonce, statement);
}

/// A signature is met up to three times on its way into the log, and checking it costs a hundred digests.
Digest& sound_signature_slot(const Digest& fingerprint) {
  constexpr std::size_t kSlots = 1024;
  thread_local std::vector<Digest> slots(kSlots);
  return slots[(fingerprint[0] | fingerprint[1] << 8) % kSlots];
}

}  // namespace

Digest digest_of(ByteView bytes) {
  require_sodium();
  Digest result;
  crypto_generichash(result.data(), result.size(), raw_bytes(bytes), bytes.size(), nullptr, 0);
  return result;
}

Signature sign_in(const Header& header, const Identity& identity, const Digest& statement) {
  const Digest text = signed_text(header, *header.machine_with(identity.key()), statement);
  const Signature signature = identity.sign(view_of(text));
  const Digest fingerprint = digest("signature", identity.key(), text, signature);
  sound_signature_slot(fingerprint) = fingerprint;
  return signature;
}

bool is_signed(const Header& header, MachineId machine, const Digest& statement, const Signature& signature) {
  if (machine >= header.machines.size()) return false;
  const Digest text = signed_text(header, machine, statement);
  const Digest fingerprint = digest("signature", header.machines[machine].key, text, signature);
  Digest& slot = sound_signature_slot(fingerprint);
  if (slot != fingerprint && signature_holds(signature, view_of(text), header.machines[machine].key))
    slot = fingerprint;
  return slot == fingerprint;
}

Salt Secrets::shorten(const Digest& digest) {
  Salt salt;
  std::copy_n(digest.begin(), salt.size(), salt.begin());
  return salt;
}

}  // namespace ludo
