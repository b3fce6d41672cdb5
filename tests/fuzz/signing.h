#pragma once

// No fuzzer could guess a signature, so these sign for it, as a player who cheats would sign for themselves.

#include "core/log/match_state.h"
#include "replays/format/keys.h"

namespace ludo::fuzz {

/// The keys that the simulator gives its first nodes.
const Identity& test_identity(std::size_t number);

// Each does nothing in a face-up match, or for a machine that has no such key.
void sign_again(const MatchState& state, SignedOrder& given);
void sign_again(const MatchState& state, Pledge& pledge);
void sign_again(const MatchState& state, Disclosure& disclosure);
void sign_entry_again(const MatchState& state, Entry& entry);

}  // namespace ludo::fuzz
