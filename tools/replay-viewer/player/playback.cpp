#include "tools/replay-viewer/player/playback.h"

namespace ludo {
namespace {

constexpr double kFrameMs = 16;
constexpr double kTurnStayMs = 700;
constexpr double kStayMsMax = 3'600'000;

/// How long the position after `step` stays, at speed 1.
double stay_at(const Timeline& timeline, std::uint32_t step, int direction, bool as_played) {
  const std::uint32_t coming = direction > 0 ? step + 1 : step;
  if (as_played && coming >= 1 && coming <= timeline.steps()) {
    // Bots answer in no time, and their match would be over before a frame is drawn.
    return std::clamp<double>(timeline.step(coming).elapsed_ms, kFrameMs, kStayMsMax);
  }
  return usual_stay_ms(timeline);
}

}  // namespace

double usual_stay_ms(const Timeline& timeline) {
  const int tick_ms = timeline.last_position().timing().tick_ms;
  return tick_ms != 0 ? tick_ms : kTurnStayMs;
}

Stride next_stride(const Timeline& timeline, std::uint32_t from, std::uint32_t last, int direction, Pace pace) {
  const std::uint32_t end = direction > 0 ? last : 0;
  double stay_ms = 0;
  while (from != end && stay_ms < kFrameMs) {
    from += direction;
    stay_ms += stay_at(timeline, from, direction, pace.as_played) / pace.speed;
  }
  return {from, qRound(stay_ms)};
}

Playback::Playback(ViewerModel& viewer, ReplayBoardView& board_view) : viewer_(viewer), board_view_(board_view) {
  stay_.setSingleShot(true);
  stay_.setTimerType(Qt::PreciseTimer);
  const auto stride_when_ready = [this] {
    const bool keeps_time = pace_.as_played || viewer_.match().timing().tick_ms != 0;
    if (direction_ != 0 && !stay_.isActive() && (keeps_time || !board_view_.is_animating())) stride();
  };
  connect(&stay_, &QTimer::timeout, this, stride_when_ready);
  connect(&board_view, &ReplayBoardView::animation_finished, this, stride_when_ready, Qt::QueuedConnection);
  // A seek cuts short the animation that was awaited, and should get a moment on the screen.
  connect(&viewer, &ViewerModel::position_changed, this, [this] {
    if (direction_ != 0 && !striding_) stay_.start(qRound(kTurnStayMs / 2));
  });
}

void Playback::play(int direction) {
  const std::uint32_t last = viewer_.last_step();
  direction_ = direction;
  emit changed();
  if (last > 0 && viewer_.step() == (direction > 0 ? last : 0)) return viewer_.seek(direction > 0 ? 0 : last);
  stride();
}

void Playback::pause() {
  stay_.stop();
  if (std::exchange(direction_, 0) != 0) emit changed();
}

void Playback::shuttle(int direction) {
  if (direction == direction_) return set_pace({std::min(pace_.speed * 2, kSpeedMax)});
  if (pace_.speed > 1) set_pace({});
  play(direction);
}

void Playback::set_pace(Pace pace) {
  pace_ = pace;
  board_view_.set_speed(pace.speed);
  if (stay_.isActive()) stay_.start(std::min(stay_.remainingTime(), qRound(kTurnStayMs / pace.speed)));
  emit changed();
}

void Playback::stride() {
  const std::uint32_t last = viewer_.last_step();
  const Stride next = next_stride(viewer_.timeline(), viewer_.step(), last, direction_, pace_);
  stay_.start(next.stay_ms);
  striding_ = true;
  viewer_.move_to(next.to);
  striding_ = false;
  if (next.to == (direction_ > 0 ? last : 0)) pause();
}

}  // namespace ludo
