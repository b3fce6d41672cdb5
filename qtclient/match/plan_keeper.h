#pragma once

#include <map>

#include "core/log/match_state.h"
#include "net/node/node.h"
#include "ui/boards/board.h"
#include "ui/widgets/notice_bar.h"

namespace ludo {

/// Keeps a board's plans: the latest in a file beside the saved game, and the earlier ones for a take-back.
class PlanKeeper : public QObject {
 public:
  PlanKeeper(const MatchState& state, Board& board, NoticeBar& notices);

  /// After a take-back, which starts the match over on a new board. Call it before follow().
  void take_over(const PlanKeeper& before) { by_step_ = before.by_step_; }
  /// Call whenever the status or the state has changed, and before the board's first scene.
  void follow(const NodeStatus& status);

 private:
  void restore();
  void save();

  const MatchState& state_;
  Board& board_;
  NoticeBar& notices_;
  std::map<std::uint32_t, std::vector<Bytes>> by_step_;  // As each step at which they changed left them.
  std::filesystem::path replay_;
  bool replay_unsaved_ = false;
  bool unsaved_ = false;
};

}  // namespace ludo
