#include "ui/app/thumbnail.h"

#include <QPainter>

#include "core/rules/registry.h"
#include "ui/boards/board.h"
#include "ui/widgets/theme.h"

namespace ludo {

void Thumbnail::paint(QPainter& painter, const QRect& area) const {
  if (area.isEmpty()) return;
  const double ratio = painter.device()->devicePixelRatio();
  if (picture_.size() != area.size() * ratio || dark_ != theme().dark) draw(area.size(), ratio);
  // A brush gives smooth corners, which a clip would not.
  QBrush brush(picture_);
  brush.setTransform(QTransform::fromTranslate(area.x(), area.y()).scale(1 / ratio, 1 / ratio));
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(brush);
  painter.drawRoundedRect(area, 8, 8);
  painter.restore();
}

void Thumbnail::draw(QSize size, double pixel_ratio) const {
  dark_ = theme().dark;
  picture_ = QPixmap(size * pixel_ratio);
  picture_.fill(theme().window);
  const Result<const Game*> game = find_rules(setup_);
  if (!game) return;
  Result<std::unique_ptr<AnyMatch>> match = (*game)->start(setup_);
  if (!match) return;
  if (!deal_.empty()) match = (*match)->dealt(deal_);
  for (const Step& step : steps_) {
    if (!play_step(**match, step.orders, step.proof)) return;
  }
  const std::unique_ptr<Board> board(make_board((*match)->game()));
  // A match that is about to go on keeps its secrets.
  board->show_scene((*match)->scene(steps_.empty() ? Viewpoint::everything() : Viewpoint::spectator()));
  QPainter painter(&picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(pixel_ratio, pixel_ratio);
  board->paint_thumbnail(painter, QRectF(QPointF(), size));
}

void ThumbnailView::set_setup(MatchSetup setup, std::vector<Step> steps, Bytes deal) {
  thumbnail_ = Thumbnail(std::move(setup), std::move(steps), std::move(deal));
  update();
}

void ThumbnailView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  thumbnail_.paint(painter, rect());
}

}  // namespace ludo
