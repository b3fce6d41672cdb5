#pragma once

#include <QStringList>

#include "ui/boards/cue_list.h"
#include "ui/boards/regatta/camera.h"

namespace ludo::regatta {

/// A ship part of the way through a turn.
struct ShipFrame {
  bool visible = false;
  QPointF place;  // On the chart.
  double heading = 0;
  int life = 0;
  int open_sails = 0;
  double gone = 0;                 // From 0 to 1 as it sinks or leaves the sea.
  const Sailed* sailed = nullptr;  // This turn's voyage,
  std::size_t poses_passed = 0;    // and how much of its track lies astern.
};

/// What pushed a ship when it met a reef, each for a whole turn.
struct Thrust {
  Pose pose;
  Vec2 oars;
  Vec2 wind;
  Vec2 stream;
};

enum class TurnPhase : std::uint8_t { firing, sailing, ending };

/// One instant of a turn: the cannons fire, the ships sail, and then those that are done leave.
class StepAnimation : public CueList<TurnPhase> {
 public:
  StepAnimation(const View& view_before, const View& view_after, std::span<const Event> events, double progress);

  /// The view before the turn until the ships have stopped, and then the one after it.
  const View& current() const { return ending() > 0 ? after : before; }
  bool begun() const { return progress_ > 0; }
  bool done() const { return progress_ >= 1; }

  // Each phase runs from 0 to 1.
  double walking() const { return phase(now(), 0, 220); }
  double firing() const { return cue_of(TurnPhase::firing).share(now()); }
  double sailing() const { return cue_of(TurnPhase::sailing).share(now()); }
  double ending() const { return cue_of(TurnPhase::ending).share(now()); }
  /// From 0, when the ships make that sub-step, to 1 a little later.
  double since(int sub_step) const;

  ShipFrame ship(Seat seat) const;
  std::optional<Thrust> thrust_at(const Grounded& blow) const;

  template <class Kind>
  std::vector<const Kind*> all() const {
    std::vector<const Kind*> found;
    for (const Event& event : events_) {
      if (const auto* happening = std::get_if<Kind>(&event)) found.push_back(happening);
    }
    return found;
  }
  template <class Kind>
  const Kind* first(Seat seat) const {
    for (const Kind* happening : all<Kind>()) {
      if (happening->seat == seat) return happening;
    }
    return nullptr;
  }

  const View& before;
  const View& after;
  QStringList names;
  Seat watched = 0;  // The ship that the camera follows.

 private:
  const Cue<TurnPhase>& cue_of(TurnPhase part) const { return cues()[static_cast<std::size_t>(part)]; }
  int life_of(Seat seat) const;

  std::span<const Event> events_;
};

}  // namespace ludo::regatta
