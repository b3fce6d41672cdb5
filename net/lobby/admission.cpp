#include "net/lobby/admission.h"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>

#include "core/rules/registry.h"
#include "replays/format/keys.h"

namespace ludo {
namespace {

constexpr int kGuessGapMs = 50;

Result<void> check_names(const Game& game, const JoinRequest& request) {
  LUDO_TRY(check_name(request.name));
  for (const SeatRequest& seat : request.seats) {
    LUDO_TRY(check_name(seat.name));
    if (seat.player.text().size() > kPlayerBytesMax || !is_plain_line(seat.player.text()))
      return Error("a player is one short line of text");
    LUDO_TRY(built_in_bot(game, seat.player));
  }
  return {};
}

}  // namespace

PasswordProof password_proof(const std::string& password, const PublicKey& guest, const PublicKey& host) {
  const Bytes keys = Bytes(view_of(guest)) + Bytes(view_of(host));
  PasswordProof proof;
  crypto_generichash(proof.data(), proof.size(), raw_bytes(password), password.size(), raw_bytes(keys), keys.size());
  return proof;
}

std::vector<RulesVersion> known_rules() {
  std::vector<RulesVersion> rules;
  for (const std::vector<Game>& versions : game_versions()) {
    for (const Game& game : versions) rules.push_back({game.name, game.rules_version});
  }
  return rules;
}

Text refusal_text(const Refusal& refusal) {
  const std::string detail = plain_line(refusal.detail, kReasonBytesMax);
  switch (refusal.kind) {
    case Refusal::Kind::needs_password:
      return i18n("this table needs a password");
    case Refusal::Kind::wrong_password:
      return i18n("the password is wrong");
    case Refusal::Kind::full:
      return i18n("the table is full: it does not have that many free seats");
    case Refusal::Kind::started:
      return i18n("the table is full: the match has started, and this key holds no seat in it. You can still watch");
    case Refusal::Kind::sent_away:
      return i18n("the host has given your seat to someone else");
    case Refusal::Kind::closed:
      return i18n("the host has closed the table");
    case Refusal::Kind::key_in_use:
      return i18n("this profile is already at the table, on another machine: each player needs a profile of their own");
    default:
      return i18n("the table refused: %1", detail);
  }
}

Admission::Admission(const MatchSetup& setup, const PublicKey& own_key, std::string password)
    : game_(**find_rules(setup)), own_key_(own_key), password_(std::move(password)) {}

bool Admission::is_answering(Instant now, const JoinRequest& request) const {
  return !request.proof || now - wrong_password_at_ >= kGuessGapMs;
}

std::optional<Refusal> Admission::check(Instant now, const PublicKey& guest, const JoinRequest& request) {
  if (!password_.empty()) {
    if (!request.proof) return Refusal{Refusal::Kind::needs_password};
    if (crypto_verify_32(request.proof->data(), password_proof(password_, guest, own_key_).data()) != 0) {
      wrong_password_at_ = now;
      return Refusal{Refusal::Kind::wrong_password};
    }
  }
  std::optional<std::uint16_t> theirs;
  for (const RulesVersion& rules : request.rules) {
    if (rules.game == game_.name && theirs != game_.rules_version) theirs = rules.version;
  }
  if (theirs != game_.rules_version) {
    return Refusal{Refusal::Kind::rules,
                   fmt::format("it plays version {} of the rules of {}, and your program has {}: update Ludostep",
                               game_.rules_version, game_.name, theirs ? fmt::format("version {}", *theirs) : "none")};
  }
  if (guest == own_key_) return Refusal{Refusal::Kind::key_in_use};
  if (const Result<void> names = check_names(game_, request); !names)
    return Refusal{Refusal::Kind::bad_request, names.error().str()};
  return std::nullopt;
}

}  // namespace ludo
