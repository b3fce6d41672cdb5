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
  if (lobby.seats.size() != lobby.setup.seats || lobby.spectators.size() > kSpectatorsMax ||
      lobby.successors.size() > kSpectatorsMax + kSeatsMax || !is_plain_line(lobby.setup.map_name, kNameBytesMax)) {
    return Error("the host's description of its table is malformed");
  }
  LUDO_TRY(check_name(lobby.host.name));
  for (const LobbySeat& seat : lobby.seats) {
    if (seat.occupant) LUDO_TRY(check_name(seat.occupant->name));
  }
  for (const std::string& name : lobby.spectators) LUDO_TRY(check_name(name));
  for (const Successor& successor : lobby.successors) {
    LUDO_TRY(check_name(successor.machine.name));
    const auto key_of = [](const Successor& other) { return other.machine.key; };
    if (successor.machine.key == lobby.host.key ||
        std::ranges::count(lobby.successors, successor.machine.key, key_of) > 1)
      return Error("the host's description of its table is malformed");
  }
  return check_table(lobby.setup, lobby.table);
}

}  // namespace

LobbyGuest::LobbyGuest(Instant now, JoinPlan plan, LobbyMember self, std::uint32_t run)
    : plan_(std::move(plan)),
      self_(std::move(self)),
      run_(run),
      host_{plan_.carried ? plan_.carried->host.key : PublicKey(), plan_.address},
      lobby_(plan_.carried),
      ready_(plan_.ready),
      heard_at_(now) {}

bool LobbyGuest::is_host(const Endpoint& from) const {
  return host_.key == PublicKey() ? from.address == host_.address : from.key == host_.key;
}

JoinRequest LobbyGuest::request_for(const PublicKey& host) const {
  JoinRequest request{.name = self_.name,
                      .seats = plan_.seats,
                      .rules = known_rules(),
                      .ready = ready_,
                      .after = last_match(),
                      .seats_version = seats_version_,
                      .ready_for = lobby_ ? lobby_->changes : 0,
                      .lobby_version = lobby_version_,
                      .run = run_};
  for (SeatRequest& seat : request.seats) seat.player = plain_line(public_player(seat.player).text(), kPlayerBytesMax);
  if (proofs_.contains(host)) request.proof = proofs_.at(host);
  if (!chat_.empty() && lobby_version_ != 0) {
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
  take_lobby(std::move(*news.lobby));
  lobby_version_ = news.version;
  asked_at_ = kLongAgo;
}

void LobbyGuest::take_lobby(Lobby lobby) {
  const bool is_changed = lobby_ && (lobby.changes != lobby_->changes || lobby.setup != lobby_->setup);
  if (is_changed) {
    ready_ = plan_.ready;
    for (SeatRequest& seat : plan_.seats) {
      const PlayerSpec player = player_for(**find_rules(lobby.setup), seat.player);
      if (std::exchange(seat.player, player) != player) ++seats_version_;
    }
  }
  // It may have been ready since it read "face down", so the host cannot take that back without asking again.
  if (lobby_version_ != 0 && lobby_->face_down() && (!is_changed || ready_)) lobby.chosen = Lobby::Chosen::nothing;
  if (lobby_version_ == 0 && lobby_ && lobby.chosen != lobby_->chosen) ready_ = plan_.ready;
  for (Successor& successor : lobby.successors) {
    // What the host reaches on its own loopback is on the host's machine.
    if (successor.address.is_loopback() && !host_.address.is_loopback()) successor.address.host = host_.address.host;
  }
  lobby_ = std::move(lobby);
}

void LobbyGuest::receive(Instant now, const Endpoint& from, const Refusal& refusal) {
  heard_at_ = now;
  if (refusal.kind == Refusal::Kind::needs_password && answer_challenge(from.key, refusal.password_share)) {
    host_ = from;
    return;
  }
  if (plan_.carried && refusal.kind == Refusal::Kind::started) return;
  host_is_gone_ = refusal.kind == Refusal::Kind::closed;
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
  if (lobby_version_ == 0 || !lobby_->face_down() || plan_.seats.empty()) return;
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
  if (now - heard_at_ >= (lobby_ ? kLobbySilenceMs : kJoinPatienceMs)) {
    host_is_gone_ = true;
    failure_ = lobby_ ? Error("the host has stopped answering")
                      : Error(
                            "no table answers at %1: check the address and the port, which `ludostep find` lists, and "
                            "that no firewall blocks UDP",
                            to_string(host_.address));
  }
  if (failure_ || now - asked_at_ < kSlowResendMs) return;
  asked_at_ = now;
  effects.send.push_back({host_, encode_message(request_for(host_.key))});
}

void LobbyGuest::set_ready(bool ready) {
  ready_ = ready;
  asked_at_ = kLongAgo;
}

void LobbyGuest::set_seats(std::vector<SeatRequest> seats) {
  plan_.seats = std::move(seats);
  ++seats_version_;
  set_ready(plan_.ready);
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
