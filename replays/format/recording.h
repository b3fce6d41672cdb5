#pragma once

#include "core/log/entry.h"
#include "replays/format/seals.h"

namespace ludo {

/// The bytes of a replay file, growing in memory.
class Recording {
 public:
  explicit Recording(const Header& header);

  /// Returns the new frame, which is good until the next call.
  ByteView append(const Entry& entry) { return append_encoded(encode_entry(entry)); }
  ByteView append_encoded(ByteView payload);

  ByteView bytes() const { return bytes_; }
  std::uint32_t entries() const { return static_cast<std::uint32_t>(ends_.size() - 1); }
  /// The file as it stood with that many entries.
  ByteView prefix(std::uint32_t entries) const { return bytes().substr(0, ends_.at(entries)); }
  /// The encoded entry at `index`, from 0.
  ByteView payload(std::uint32_t index) const;

  /// A seal over everything so far.
  Seal seal(const Identity& identity, MachineId machine) const;
  bool holds(const Seal& seal, const PublicKey& key) const;

 private:
  Bytes bytes_;
  std::vector<std::size_t> ends_;
  mutable SealedText sealed_text_;
};

/// A header for a match that starts now: its date and nonce are set, its machines and seats are still to come.
Header new_header(MatchSetup setup, bool seed_chosen);

/// A file name for the match, the same on every machine and free of users' text: 2026-03-01-0930-GAME-1a2b3c.replay.
std::string replay_file_name(const Header& header);

/// Such as "2026-03-01 09:30:00", in UTC.
std::string date_text(const Header& header);

}  // namespace ludo
