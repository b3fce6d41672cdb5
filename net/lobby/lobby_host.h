#pragma once

#include "net/lobby/admission.h"

namespace ludo {

/// The host's side of a table that has not started: who sits where, who is ready, and the chat.
class LobbyHost {
 public:
  LobbyHost(HostPlan plan, Machine host, const std::string& password);

  void receive(Instant now, const Endpoint& from, const JoinRequest& request, Effects& effects);
  void advance(Instant now, Effects& effects);

  void set_seat(Seat seat, SeatPlan plan, Effects& effects);
  void say(const std::string& name, const std::string& text);
  void close(Effects& effects);

  const Lobby& lobby() const { return lobby_; }
  const HostPlan& plan() const { return plan_; }
  /// Fills in a new header's set-up, machines and seats.
  /// `shared`: other machines may be sent the header.
  Header complete(Header header, bool shared) const;

  struct Guest {
    Endpoint endpoint;
    std::string name;
    std::vector<SeatRequest> seats;  // None for a spectator.
    std::uint32_t run = 0;
    std::optional<Instant> twin_since;  // When another run of the program first asked with this key.
    bool sent_away = false;
    Instant heard_at = 0;
    std::uint32_t lobby_version = 0;
    std::uint32_t chat_number = 0;
    bool reply_due = false;
    std::uint32_t sent_version = 0;
    Instant sent_at = kLongAgo;
  };
  const std::vector<Guest>& guests() const { return guests_; }

 private:
  std::optional<Refusal> admit(const Endpoint& from, const JoinRequest& request);
  void free_seats_of(const PublicKey& key);
  void changed();

  HostPlan plan_;
  bool has_password_;
  Admission admission_;
  Lobby lobby_;
  std::uint32_t version_ = 1;
  std::vector<Guest> guests_;
};

}  // namespace ludo
