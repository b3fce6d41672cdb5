#pragma once

#include "net/consensus/effects.h"
#include "net/consensus/timing.h"

namespace ludo {

/// Shows that `guest` knows the password, in a form that is of no use at another table or to another key.
PasswordProof password_proof(const std::string& password, const PublicKey& guest, const PublicKey& host);

/// Every version of every game that this program has.
std::vector<RulesVersion> known_rules();

/// A refusal, in the words of the guest's own program.
Text refusal_text(const Refusal& refusal);

/// Checks a newcomer's password, rules and names.
class Admission {
 public:
  Admission(const MatchSetup& setup, const PublicKey& own_key, std::string password);

  /// False for a moment after a wrong password, which keeps guessing slow.
  bool is_answering(Instant now, const JoinRequest& request) const;
  std::optional<Refusal> check(Instant now, const PublicKey& guest, const JoinRequest& request);

 private:
  const Game& game_;
  PublicKey own_key_;
  std::string password_;
  Instant wrong_password_at_ = kLongAgo;
};

}  // namespace ludo
