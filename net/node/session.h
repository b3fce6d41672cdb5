#pragma once

#include "net/consensus/replica.h"
#include "net/lobby/lobby_guest.h"
#include "net/lobby/lobby_host.h"

namespace ludo {

struct SessionConfig {
  LobbyMember self;
  std::string build;
  bool offline = false;   // No other machine will hear of the match.
  std::uint32_t run = 0;  // Differs each time that the program starts.
  std::optional<InjectedDesync> injected_desync;
  /// A header's date and nonce, for a match that starts now.
  std::function<Header()> new_header;
  /// Called once, when the match is known: prepares its replay, and returns what this machine already has of it.
  std::function<Result<Saved>(const Header&)> open_match;
};

/// A machine's part in one match, from its first request to join to the end. It has no socket and no clock: it is given
/// bytes and the time, and returns what to write, send and show. The same code runs on ENet and in the simulator.
class Session {
 public:
  Session(SessionConfig config, HostPlan plan);
  Session(Instant now, SessionConfig config, JoinPlan plan);
  /// Resumes a match that this key took part in.
  Session(Instant now, SessionConfig config, const Header& header);

  void receive(Instant now, const Endpoint& from, ByteView bytes);
  /// Does all that can be done now. Call it after any other call, and at wake_at().
  Effects advance(Instant now);
  Instant wake_at() const { return wake_at_; }

  void set_ready(bool ready);
  void set_seat(Seat seat, SeatPlan plan);
  void change_match(HostPlan plan);
  /// For a match of one machine: carries on from these entries, in place of those that it has.
  void rewind(Instant now, std::vector<Entry> entries);
  void start() { start_asked_ = true; }
  Result<void> say(const std::string& text);
  void continue_without_them();
  void leave(Instant now);

  /// Whether that key has a seat here, or has been let in to watch.
  bool knows(const PublicKey& key) const;
  /// Until the match starts.
  const Lobby* lobby() const;
  bool is_hosting() const { return host_.has_value(); }
  /// Who plays this machine's seats, in order, and then any for whom there was no room. Nobody, if it resumed.
  std::vector<SeatRequest> own_players() const;
  /// As it stood when the match started.
  const Table& table() const { return table_; }
  /// The chat lines that found nobody to take them, and are for the next lobby.
  std::vector<std::string> unsaid() const;
  bool host_is_gone() const { return guest_ && !replica_ && guest_->host_is_gone(); }
  /// Once the match has started.
  Replica* replica() { return replica_ ? &*replica_ : nullptr; }
  const Replica* replica() const { return replica_ ? &*replica_ : nullptr; }
  bool closed() const { return stop_reason_ || (replica_ && replica_->closed()); }
  Text stop_reason() const { return stop_reason_ ? *stop_reason_ : replica_ ? replica_->stop_reason() : Text(); }
  bool password_refused() const { return guest_ && guest_->password_refused(); }

 private:
  bool is_joining(const Endpoint& from) const { return guest_ && !replica_ && guest_->is_host(from); }
  void receive_other_version(const Endpoint& from, ByteView bytes);
  void receive(Instant now, const Endpoint& from, const JoinRequest& request);
  void receive(Instant now, const Endpoint& from, const JoinAccepted& accepted);
  Result<void> open_match(Instant now, const Header& header, bool from_lobby);
  void set_guest_seat(Seat seat, const SeatPlan& plan);
  void run_lobby(Instant now);
  Result<void> start_hosted_match(Instant now, const Header& header);
  void accept(Instant now, const Endpoint& to);

  SessionConfig config_;
  std::optional<LobbyHost> host_;
  std::optional<LobbyGuest> guest_;
  std::optional<Replica> replica_;
  std::optional<Admission> admission_;
  Table table_;
  std::vector<SeatRequest> hosted_players_;
  std::map<PublicKey, Instant> accepted_at_;
  Instant asked_at_ = kLongAgo;
  bool start_asked_ = false;
  std::optional<Text> stop_reason_;
  Effects effects_;
  Instant wake_at_ = kLongAgo;
};

}  // namespace ludo
