#pragma once

#include <vector>

#include "ui/widgets/drawing.h"

namespace ludo {

/// Something that a step shows, with its time on screen in milliseconds from the start of the step.
template <class Event>
struct Cue {
  Event event;
  double start = 0;
  double length = 0;

  double end() const { return start + length; }
  /// From 0 before it to 1 after it.
  double share(double now) const { return phase(now, start, end()); }
  bool shows(double now) const { return now >= start && now < end(); }
};

/// A step's cues at one point of its animation. Each game's StepAnimation lists them, and says what they look like.
template <class Event>
class CueList {
 public:
  /// `progress` is Board::progress().
  explicit CueList(double progress) : progress_(progress) {}

  const std::vector<Cue<Event>>& cues() const { return cues_; }
  int duration_ms() const { return qRound(length_); }
  /// At the very start nothing has happened yet, not even what takes no time.
  double now() const { return progress_ > 0 ? progress_ * length_ : -1; }

 protected:
  void add(const Event& event, double start, double length) {
    length_ = qMax(length_, cues_.emplace_back(event, start, length).end());
  }
  /// After all the others.
  void append(const Event& event, double length) { add(event, length_, length); }

  double progress_;
  double length_ = 0;

 private:
  std::vector<Cue<Event>> cues_;
};

}  // namespace ludo
