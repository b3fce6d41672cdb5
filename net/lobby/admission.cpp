#include "net/lobby/admission.h"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>

#include "core/rules/registry.h"
#include "net/lobby/cpace.h"
#include "replays/face_down/crypto.h"

namespace ludo {
namespace {

constexpr int kGuessGapMs = 50;

Result<void> check_request_text(const JoinRequest& request) {
  LUDO_TRY(check_name(request.name));
  for (const SeatRequest& seat : request.seats) {
    LUDO_TRY(check_name(seat.name));
    if (!is_plain_line(seat.player.text(), kPlayerBytesMax)) return Error("a player is one short line of text");
  }
  return {};
}

CPace exchange_for(const LobbyMember& self, const PublicKey& host, const PublicKey& guest, const Digest& answered) {
  Digest scalar = digest("password scalar", self.entropy, host, guest, answered);
  scalar.back() &= 0x0f;  // Below the group's order.
  return {self.password, Bytes(view_of(host)) + Bytes(view_of(guest)), "ludostep table", scalar};
}

}  // namespace

std::optional<PasswordProof> prove_password(const LobbyMember& guest, const PublicKey& host, const Digest& host_share) {
  const CPace exchange = exchange_for(guest, host, guest.identity.key(), host_share);
  const std::optional<Bytes> key = exchange.key(host_share, false);
  if (!key) return std::nullopt;
  return PasswordProof{host_share, exchange.share(), digest("password tag", *key)};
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
      return i18n(
          "the match has started, and this key holds no seat in it. If you were playing, use the same profile. "
          "Otherwise the table is full, but you can watch");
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

Admission::Admission(const MatchSetup& setup, LobbyMember self, bool has_password)
    : game_(**find_rules(setup)), self_(std::move(self)), has_password_(has_password) {}

bool Admission::is_answering(Instant now, const Endpoint& guest, const JoinRequest& request) const {
  const auto wrong = wrong_password_at_.find(guest.address.host);
  return !request.proof || wrong == wrong_password_at_.end() || now - wrong->second >= kGuessGapMs;
}

std::optional<Refusal> Admission::check_password(Instant now, const Endpoint& guest,
                                                 const std::optional<PasswordProof>& proof) {
  if (self_.password.empty()) return std::nullopt;
  const CPace exchange = exchange_for(self_, self_.identity.key(), guest.key, {});
  if (!proof || proof->host_share != exchange.share()) {
    return Refusal{.kind = Refusal::Kind::needs_password, .password_share = exchange.share()};
  }
  const std::optional<Bytes> key = exchange.key(proof->guest_share, true);
  if (key && crypto_verify_32(proof->tag.data(), digest("password tag", *key).data()) == 0) return std::nullopt;
  std::erase_if(wrong_password_at_, [&](const auto& item) { return now - item.second >= kGuessGapMs; });
  wrong_password_at_[guest.address.host] = now;
  return Refusal{Refusal::Kind::wrong_password};
}

std::optional<Refusal> Admission::check(Instant now, const Endpoint& guest, const JoinRequest& request,
                                        bool has_played) {
  if (self_.password.empty() && has_password_ && !has_played)
    return Refusal{Refusal::Kind::bad_request, "this machine cannot check the table's password"};
  if (std::optional<Refusal> refusal = check_password(now, guest, request.proof)) return refusal;
  std::optional<std::uint16_t> theirs;
  for (const RulesVersion& rules : request.rules) {
    if (rules.game == game_.name && theirs != game_.rules_version) theirs = rules.version;
  }
  if (theirs != game_.rules_version) {
    return Refusal{Refusal::Kind::rules,
                   fmt::format("it plays version {} of the rules of {}, and your program has {}: update Ludostep",
                               game_.rules_version, game_.name, theirs ? fmt::format("version {}", *theirs) : "none")};
  }
  if (guest.key == self_.identity.key()) return Refusal{Refusal::Kind::key_in_use};
  if (std::optional<Refusal> refusal = check_names(request)) return refusal;
  for (const SeatRequest& seat : request.seats) {
    // One that comes from the last match may not have heard yet that the game has changed.
    if (const auto bot = built_in_bot(game_, seat.player); !bot && !request.after)
      return Refusal{Refusal::Kind::bad_request, bot.error().str()};
  }
  return std::nullopt;
}

std::optional<Refusal> Admission::check_names(const JoinRequest& request) {
  const Result<void> names = check_request_text(request);
  return names ? std::nullopt : std::optional(Refusal{Refusal::Kind::bad_request, names.error().str()});
}

}  // namespace ludo
