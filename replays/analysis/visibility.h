#pragma once

#include "core/log/match_state.h"
#include "replays/format/keys.h"

namespace ludo {

/// The viewpoints from which one reader may see a match. All that shows a replay goes by this.
class Visibility {
 public:
  /// Of a match without secrets.
  Visibility() = default;
  /// The reader's seats are those of the first of `keys` that has any. A name or a public key proves nothing.
  Visibility(const MatchState& state, std::span<const Identity> keys);

  /// The match is face down and unfinished, so it cannot be branched.
  bool keeps_secrets() const { return keeps_secrets_; }
  bool allows(Viewpoint viewpoint) const;
  /// The reader's machine.
  std::optional<MachineId> machine() const { return machine_; }
  /// The most that a reader who has named no viewpoint is shown.
  Viewpoint widest() const { return keeps_secrets_ ? own_ : Viewpoint::everything(); }

 private:
  bool keeps_secrets_ = false;
  bool views_differ_ = false;
  std::optional<MachineId> machine_;
  SeatSet seats_;
  Viewpoint own_;
};

/// The seat that the machine played; a spectator's view if there is none, or if several people shared the screen.
Viewpoint own_viewpoint(const Header& header, std::optional<MachineId> machine);

/// Nothing while a face-down match has fog: another match from its seed would show what the fog hides.
std::optional<std::uint64_t> public_seed(const MatchState& state);

/// Whether some of the match's cards are made up, as they are from the deal until the audit.
bool has_made_up_cards(const MatchState& state);

}  // namespace ludo
