#pragma once

#include "core/games/sevens/sevens.h"
#include "ui/boards/cue_list.h"

namespace ludo::sevens {

/// The table part of the way through a step, whose events are shown one after another.
struct StepAnimation : CueList<Event> {
  StepAnimation(const View& before, const View& after, std::span<const Event> events, double progress);

  View view;                       // With the events that are over.
  std::optional<Event> happening;  // The event being shown,
  double share = 0;                // and how far it has gone.
  Cards moving;                    // The cards that it moves, which `view` still has in their old places.
  std::optional<Event> order;      // The step's play, pass or resignation, once it is over.
};

/// The cards that a seat passed on, and those with which it still shuts a rival in. Empty if its hand is hidden.
Cards blocking_cards(const View& view, Seat seat);

}  // namespace ludo::sevens
