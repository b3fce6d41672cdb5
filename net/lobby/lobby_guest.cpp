#include "net/lobby/lobby_guest.h"

#include <algorithm>

#include "bots/runner/players.h"
#include "core/rules/registry.h"

namespace ludo {
namespace {

constexpr int kChallengesMax = 16;  // Each lets a false host test one guess.

Result<void> check_lobby(const Lobby& lobby) {
  LUDO_TRY(check_name(lobby.setup.game));  // A refusal may quote it.
  const Result<const Game*> game = find_rules(lobby.setup);
  LUDO_TRY(game);
  LUDO_TRY((*game)->check(lobby.setup));
  if (lobby.seats.size() != lobby.setup.seats || lobby.spectators.size() > kSpectatorsMax || lobby.chat.size() > 100 ||
      lobby.setup.map_name.size() > kNameBytesMax || !is_plain_line(lobby.setup.map_name)) {
    return Error("the host's description of its table is malformed");
  }
  LUDO_TRY(check_name(lobby.host.name));
  for (const LobbySeat& seat : lobby.seats) {
    if (seat.occupant) LUDO_TRY(check_name(seat.occupant->name));
  }
  for (const std::string& name : lobby.spectators) LUDO_TRY(check_name(name));
  for (const ChatLine& line : lobby.chat) {
    LUDO_TRY(check_name(line.name));
    LUDO_TRY(check_chat(line.text));
  }
  return {};
}

}  // namespace

LobbyGuest::LobbyGuest(Instant now, JoinPlan plan, LobbyMember self, std::uint32_t run)
    : plan_(std::move(plan)), self_(std::move(self)), run_(run), host_{.address = plan_.address}, heard_at_(now) {
  for (SeatRequest& seat : plan_.seats) seat.player = plain_line(public_player(seat.player).text(), kPlayerBytesMax);
}

bool LobbyGuest::is_host(const Endpoint& from) const {
  return host_.key == PublicKey() ? from.address == host_.address : from.key == host_.key;
}

JoinRequest LobbyGuest::request_for(const PublicKey& host) const {
  JoinRequest request{.name = self_.name,
                      .seats = plan_.seats,
                      .rules = known_rules(),
                      .ready = plan_.ready,
                      .wants_lobby = is_patient(),
                      .lobby_version = lobby_version_,
                      .run = run_};
  if (proofs_.contains(host)) request.proof = proofs_.at(host);
  if (!chat_.empty() && lobby_) {
    request.chat_number = chat_number_ + 1;
    request.chat = chat_.front();
  }
  return request;
}

void LobbyGuest::receive(Instant now, const Endpoint& from, LobbyNews news) {
  if (news.run != run_) return;
  host_ = from;
  heard_at_ = now;
  if (!chat_.empty() && news.chat_number == chat_number_ + 1) {
    chat_.pop_front();
    ++chat_number_;
  }
  if (!news.lobby || news.version <= lobby_version_) return;
  if (const Result<void> sound = check_lobby(*news.lobby); !sound) {
    failure_ = sound.error();
    return;
  }
  // It may have been ready since it read "face down", so the host cannot take that back.
  if (lobby_ && lobby_->face_down()) news.lobby->chosen = Lobby::Chosen::nothing;
  lobby_ = std::move(news.lobby);
  lobby_version_ = news.version;
  asked_at_ = kLongAgo;
}

void LobbyGuest::receive(Instant now, const Endpoint& from, const Refusal& refusal) {
  heard_at_ = now;
  if (refusal.kind == Refusal::Kind::needs_password && answer_challenge(from.key, refusal.password_share)) {
    host_ = from;
    return;
  }
  if (is_patient() && (refusal.kind == Refusal::Kind::started || refusal.kind == Refusal::Kind::closed)) return;
  password_refused_ = refusal.kind == Refusal::Kind::needs_password || refusal.kind == Refusal::Kind::wrong_password;
  failure_ = Error(refusal_text(refusal));
}

bool LobbyGuest::answer_challenge(const PublicKey& host, const Digest& share) {
  if (proofs_.contains(host) && proofs_.at(host).host_share == share) return true;
  if (self_.password.empty() || ++challenges_ > kChallengesMax) return false;
  const std::optional<PasswordProof> proof = prove_password(self_, host, share);
  if (proof) proofs_[host] = *proof;
  asked_at_ = kLongAgo;
  return proof.has_value();
}

void LobbyGuest::receive(const DrawRequest& request, Effects& effects) {
  if (!lobby_ || !lobby_->face_down() || plan_.seats.empty()) return;
  const bool redraw = drawer_.is_redraw(request);
  const Result<DrawReply> reply = drawer_.answer(self_, lobby_->setup, request);
  if (!reply) {
    failure_ = reply.error();
    return leave(effects);
  }
  if (redraw) effects.messages.push_back(i18n("The draw was broken off, and starts again."));
  effects.send.push_back({host_, encode_message(*reply)});
}

Result<void> LobbyGuest::check_start(const Header& header) const {
  const std::optional<MachineId> self = header.machine_with(self_.identity.key());
  if (lobby_ && self && (lobby_->face_down() || header.is_face_down()) && !drawer_.has_signed(header, *self)) {
    return Error("the host has started another match than the one that was drawn");
  }
  return {};
}

void LobbyGuest::advance(Instant now, Effects& effects) {
  if (!is_patient() && now - heard_at_ >= (lobby_ ? kLobbySilenceMs : kJoinPatienceMs)) {
    failure_ = lobby_ ? Error("the host has stopped answering")
                      : Error("no table answers at %1: check the address, and that no firewall blocks UDP",
                              to_string(host_.address));
  }
  if (failure_ || now - asked_at_ < kSlowResendMs) return;
  asked_at_ = now;
  effects.send.push_back({host_, encode_message(request_for(host_.key))});
}

void LobbyGuest::set_ready(bool ready) {
  plan_.ready = ready;
  asked_at_ = kLongAgo;
}

void LobbyGuest::say(std::string text) {
  chat_.push_back(std::move(text));
  asked_at_ = kLongAgo;
}

void LobbyGuest::leave(Effects& effects) {
  JoinRequest request = request_for(host_.key);
  request.leaving = true;
  effects.send.push_back({host_, encode_message(std::move(request))});
}

}  // namespace ludo
