#pragma once

#include "qtclient/model/displayed_match.h"
#include "ui/boards/board.h"
#include "ui/widgets/widgets.h"

namespace ludo {

/// An earlier position of a live match, on a board of its own, so that what the person has prepared stays as it is.
class PastBoardView : public QWidget {
  Q_OBJECT

 public:
  explicit PastBoardView(const DisplayedMatch& match);

  /// `step` has been shown already.
  void show_step(std::uint32_t step, Viewpoint viewpoint);
  const Board& board() const { return *board_; }

 signals:
  void step_asked(std::uint32_t step);
  void left();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  const DisplayedMatch& match_;
  Board* board_;
  ElidedLabel* caption_;
  QPushButton* earlier_;
  QPushButton* later_;
};

}  // namespace ludo
