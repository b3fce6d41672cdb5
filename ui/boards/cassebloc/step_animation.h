#pragma once

#include "core/games/cassebloc/cassebloc.h"
#include "ui/boards/cue_list.h"

namespace ludo::cassebloc {

/// A step on screen: the actions, then the blasts link by link, each with what it hits.
class StepAnimation : public CueList<Event> {
 public:
  /// `tick_ms` is 0 unless the step must fit in a tick. Its longer cues then run on into the steps that follow.
  StepAnimation(const View& view_before, const View& view_after, std::span<const Event> events, double progress,
                int tick_ms = 0);

  /// The figures to show: those before the step, until its blasts have all gone off.
  const View& shown() const { return now() < chain_end_ ? before : after; }
  /// Whether the actions are still being shown, before the fuses shorten.
  bool is_acting() const { return now() < actions_end_; }
  /// When the first flame reaches a cell, if any does.
  std::optional<double> burn_time(Cell cell) const;
  const Cue<Event>* find(Event::Kind kind, Cell to) const;
  /// With the carried ones first.
  std::vector<Cue<Event>> all_cues() const;
  /// What the next step must carry on, timed from its start.
  std::vector<Cue<Event>> left_over() const;

  const View& before;
  const View& after;
  std::span<const Cue<Event>> carried;  // The previous step's left_over().

 private:
  double actions_end_ = 0;
  double chain_end_ = 0;
};

/// How many cells an action's player or bomb travels, round the edge if need be.
int cells_travelled(const Grid& grid, const Event& action);

}  // namespace ludo::cassebloc
