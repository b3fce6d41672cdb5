#include "tests/ui/boards/support/board_rig.h"

#include <QPainter>

namespace ludo {

BoardRig::BoardRig(const SetupRequest& request, Seat seat, std::string rival_bot)
    : match_(start_match(request)), board_(make_board(match_->game())), seat_(seat), rival_bot_(std::move(rival_bot)) {
  match_->keep_events(true);
  std::vector<std::string> names{"Zoë", "李雷", "<b>x</b>"};
  while (std::ssize(names) < request.seats) names.push_back("Player " + std::to_string(names.size() + 1));
  names.resize(request.seats);
  board_->set_seat_names(names);
  board_->set_tick_ms(match_->timing().tick_ms);
  QObject::connect(board_.get(), &Board::order_given, [this](const Bytes& order) {
    given_ = order;
    orders_.push_back(must(match_->order_words(order)));
  });
  board_->resize(980, 680);
  board_->show();
  settle();
}

void BoardRig::settle() {
  while (!match_->is_over() && (given_ || !match_->to_play().contains(seat_))) {
    std::vector<SeatOrder> step = bot_orders(*match_, {rival_bot_});
    for (SeatOrder& order : step) {
      if (order.seat == seat_) order.order = *std::exchange(given_, std::nullopt);
    }
    must(match_->apply(step));
    show();
  }
  show();
}

void BoardRig::show() {
  if (match_->is_over()) board_->set_standings(with_outcomes(match_->standings(), match_->resigned()));
  board_->show_scene(match_->scene(Viewpoint::of(seat_)));
  board_->set_accepts_orders(!given_ && match_->to_play().contains(seat_));
  QCoreApplication::processEvents();
}

bool shows_color(const QImage& picture, const QRectF& area, const QColor& color) {
  const QImage part = picture.copy(area.toRect());
  for (int i = 0; i < part.width() * part.height(); ++i) {
    const QColor seen = part.pixelColor(i % part.width(), i / part.width());
    if (qAbs(seen.red() - color.red()) + qAbs(seen.green() - color.green()) + qAbs(seen.blue() - color.blue()) < 40)
      return true;
  }
  return false;
}

QImage thumbnail_of(const Board& board) {
  QImage picture(260, 150, QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  board.paint_thumbnail(painter, picture.rect());
  return picture;
}

void keep_picture(const QImage& picture, const QString& name) {
  if (const QString folder = qEnvironmentVariable("TEST_PICTURES"); !folder.isEmpty()) {
    EXPECT_TRUE(picture.save(folder + "/" + name + ".png"));
  }
}

void keep_picture(QWidget& widget, const QString& name) {
  if (!qEnvironmentVariableIsEmpty("TEST_PICTURES")) keep_picture(widget.grab().toImage(), name);
}

}  // namespace ludo
