#pragma once

#include <sodium/crypto_generichash.h>

#include <vector>

#include "replays/format/keys.h"

namespace ludo {

/// What a seal signs: a label, then the BLAKE2b-256 of the file's first bytes. It keeps checkpoints, so that asking
/// about many prefixes of one growing file reads the file once.
class SealedText {
 public:
  Bytes of_prefix(ByteView prefix);

 private:
  std::vector<crypto_generichash_state> checkpoints_;
};

}  // namespace ludo
