#pragma once

// CPace on ristretto255 with SHA-512 (draft-irtf-cfrg-cpace), in its initiator and responder form. Two machines that
// know one password get one key. Anyone else can test only one guess for each exchange, and none offline.

#include "core/log/header.h"

namespace ludo {

class CPace {
 public:
  /// `channel` names the two machines, and `scalar` is secret and fresh.
  CPace(ByteView password, ByteView channel, ByteView session, const Digest& scalar);

  /// What this side sends.
  const Digest& share() const { return share_; }
  /// The intermediate session key. Nothing if the other side's share is not a point, or is the neutral one.
  std::optional<Bytes> key(const Digest& other_share, bool initiator, ByteView initiator_data = {},
                           ByteView responder_data = {}) const;

 private:
  Bytes session_;
  Digest scalar_;
  Digest share_{};
};

}  // namespace ludo
