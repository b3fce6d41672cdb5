#include "tests/ui/boards/support/board_rig.h"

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
  board_->show_scene(match_->scene(Viewpoint::of(seat_)));
  board_->set_accepts_orders(!given_ && match_->to_play().contains(seat_));
  QCoreApplication::processEvents();
}

void keep_picture(QWidget& widget, const QString& name) {
  if (const QString folder = qEnvironmentVariable("TEST_PICTURES"); !folder.isEmpty()) {
    EXPECT_TRUE(widget.grab().save(folder + "/" + name + ".png"));
  }
}

}  // namespace ludo
