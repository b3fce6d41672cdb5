#pragma once

#include "bots/runner/player.h"
#include "formats/maps/setup_request.h"
#include "replays/format/solo_recorder.h"

namespace ludo {

/// The header of a match whose seats are all on one machine.
Header local_header(const ResolvedSetup& resolved, bool seed_chosen, std::span<const SeatRequest> seats,
                    Machine machine);

/// Plays to the end as fast as the players answer, hashing every step. `recorder` may be null.
Result<void> play_local_match(MatchState& state, std::span<const std::unique_ptr<Player>> players,
                              SoloRecorder* recorder);

}  // namespace ludo
