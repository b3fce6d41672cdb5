#pragma once

// What anyone can check of the draw in a face-down match's header.

#include "replays/face_down/deck.h"

namespace ludo {

Digest seed_commitment(const Salt& share, MachineId machine);
/// Whether the party's share is the one that it committed to, and its escrow key is a point.
bool check_share(const DrawShare& party, MachineId machine);
/// Below 2^53, so that every JSON reader keeps it.
std::uint64_t drawn_seed(const Draw& draw);
/// What each machine signs: the whole header but for the signatures.
Digest draw_statement(Header header);

/// `cards` is the size of the game's deck. A face-up header passes.
Result<void> check_draw(const Header& header, std::size_t cards);

/// The true cards of this key's seats, for MatchState::learn(). Empty if it holds none.
Bytes own_cards(const Header& header, const AnyMatch& match, const Identity& identity);

}  // namespace ludo
