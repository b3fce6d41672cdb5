#include "tools/replay-viewer/model/review_model.h"

#include "tools/replay-viewer/model/viewer_model.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

/// The watcher's own seat, or else the first that no built-in bot played.
Seat seat_to_review(const ViewerModel& viewer) {
  if (viewer.own_viewpoint().is_seat()) return viewer.own_viewpoint().seat;
  const std::vector<SeatInfo>& seats = viewer.timeline().header().seats;
  const auto found = std::ranges::find_if(seats, [](const SeatInfo& seat) { return !seat.player.is_bot(); });
  return found == seats.end() ? 0 : static_cast<Seat>(found - seats.begin());
}

}  // namespace

ReviewModel::ReviewModel(ViewerModel& viewer) : QObject(&viewer), viewer_(viewer), seat_(seat_to_review(viewer)) {
  connect(&viewer, &ViewerModel::replay_changed, this, [this] {
    review_.reset();
    job_.cancel();
    set_open(open_);
  });
  connect(&viewer, &ViewerModel::viewpoint_changed, this, [this] {
    if (follow_viewpoint()) emit changed();
  });
}

bool ReviewModel::follow_viewpoint() {
  const Viewpoint viewed = viewer_.viewpoint();
  return open_ && viewed.is_seat() && std::exchange(seat_, viewed.seat) != viewed.seat;
}

void ReviewModel::set_open(bool open) {
  open_ = open;
  follow_viewpoint();
  if (open && !review_ && !job_.busy()) start();
  emit changed();
}

void ReviewModel::start() {
  percent_done_ = 0;
  problem_.clear();
  if (viewer_.replay().is_preview) return;  // It starts again when the rest has been read.
  // The chances come from what every seat knows, so they would spoil a match that may still be going on.
  if (viewer_.replay().has_live_secrets()) {
    problem_ = tr("This game has secrets, so a match can be reviewed only once it is over.");
    return;
  }
  job_.start([this, replay = viewer_.shared_replay()](const BackgroundJob::Channel& channel) {
    int reported = 0;
    Result<Review> review = review_match(replay->timeline, [&](int percent) {
      if (std::exchange(reported, percent) != percent) {
        channel.post([this, percent] {
          percent_done_ = percent;
          emit progressed();
        });
      }
      return !channel.cancelled->load();
    });
    const auto result = std::make_shared<const Result<Review>>(std::move(review));
    channel.post([this, result] {
      if (*result) review_ = {result, &**result};
      if (!*result) problem_ = sentence(result->error().text());
      emit changed();
    });
  });
}

void ReviewModel::choose_seat(Seat seat) {
  seat_ = seat;
  if (viewer_.viewpoint().is_seat()) viewer_.set_viewpoint(Viewpoint::of(seat));
  emit changed();
}

std::vector<Mistake> ReviewModel::costliest() const {
  return shown() != nullptr ? shown()->costliest(3, SeatSet::only(seat_)) : std::vector<Mistake>();
}

const Mistake* ReviewModel::mistake_ahead() const {
  const std::size_t next = viewer_.step() + 1;
  if (shown() == nullptr || next >= shown()->steps.size()) return nullptr;
  const std::vector<Mistake>& mistakes = shown()->steps[next].mistakes;
  const auto found = std::ranges::find(mistakes, seat_, &Mistake::seat);
  return found == mistakes.end() ? nullptr : &*found;
}

void ReviewModel::go_to(const Mistake& mistake) {
  viewer_.seek(mistake.step - 1);
  viewer_.set_viewpoint(Viewpoint::of(mistake.seat));
}

}  // namespace ludo
