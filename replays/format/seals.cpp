#include "replays/format/seals.h"

namespace ludo {

Bytes SealedText::of_prefix(ByteView prefix) {
  constexpr std::size_t kCheckpointBytes = 16384;
  std::array<std::uint8_t, 32> digest{};
  if (checkpoints_.empty()) {
    require_sodium();
    crypto_generichash_init(&checkpoints_.emplace_back(), nullptr, 0, digest.size());
  }
  const std::size_t last = prefix.size() / kCheckpointBytes;
  while (checkpoints_.size() <= last) {
    crypto_generichash_state state = checkpoints_.back();
    crypto_generichash_update(&state, raw_bytes(prefix) + (checkpoints_.size() - 1) * kCheckpointBytes,
                              kCheckpointBytes);
    checkpoints_.push_back(state);
  }
  crypto_generichash_state state = checkpoints_[last];
  const ByteView rest = prefix.substr(last * kCheckpointBytes);
  crypto_generichash_update(&state, raw_bytes(rest), rest.size());
  crypto_generichash_final(&state, digest.data(), digest.size());
  return "ludostep seal " + Bytes(view_of(digest));
}

}  // namespace ludo
