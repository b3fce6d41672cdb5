#pragma once

#include "net/node/session.h"

namespace ludo::fuzz {

/// A copy of a real session, taken in the middle of a simulated match or its lobby.
struct Moment {
  struct Heard {
    std::size_t from;  // A place in `endpoints`.
    Message message;
  };

  Session session;
  Identity identity;
  Instant now = 0;
  bool drilled = false;             // It computes a step wrongly, on purpose.
  std::vector<Endpoint> endpoints;  // Everyone at the table, itself included, and a stranger.
  std::vector<Heard> next;          // What the others went on to say.
};

/// Hosts, guests and spectators: in lobbies, in play, in desyncs, without their host, and at the end, face up or down.
const std::vector<Moment>& moments();

/// A table in the middle of a series on that map, with scores and chat.
Table seed_table(const Bytes& map);
void check_shown_table(const Table& table);

}  // namespace ludo::fuzz
