#include "qtclient/match/past_board_view.h"

#include <QKeyEvent>

#include "ui/widgets/layouts.h"

namespace ludo {

PastBoardView::PastBoardView(const DisplayedMatch& match)
    : match_(match),
      board_(make_board(match.shown().game())),
      caption_(named(new ElidedLabel({}, {.pixels = 14, .bold = true}), "past_step")) {
  setObjectName("past");
  setAccessibleName(tr("An earlier position"));
  setFocusPolicy(Qt::StrongFocus);
  board_->setFocusPolicy(Qt::NoFocus);
  board_->set_seat_names(match.live().header().seat_names());
  const ButtonLook look{.compact = true, .click_takes_focus = false};
  earlier_ = make_button(tr("Earlier"), "earlier", this, [this] { emit step_asked(board_->scene().step - 1); }, look);
  later_ = make_button(tr("Later"), "later", this, [this] { emit step_asked(board_->scene().step + 1); }, look);
  QPushButton* const back = make_button(tr("Back to the game"), "back_to_game", this, &PastBoardView::left,
                                        {.primary = true, .compact = true, .click_takes_focus = false});
  earlier_->setToolTip(tr("Key: Left"));
  later_->setToolTip(tr("Key: Right"));
  back->setToolTip(tr("Key: Esc"));
  QWidget* const strip = make_frame(hbox({{caption_, 1}, earlier_, later_, back}, 6, {12, 4, 6, 4}), "panel");
  setLayout(vbox({vbox({strip}, 0, {8, 8, 8, 0}), {board_, 1}}, 0, {}));
}

void PastBoardView::show_step(std::uint32_t step, Viewpoint viewpoint) {
  if (match_.live().match().is_over()) board_->set_standings(match_.live().standings());
  board_->show_scene(match_.scene_at(step, viewpoint));
  caption_->set_text(step == 0 ? tr("Looking back at the start") : tr("Looking back at step %1").arg(step));
  earlier_->setEnabled(step > 0);
}

void PastBoardView::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Left:
      return earlier_->click();
    case Qt::Key_Right:
      return later_->click();
    case Qt::Key_Escape:
    case Qt::Key_Return:
    case Qt::Key_Enter:
      emit left();
      return;
    default:
      event->ignore();
  }
}

}  // namespace ludo
