#pragma once

#include <deque>

#include "net/lobby/admission.h"
#include "net/lobby/draw.h"

namespace ludo {

/// A guest's side of joining: it asks until it is accepted into a match, or refused.
class LobbyGuest {
 public:
  LobbyGuest(Instant now, JoinPlan plan, LobbyMember self, std::uint32_t run);

  /// Whether a message from there is about the table that this guest asked for.
  bool is_host(const Endpoint& from) const;
  void receive(Instant now, const Endpoint& from, LobbyNews news);
  void receive(Instant now, const Endpoint& from, const Refusal& refusal);
  void receive(const DrawRequest& request, Effects& effects);
  /// Takes a machine's share of the password exchange, to answer it in the next request. Returns whether it will.
  bool answer_challenge(const PublicKey& host, const Digest& share);
  /// Whether the match is the one that the lobby promised.
  Result<void> check_start(const Header& header) const;
  void advance(Instant now, Effects& effects);

  void set_ready(bool ready);
  void set_seats(std::vector<SeatRequest> seats);
  void say(std::string text);
  void leave(Effects& effects);

  /// Also for a spectator that has to find another machine to follow.
  JoinRequest request_for(const PublicKey& host) const;

  const std::optional<Lobby>& lobby() const { return lobby_; }
  /// Those that it asks for. The host gives it the first of them, as far as there is room.
  const std::vector<SeatRequest>& seats() const { return plan_.seats; }
  /// The lines that the host has not yet taken.
  const std::deque<std::string>& unsaid() const { return chat_; }
  /// The match that this guest comes from, which its host may still be ending.
  std::optional<Hash> last_match() const { return plan_.carried ? plan_.carried->table.last_match : std::nullopt; }
  bool host_is_gone() const { return host_is_gone_; }
  const std::optional<Error>& failure() const { return failure_; }
  bool password_refused() const { return password_refused_; }

 private:
  void take_lobby(Lobby lobby);

  JoinPlan plan_;
  LobbyMember self_;
  std::map<PublicKey, PasswordProof> proofs_;
  int challenges_ = 0;
  Drawer drawer_;
  std::uint32_t run_;
  Endpoint host_;
  std::optional<Lobby> lobby_;
  std::uint32_t lobby_version_ = 0;  // 0 until the host has sent one.
  std::uint32_t seats_version_ = 0;
  bool ready_;
  std::deque<std::string> chat_;
  std::uint32_t chat_number_ = 0;
  Instant heard_at_;
  Instant asked_at_ = kLongAgo;
  std::optional<Error> failure_;
  bool password_refused_ = false;
  bool host_is_gone_ = false;
};

}  // namespace ludo
