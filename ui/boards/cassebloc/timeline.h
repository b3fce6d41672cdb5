#pragma once

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

/// An event with its time on screen, in milliseconds from the start of the step.
struct Cue {
  Event event;
  double start = 0;
  double length = 0;

  double end() const { return start + length; }
  /// From 0 before it to 1 after it.
  double share(double now) const;
  bool shows(double now) const { return now >= start && now < end(); }
};

/// When each event of a step is shown: the actions, then the blasts link by link, each with what it hits.
class Timeline {
 public:
  Timeline() = default;
  /// `tick_ms` is 0 unless the step must fit in a tick. Its longer cues then run on into the steps that follow.
  Timeline(const View& before, const std::vector<Event>& events, int tick_ms);

  /// Takes over the cues that the previous step left unfinished.
  void carry_on_from(const Timeline& previous);

  const std::vector<Cue>& cues() const { return cues_; }
  const std::vector<Cue>& carried() const { return carried_; }
  double length() const { return length_; }
  /// When the actions are over and the fuses shorten.
  double phase_start() const { return phase_start_; }
  /// When the last blast has gone off.
  double chain_end() const { return chain_end_; }
  /// When the first flame reaches a cell, if any does.
  std::optional<double> burn_time(const Grid& grid, Cell cell) const;
  const Cue* find(Event::Kind kind, Cell to) const;

 private:
  std::vector<Cue> cues_;
  std::vector<Cue> carried_;
  double phase_start_ = 0;
  double chain_end_ = 0;
  double length_ = 0;
};

/// How many cells an action's player or bomb travels, round the edge if need be.
int cells_travelled(const Grid& grid, const Event& action);

}  // namespace ludo::cassebloc
