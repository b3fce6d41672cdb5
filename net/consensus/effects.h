#pragma once

#include "net/consensus/messages.h"

namespace ludo {

/// Who is at the other end. The link has proved the key of a sender; a key of zeros is whoever is at the address.
struct Endpoint {
  PublicKey key{};
  Address address;
};

struct Packet {
  Endpoint to;
  Bytes bytes;
};

/// Carry out in this order: a machine that restarts must never contradict what it has already sent.
struct Effects {
  std::vector<Entry> entries;  // Newly committed: the replay file must be brought up to the recording.
  std::optional<Bytes> journal;
  std::vector<Packet> send;

  std::vector<DesyncNote> reports;  // To save: those in `entries`, and any that could not get into the log.
  std::vector<Text> messages;
};

}  // namespace ludo
