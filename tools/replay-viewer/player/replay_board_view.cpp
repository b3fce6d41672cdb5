#include "tools/replay-viewer/player/replay_board_view.h"

#include <QGridLayout>

#include "ui/widgets/layouts.h"

namespace ludo {

Board* make_watching_board(const Timeline& timeline) {
  Board* const board = make_board(timeline.game());
  board->set_replay();
  board->set_seat_names(timeline.header().seat_names());
  board->set_standings(timeline.verification().state->standings());
  board->set_tick_ms(timeline.last_position().timing().tick_ms);
  board->setFocusPolicy(Qt::NoFocus);  // The keys belong to the timeline.
  return board;
}

ReplayBoardView::ReplayBoardView(const ViewerModel& viewer) : viewer_(viewer) {
  auto* const layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  const OpenedReplay* const second = viewer.second();
  for (int side = 0; side < (second != nullptr ? 2 : 1); ++side) {
    boards_.push_back(make_watching_board(timeline_of(side)));
    layout->addWidget(boards_.back(), 1, side);
    layout->setColumnStretch(side, 1);
    if (second != nullptr) {
      const QString title =
          side == 0 ? tr("A: %1").arg(viewer.replay().file_name()) : tr("B: %1").arg(second->file_name());
      layout->addLayout(hbox({new ElidedLabel(title, {})}, 0, {8, 2, 8, 0}), 0, side);
    }
    connect(boards_.back(), &Board::animation_finished, this, [this, side] {
      // Played backwards, the board still holds the step that was undone.
      if (boards_[side]->scene().step > viewer_.step()) show_side(side, Board::Motion::none);
      if (!is_animating()) emit animation_finished();
    });
    connect(&viewer, &ViewerModel::position_changed, this,
            [this, side](Board::Motion motion) { show_side(side, motion); });
    show_side(side, Board::Motion::none);
  }
  connect(&viewer.review(), &ReviewModel::changed, this, [this] { show_side(0, Board::Motion::none); });
  connect(&viewer, &ViewerModel::replay_changed, this,
          [this] { boards_.front()->set_standings(viewer_.timeline().verification().state->standings()); });
}

const Timeline& ReplayBoardView::timeline_of(std::size_t side) const {
  return side == 0 ? viewer_.timeline() : viewer_.second()->timeline;
}

void ReplayBoardView::show_side(std::size_t side, Board::Motion motion) {
  const Timeline& timeline = timeline_of(side);
  const Viewpoint viewpoint = timeline.permitted(viewer_.viewpoint());
  const std::uint32_t step = viewer_.step();
  Board& board = *boards_[side];
  if (motion == Board::Motion::backwards && step < timeline.steps()) {
    board.show_scene(timeline.match_at(step + 1)->scene(viewpoint), motion);
    if (board.is_animating()) return;
  }
  const bool plays = motion == Board::Motion::forwards && step <= timeline.steps();
  board.show_scene(side == 0 ? viewer_.match().scene(viewpoint) : timeline.match_at(step)->scene(viewpoint),
                   plays ? motion : Board::Motion::none);
  const Mistake* const mistake = viewer_.review().mistake_ahead();
  // A board draws a hint for the seat whose view it shows.
  if (side == 0 && mistake != nullptr && viewpoint == Viewpoint::of(mistake->seat)) board.show_hint(mistake->better);
}

void ReplayBoardView::changeEvent(QEvent* event) {
  // A board's own controls take the theme's colours when it is shown a scene.
  if (event->type() != QEvent::StyleChange || is_animating()) return;
  for (std::size_t side = 0; side < boards_.size(); ++side) show_side(side, Board::Motion::none);
}

void ReplayBoardView::set_speed(double speed) {
  for (Board* const board : boards_) board->set_speed(speed);
}

bool ReplayBoardView::is_animating() const {
  return std::ranges::any_of(boards_, &Board::is_animating);
}

}  // namespace ludo
