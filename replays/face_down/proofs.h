#pragma once

// Makes and checks the proofs in a face-down match's entries. With them, nobody has to take the leader's word for an
// order, a roll, a stand-in's move or an absence. Each is about the entry that would follow `state`.

#include "core/log/match_state.h"
#include "replays/face_down/crypto.h"

namespace ludo {

/// Whether the step to come has seats of several machines, whose orders must not be seen until all are fixed.
bool hides_orders(const MatchState& state);

// What a machine signs.
Digest statement_of(const SignedOrder& given);
Digest statement_of(const Pledge& pledge);
Digest statement_of(const Disclosure& disclosure);
/// For the machine's next chat line or seat change.
Digest request_statement(const MatchState& state, MachineId by, Entry request);
/// That a machine is to be marked away. Another's word counts for the next entry alone.
Digest absence_statement(const MatchState& state, MachineId by, MachineId absent);

Digest commitment_to(const Opening& opening, std::uint32_t step);

/// Whether it is in time and allowed. The signature is checked apart, as that is costly.
Result<void> check_order(const MatchState& state, const SignedOrder& given);
Result<void> check_disclosure(const MatchState& state, const Disclosure& disclosure);

/// The orders that the step to come must have with that proof, whose signatures and commitments are taken to hold.
Result<std::vector<SeatOrder>> proven_orders(const MatchState& state, const StepProof& proof);

/// All that MatchState::check() leaves out. Any entry of a face-up match passes.
Result<void> check_proof(const MatchState& state, const Entry& entry);

}  // namespace ludo
