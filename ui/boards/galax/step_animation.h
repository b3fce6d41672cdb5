#pragma once

#include "core/games/galax/combat.h"
#include "core/games/galax/galax.h"
#include "ui/boards/cue_list.h"

namespace ludo::galax {

/// The star at which an event happens.
std::optional<StarId> star_of(const Event& event);

/// The galaxy part of the way through a year. The clock stops for each landing: briefly, or for every shot.
struct StepAnimation : CueList<const Event*> {
  enum class Phase : std::uint8_t { still, gubru_choose, czin_choose, flight };

  StepAnimation(const View& before, const View& after, std::span<const Event> events, double progress,
                bool shot_by_shot);

  Phase phase = Phase::still;
  double tick = 0;
  std::vector<StarView> stars;
  std::vector<Fleet> fleets;
  const Event* landing = nullptr;  // The one being shown,
  double share = 0;                // and how much of it has been.
  Fight fight;                     // If it is a battle, as it stands,
  double shot_share = 0;           // and how far the next shot has flown.
};

}  // namespace ludo::galax
