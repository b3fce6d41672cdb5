#include "tools/replay-viewer/export/offscreen_board.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QPainter>

#include "tools/replay-viewer/player/replay_board_view.h"
#include "ui/widgets/theme.h"

namespace ludo {

OffscreenBoard::OffscreenBoard(const Timeline& timeline, QSize size) : board_(make_watching_board(timeline)) {
  board_->resize(size);
}

void OffscreenBoard::show(Scene scene) {
  board_->show_scene(std::move(scene));
  for (QAbstractButton* button : board_->findChildren<QAbstractButton*>()) button->setUpdatesEnabled(false);
  // A list wraps its lines again once it knows of its scroll bar, which on screen happens a moment later.
  for (QAbstractItemView* list : board_->findChildren<QAbstractItemView*>()) {
    board_->grab(QRect(0, 0, 1, 1));
    list->doItemsLayout();
  }
}

void OffscreenBoard::paint(QPainter& painter) const {
  painter.fillRect(board_->rect(), theme().window);
  board_->render(&painter, {}, {}, QWidget::DrawChildren);
}

QImage OffscreenBoard::image(double pixel_ratio) const {
  QImage picture(board_->size() * pixel_ratio, QImage::Format_RGB32);
  picture.setDevicePixelRatio(pixel_ratio);
  QPainter painter(&picture);
  paint(painter);
  return picture;
}

}  // namespace ludo
