#pragma once

#include "core/games/regatta/sea_chart.h"

namespace ludo::regatta {

/// The quickest ways through a list of goals, over a graph of marks. A leg is the part that leads to one goal. The
/// first two are searched in full, the third is taken for a straight line, and later ones are left out.
class Route {
 public:
  static constexpr int kLegsMax = 3;
  /// What taking a goal costs beyond the way there: ending a turn on it, and coming about.
  static constexpr Fixed kGoalTurns = Fixed::ratio(3, 2);

  Route(const SeaChart& chart, Vec2 start, std::span<const Feature> goals);

  struct Estimate {
    Fixed turns;
    int mark = 0;  // The one to steer for.
  };

  int legs() const { return static_cast<int>(goals_.size()); }
  const Outline& goal(int leg) const { return goals_[leg].outline; }
  Vec2 place(int mark) const { return marks_[mark].at; }

  /// By way of the best mark in view. `ahead` is the ship's heading, as a unit vector.
  Estimate survey(int leg, Vec2 from, Vec2 ahead) const;
  /// Much quicker: by way of `mark` or one soon after it, if any of them is in view.
  std::optional<Estimate> follow(int leg, Vec2 from, Vec2 ahead, int mark) const;
  /// The mark to steer for on a leg, once the goal before it has been taken.
  int first_mark(int leg) const { return first_marks_[leg]; }

 private:
  struct Onward {
    Fixed turns;
    int next = -1;
  };

  void search(int leg, int source, Fixed slack);
  Fixed by_way_of(int leg, Vec2 from, Vec2 ahead, int mark) const;

  const SeaChart& chart_;
  std::span<const Feature> goals_;
  std::vector<Mark> marks_;
  std::array<int, kLegsMax + 1> goal_marks_{};  // Where each goal's marks begin, with its centre.
  std::array<int, kLegsMax> first_marks_{};
  std::array<std::vector<Onward>, kLegsMax> onward_;  // For each leg, from each mark.
};

}  // namespace ludo::regatta
