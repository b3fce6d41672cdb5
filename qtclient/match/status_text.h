#pragma once

#include <QCoreApplication>

#include "net/node/node.h"
#include "qtclient/match/seat_list.h"
#include "qtclient/model/displayed_match.h"

namespace ludo {

/// How things stand at a table at one moment, in words.
class StatusText {
  Q_DECLARE_TR_FUNCTIONS(StatusText)

 public:
  /// `settled`: the board has shown all that there is.
  StatusText(const DisplayedMatch& match, const NodeStatus& status, SeatSet people, bool settled, std::int64_t now_ms);

  bool shows_result() const { return settled_ && state_.match().is_over(); }
  /// Whether the words change with time alone.
  bool is_ticking() const;
  /// Whose turn it is, or who has won.
  QString headline() const;
  std::vector<SeatList::Line> seat_lines() const;
  std::optional<std::int64_t> turn_left_ms() const;

  /// With the result of a face-down match: what its checks found. Before it: that the hands have been turned up.
  QString fair_play_words() const;
  QString sync_words() const;
  /// Who is away and what happens next; empty if no seat waits for anyone.
  QString away_words() const;
  /// Empty unless the game is paused.
  QString pause_words() const;

 private:
  bool is_running() const { return !status_.closed() && !state_.match().is_over(); }
  bool is_real_time() const { return state_.match().timing().tick_ms > 0; }
  bool in_sync() const;
  SeatSet awaited() const;
  SeatSet unattended() const;
  QString names(SeatSet seats) const;
  QString result_words() const;
  SeatList::Line seat_line(Seat seat) const;

  const DisplayedMatch& match_;
  const MatchState& state_;
  const Header& header_;
  const NodeStatus& status_;
  SeatSet people_;
  bool settled_;
  std::int64_t now_ms_;
};

/// "12 s", or "3:05" from a minute up.
QString duration_words(std::int64_t seconds);

}  // namespace ludo
