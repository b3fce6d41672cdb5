#pragma once

#include "net/node/local_seats.h"
#include "net/node/match_files.h"
#include "net/node/next_lobby.h"
#include "net/node/node_opening.h"
#include "net/node/session.h"
#include "net/transport/discovery.h"
#include "platform/wakeup.h"

namespace ludo {

/// A node's work, all on one thread: it moves bytes between the link and the session, orders from the local seats,
/// and entries to the files and the listener. Each match has a session of its own, and the link outlives them.
class NodeLoop {
 public:
  NodeLoop(NodeParts parts, Node::Listener listener);

  /// Does what there is to do, then sleeps until there may be more.
  void turn();
  void abandon(Text reason);
  bool closed() const { return status_.closed(); }
  const Wakeup& wakeup() const { return wakeup_; }

  /// Both are null when they do not exist.
  Session* session() { return closed() ? nullptr : &*session_; }
  Replica* replica() { return closed() ? nullptr : session_->replica(); }

  void tell(Text message) { update_.messages.push_back(std::move(message)); }
  void set_seat(Seat seat, SeatPlan plan);
  void give_order(Seat seat, std::uint32_t step, Bytes order);
  void resign(Seat seat);
  void pause_clock(bool paused);
  void ask_to_take_back() { ++take_backs_asked_; }
  void save_as(const std::filesystem::path& path);
  void leave();

 private:
  SessionConfig session_config();
  Result<Saved> open_files(const Header& header);
  void advance(Instant now);
  void seat_players(const std::vector<SeatRequest>& players);
  void take_back(Instant now);
  void note_entry(const Entry& entry);
  void note_chat(const Table& table);
  void look_for_the_others();
  std::optional<Announcement> announcement() const;
  void update_status(Instant now);
  /// The session has closed: the table goes on to its next lobby, or closes too.
  void move_on(Instant now, Text reason);
  void open_lobby(Instant now, NextLobby next, std::vector<SeatRequest> players);
  void close_match();
  void close(Text reason);
  void publish();

  NodeConfig config_;
  Node::Listener listener_;
  KeyLease key_;
  Wakeup wakeup_;
  std::optional<MatchFiles> files_;  // Of the present match, or else of the last.
  Bytes last_recording_;
  std::unique_ptr<Link> link_;
  std::optional<Announcer> announcer_;
  std::optional<GameFinder> finder_;
  Hash lobby_id_;
  Instant looked_at_ = kLongAgo;
  Instant seated_at_ = kLongAgo;
  std::optional<Session> session_;
  std::optional<LocalSeats> seats_;
  std::vector<Entry> saved_entries_;
  Table table_;                   // During a match.
  std::uint32_t chat_lines_ = 0;  // Those of the table that the listener has had.
  int take_backs_asked_ = 0;
  std::optional<Error> trouble_;  // Why this machine leaves, if nobody asked it to.
  bool leaving_ = false;

  NodeStatus status_;
  std::optional<NodeStatus> published_;
  std::optional<Lobby> published_lobby_;
  NodeUpdate update_;
  bool audit_published_ = false;
};

}  // namespace ludo
