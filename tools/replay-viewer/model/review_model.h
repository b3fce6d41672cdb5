#pragma once

#include "replays/analysis/review.h"
#include "ui/app/background.h"

namespace ludo {

class ViewerModel;

/// The review of the replay that is being watched. It is worked out in the background, once somebody opens it.
class ReviewModel : public QObject {
  Q_OBJECT

 public:
  explicit ReviewModel(ViewerModel& viewer);

  /// While it is open, the chart shows the chances and the board shows the better order.
  void set_open(bool open);
  /// Null until it is ready, and while it is closed.
  const Review* shown() const { return open_ ? review_.get() : nullptr; }
  int percent_done() const { return percent_done_; }
  /// Why there will be none, or else empty.
  const QString& problem() const { return problem_; }

  /// Whose moves are judged. While the review is open and a seat's view is shown, the two follow each other.
  Seat seat() const { return seat_; }
  void choose_seat(Seat seat);
  /// That seat's three worst, the worst first.
  std::vector<Mistake> costliest() const;
  /// The one that the seat is about to make, in the position that is shown.
  const Mistake* mistake_ahead() const;
  /// Goes to the position before a mistake, as its seat saw it.
  void go_to(const Mistake& mistake);

 signals:
  void progressed();
  void changed();

 private:
  void start();
  /// Whether that changed the seat.
  bool follow_viewpoint();

  ViewerModel& viewer_;
  bool open_ = false;
  Seat seat_ = 0;
  int percent_done_ = 0;
  QString problem_;
  std::shared_ptr<const Review> review_;
  BackgroundJob job_;
};

}  // namespace ludo
