#pragma once

#include "tools/replay-viewer/model/viewer_model.h"

namespace ludo {

/// A board that knows the replay's names and pace, and takes no orders.
Board* make_watching_board(const Timeline& timeline);

/// The board, or two side by side.
class ReplayBoardView : public QWidget {
  Q_OBJECT

 public:
  explicit ReplayBoardView(const ViewerModel& viewer);

  void set_speed(double speed);
  bool is_animating() const;

 signals:
  void animation_finished();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  const Timeline& timeline_of(std::size_t side) const;
  void show_side(std::size_t side, Board::Motion motion);

  const ViewerModel& viewer_;
  std::vector<Board*> boards_;
};

}  // namespace ludo
