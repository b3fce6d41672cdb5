#pragma once

#include <map>

#include "net/consensus/effects.h"
#include "net/consensus/timing.h"
#include "net/lobby/lobby_member.h"

namespace ludo {

/// Answers a host's share of the password exchange. The exchange is bound to the two keys that the link has proved, so
/// it is of no use at another table or to another key.
std::optional<PasswordProof> prove_password(const LobbyMember& guest, const PublicKey& host, const Digest& host_share);

/// Every version of every game that this program has.
std::vector<RulesVersion> known_rules();

/// A refusal, in the words of the guest's own program.
Text refusal_text(const Refusal& refusal);

/// Checks a newcomer's password, rules and names.
class Admission {
 public:
  /// A table may have a password that this machine was never given, if it resumed a saved game.
  Admission(const MatchSetup& setup, LobbyMember self, bool has_password = false);

  /// False for a moment after a wrong password from that address, which keeps guessing slow.
  bool is_answering(Instant now, const Endpoint& guest, const JoinRequest& request) const;
  /// A guest that `has_played` at this table is let in where the password cannot be checked.
  std::optional<Refusal> check(Instant now, const Endpoint& guest, const JoinRequest& request, bool has_played = false);
  /// For a guest that has been let in, and asks for other seats.
  static std::optional<Refusal> check_names(const JoinRequest& request);

 private:
  std::optional<Refusal> check_password(Instant now, const Endpoint& guest, const std::optional<PasswordProof>& proof);

  const Game& game_;
  LobbyMember self_;
  bool has_password_;
  std::map<std::uint32_t, Instant> wrong_password_at_;
};

}  // namespace ludo
