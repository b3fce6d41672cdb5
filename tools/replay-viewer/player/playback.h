#pragma once

#include <QTimer>

#include "tools/replay-viewer/player/replay_board_view.h"

namespace ludo {

/// How fast a replay plays.
struct Pace {
  double speed = 1;
  bool as_played = false;  // Each step then takes the time that it took in the match.

  bool operator==(const Pace&) const = default;
};

inline constexpr double kSpeedMin = 0.25;
inline constexpr double kSpeedMax = 64;

/// How long a step stays on the screen at speed 1.
double usual_stay_ms(const Timeline& timeline);

/// The next move of a replay that is playing, and how long its position then stays.
struct Stride {
  std::uint32_t to = 0;
  int stay_ms = 0;
};

/// One step in `direction` (1 or -1), or as many as pass in a frame.
Stride next_stride(const Timeline& timeline, std::uint32_t from, std::uint32_t last, int direction, Pace pace);

/// Moves a model on by itself, forwards or backwards.
class Playback : public QObject {
  Q_OBJECT

 public:
  Playback(ViewerModel& viewer, ReplayBoardView& board_view);

  /// 1, -1, or 0 when paused.
  int direction() const { return direction_; }
  Pace pace() const { return pace_; }

  /// From the far end, if there is nothing left in that direction.
  void play(int direction);
  void pause();
  /// As J and L do in a video editor: plays that way, or twice as fast if it already does.
  void shuttle(int direction);
  void set_pace(Pace pace);

 signals:
  void changed();

 private:
  void stride();

  ViewerModel& viewer_;
  ReplayBoardView& board_view_;
  QTimer stay_;
  int direction_ = 0;
  Pace pace_;
  bool striding_ = false;
};

}  // namespace ludo
