#include "qtclient/match/plan_keeper.h"

#include "qtclient/model/plan_file.h"

namespace ludo {

PlanKeeper::PlanKeeper(const MatchState& state, Board& board, NoticeBar& notices)
    : state_(state), board_(board), notices_(notices) {
  connect(&board, &Board::plans_changed, this, [this] {
    by_step_[board_.scene().step] = board_.plans();
    save();
  });
}

void PlanKeeper::follow(const NodeStatus& status) {
  const std::filesystem::path last_replay = std::exchange(replay_, status.replay);
  replay_unsaved_ = status.write_failed;
  if (last_replay.empty() && !replay_.empty()) {
    restore();
  } else if (last_replay != replay_ || state_.match().is_over()) {
    save();
  }
}

void PlanKeeper::restore() {
  const std::uint32_t step = state_.match().step();
  by_step_.erase(by_step_.upper_bound(step), by_step_.end());
  const bool took_back = !by_step_.empty();
  if (!took_back) by_step_[step] = read_plans(replay_, state_.header());
  board_.set_plans(by_step_.rbegin()->second);
  if (took_back || state_.match().is_over()) save();
}

void PlanKeeper::save() {
  if (replay_.empty()) return;
  const Result<void> saved =
      write_plans(replay_, state_.header(), state_.match().is_over() ? std::vector<Bytes>() : board_.plans());
  // Said once, and not when the person is already being told that the replay cannot be written.
  if (!std::exchange(unsaved_, !saved) && !saved && !replay_unsaved_) {
    notices_.remark(
        sentence(i18n("The orders that you have prepared for later are not being saved: %1.", saved.error().text())));
  }
}

}  // namespace ludo
