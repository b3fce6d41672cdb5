#pragma once

// What the targets share: matches to start from, and all that the product would do with an input that it accepts.

#include "core/log/match_state.h"
#include "formats/maps/setup_request.h"

namespace ludo::fuzz {

/// The files `tests/fuzz/GAME/KIND*`: seeds in the forms that are particular to a game.
std::vector<std::string> samples_of(const Game& game, std::string_view kind);

/// The texts of the game's sample maps, then of its shipped ones.
std::vector<std::string> map_texts_of(const Game& game);

/// Each game with its default options, and with each flag and choice changed.
const std::vector<SetupRequest>& varied_requests();

/// Matches of every game that are not over, from their start to their middle.
const std::vector<std::unique_ptr<AnyMatch>>& positions();

/// Asks for what a screen would show of the last step.
void look_at(const AnyMatch& match);

/// Gives the order for the first seat that is to play. If it is allowed, the step must play.
void try_order(AnyMatch& match, const Bytes& order);

/// Plays an encoded entry, and returns it with the hash and signatures that it needs. Nothing if it is refused.
std::optional<Entry> play_mended(MatchState& state, ByteView bytes);

}  // namespace ludo::fuzz
