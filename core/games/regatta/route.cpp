#include "core/games/regatta/route.h"

#include <algorithm>

namespace ludo::regatta {
namespace {

constexpr Fixed kUnreached{500'000'000};
constexpr Fixed kLostTurns{10'000};
constexpr Fixed kSearchSlack{2};
constexpr std::int64_t kLegWorkMax = 1'000'000;
constexpr int kFollowedMarks = 3;

/// The turns lost in coming round to `way`.
Fixed turning_loss(Vec2 ahead, Vec2 way) {
  const Fixed astray = Fixed(1) - rough_ratio(dot(ahead, way).narrow(), rough_length(way));
  return astray / 3 + astray * astray / 5;
}

}  // namespace

Route::Route(const SeaChart& chart, Vec2 start, std::span<const Feature> goals)
    : chart_(chart),
      goals_(goals.first(std::min<std::size_t>(goals.size(), kLegsMax))),
      marks_(chart.marks(start, goal(0).centre)) {
  const int start_mark = static_cast<int>(marks_.size());
  marks_.push_back({start});
  for (int leg = 0; leg < legs(); ++leg) {
    goal_marks_[leg] = static_cast<int>(marks_.size());
    const Outline& outline = goal(leg);
    marks_.push_back(
        {outline.contains(outline.centre) ? outline.centre : outline.nearest_border_point(outline.centre)});
    if (leg + 1 < kLegsMax) {
      for (const Vec2 point : points_inside(outline)) marks_.push_back({point});
    }
    goal_marks_[leg + 1] = static_cast<int>(marks_.size());
  }

  for (int leg = legs() - 1; leg >= 0; --leg) {
    onward_[leg].assign(marks_.size(), {kUnreached});
    for (int mark = goal_marks_[leg]; mark < goal_marks_[leg + 1]; ++mark) {
      Fixed rest = leg + 1 < legs() ? onward_[leg + 1][mark].turns : Fixed();
      if (rest == kUnreached) {
        const int centre = goal_marks_[leg + 1];
        rest = chart.passage(place(mark), place(centre)) + onward_[leg + 1][centre].turns +
               (leg + 2 < kLegsMax ? kLostTurns : Fixed());
      }
      onward_[leg][mark].turns = rest + kGoalTurns;
    }
    first_marks_[leg] = goal_marks_[leg];
    if (leg == 0) {
      search(leg, start_mark, kSearchSlack);
    } else if (leg + 1 < kLegsMax) {
      search(leg, goal_marks_[leg - 1], kSearchSlack + chart.least_passage(goal(leg - 1).low, goal(leg - 1).high) / 2);
    }
  }

  if (legs() < 2) return;
  int arrival = start_mark;
  while (onward_[0][arrival].next >= 0) arrival = onward_[0][arrival].next;
  if (onward_[1][arrival].next >= 0) first_marks_[1] = onward_[1][arrival].next;
  onward_[0][start_mark].turns = onward_[1][start_mark].turns = kUnreached;
}

/// A*, backwards from the goal, until no mark is left that a way from near `source` could use.
void Route::search(int leg, int source, Fixed slack) {
  std::vector<Onward>& onward = onward_[leg];
  std::vector<std::pair<int, Fixed>> open;  // With the least time from the source.
  open.reserve(marks_.size());
  for (int mark = 0; mark < goal_marks_[leg + 1]; ++mark)
    open.emplace_back(mark, chart_.least_passage(place(source), place(mark)));
  const auto total = [&](const std::pair<int, Fixed>& entry) { return onward[entry.first].turns + entry.second; };

  for (const std::int64_t limit = chart_.work() + kLegWorkMax; !open.empty() && chart_.work() < limit;) {
    const auto best = std::ranges::min_element(open, {}, total);
    if (total(*best) >= std::min(onward[source].turns + slack, kUnreached)) break;
    const int reached = best->first;
    *best = open.back();
    open.pop_back();
    const Mark& to = marks_[reached];
    for (const auto& [mark, lead] : open) {
      const Mark& from = marks_[mark];
      const Vec2 way = to.at - from.at;
      if (!to.skirted_by(way) || !from.skirted_by(way)) continue;
      const Fixed least = onward[reached].turns + chart_.least_passage(from.at, to.at);
      if (least >= onward[mark].turns || least + lead >= onward[source].turns + slack) continue;
      const Fixed turns = onward[reached].turns + chart_.passage(from.at, to.at);
      if (turns < onward[mark].turns && chart_.clear(from.at, to.at)) onward[mark] = {turns, reached};
    }
  }
}

Fixed Route::by_way_of(int leg, Vec2 from, Vec2 ahead, int mark) const {
  return onward_[leg][mark].turns + chart_.passage(from, place(mark)) + turning_loss(ahead, place(mark) - from);
}

Route::Estimate Route::survey(int leg, Vec2 from, Vec2 ahead) const {
  std::vector<std::pair<Fixed, int>> options;
  for (int mark = 0; mark < std::ssize(marks_); ++mark) {
    if (onward_[leg][mark].turns < kUnreached) options.emplace_back(by_way_of(leg, from, ahead, mark), mark);
  }
  std::ranges::sort(options);
  const auto found =
      std::ranges::find_if(options, [&](const auto& option) { return chart_.clear(from, place(option.second)); });
  if (found != options.end()) return {found->first, found->second};
  return {by_way_of(leg, from, ahead, goal_marks_[leg]) + kLostTurns, goal_marks_[leg]};
}

std::optional<Route::Estimate> Route::follow(int leg, Vec2 from, Vec2 ahead, int mark) const {
  std::optional<Estimate> best;
  for (int tried = 0; tried < kFollowedMarks && mark >= 0; ++tried, mark = onward_[leg][mark].next) {
    const Fixed turns = by_way_of(leg, from, ahead, mark);
    if ((!best || turns < best->turns) && (leg + 1 == kLegsMax || chart_.clear(from, place(mark))))
      best = {turns, mark};
  }
  return best;
}

}  // namespace ludo::regatta
