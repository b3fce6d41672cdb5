#pragma once

#include "net/lobby/admission.h"
#include "net/lobby/draw.h"

namespace ludo {

/// The host's side of a table before a match: what is to be played, who sits where, who is ready, and the chat.
class LobbyHost {
 public:
  LobbyHost(HostPlan plan, LobbyMember self);

  void receive(Instant now, const Endpoint& from, const JoinRequest& request, Effects& effects);
  void receive(const Endpoint& from, DrawReply reply, Effects& effects);
  void advance(Instant now, Effects& effects);

  /// Once Lobby::can_start(). `blank` gives the date and the nonce. With `shared`, other machines may be sent it.
  void start(Header blank, bool shared);
  /// From start() until the match has its header, or a seat changes.
  bool is_starting() const { return draw_ || header_; }
  /// The match's header, once it is complete, or why it cannot be.
  const std::optional<Result<Header>>& header() const { return header_; }

  void set_seat(Seat seat, SeatPlan plan, Effects& effects);
  /// Another match for the same people. They keep their seats where they can, and guests must say again that they are
  /// ready. Of the plan's seats, only those that the table did not have count.
  void change_match(HostPlan plan);
  /// Whether to start as soon as everyone else is ready.
  void set_ready(bool ready);
  void say(ChatLine line);
  void close(Effects& effects);

  const Lobby& lobby() const { return lobby_; }
  const HostPlan& plan() const { return plan_; }

  struct Guest {
    Endpoint endpoint;
    std::string name;
    std::vector<SeatRequest> seats;  // Those that it asks for. It has the first of them, as far as there is room.
    std::uint32_t seats_version = 0;
    std::optional<std::uint32_t> run;   // Nothing while it is still on its way from the last match.
    std::optional<Instant> twin_since;  // When another run of the program first asked with this key.
    bool sent_away = false;
    std::optional<Instant> heard_at;
    std::uint32_t lobby_version = 0;
    std::uint32_t chat_number = 0;
    bool reply_due = false;
    std::uint32_t sent_version = 0;
    Instant sent_at = kLongAgo;
  };
  const std::vector<Guest>& guests() const { return guests_; }

 private:
  std::optional<Refusal> admit(const Endpoint& from, const JoinRequest& request);
  void show_plan();
  void seat_guest(const Guest& guest);
  void keep_first_seats(std::size_t count);
  void drop_silent_guests(Instant now);
  /// Returns whether to go on with the request.
  bool meet_again(Instant now, const Endpoint& from, const JoinRequest& request, Effects& effects);
  std::vector<Guest>::iterator find_guest(const PublicKey& key);
  void changed();
  void send_away(Guest& guest, Effects& effects);
  void run_draw(Instant now, Effects& effects);

  HostPlan plan_;
  LobbyMember self_;
  std::optional<Admission> admission_;  // For the present game.
  Lobby lobby_;
  std::uint32_t version_ = 1;
  std::vector<Guest> guests_;

  std::uint32_t attempts_ = 0;
  std::optional<DrawHost> draw_;
  Drawer drawer_;
  std::vector<LobbySeat> drawn_seats_;
  std::optional<std::uint8_t> asked_round_;
  Instant round_since_ = 0;
  Instant asked_at_ = 0;
  std::optional<Result<Header>> header_;
};

}  // namespace ludo
