#pragma once

#include "core/games/galax/combat.h"
#include "core/games/galax/galax.h"

namespace ludo::galax {

/// The galaxy at one moment of a year.
struct Frame {
  enum class Stage : std::uint8_t { still, gubru_choose, czin_choose, flight };

  Stage stage = Stage::still;
  double tick = 0;
  std::vector<StarView> stars;
  std::vector<Fleet> fleets;
  const Event* landing = nullptr;  // The one being shown,
  double share = 0;                // and how much of it has been.
  Fight fight;                     // If it is a battle, as it stands,
  double shot_share = 0;           // and how far the next shot has flown.
};

/// The star at which an event happens.
std::optional<StarId> star_of(const Event& event);

/// A year as an animation. The clock stops for each landing: briefly in a summary, or for every shot.
class Film {
 public:
  enum class Pace : std::uint8_t { shot_by_shot, summary };

  Film(const View& before, const View& after, const std::vector<Event>& events, Pace pace);

  int duration_ms() const;
  Frame frame(double progress) const;

 private:
  double pause_ms(const Event& event) const;
  void apply(const Event& event, Frame& frame) const;

  const View& before_;
  const View& after_;
  const std::vector<Event>& events_;
  Pace pace_;
  double choice_ms_;
  double tick_ms_;
  double pause_scale_ = 1;
  double pauses_ms_ = 0;
};

}  // namespace ludo::galax
