#include "ui/boards/cassebloc/step_animation.h"

#include "core/games/cassebloc/blasts.h"

namespace ludo::cassebloc {
namespace {

constexpr double kFlameMs = 520;
constexpr double kFlameReachMs = 70;
constexpr double kLinkMs = 220;
constexpr double kChainMsMax = 1800;
constexpr double kPopUpMs = 950;

/// 0 for an event that is not an action.
double action_ms(const Grid& grid, const Event& event) {
  if (event.kind == Event::Kind::moved) return 130;
  if (event.kind == Event::Kind::laid) return 170;
  if (event.kind == Event::Kind::jumped) return 260;
  return event.kind == Event::Kind::kicked ? qMin(500, 100 + 45 * cells_travelled(grid, event)) : 0;
}

}  // namespace

int cells_travelled(const Grid& grid, const Event& action) {
  int cells = 0;
  for (Cell cell = action.from; cell != action.to; cell = grid.next(cell, action.order.direction())) ++cells;
  return cells;
}

StepAnimation::StepAnimation(const View& view_before, const View& view_after, std::span<const Event> events,
                             double progress, int tick_ms)
    : CueList(progress), before(view_before), after(view_after) {
  const Grid& grid = before.state.grid;
  int links = 1;
  for (const Event& event : events) {
    if (event.kind == Event::Kind::exploded) links = qMax(links, int{event.blast.link});
    if (const double length = action_ms(grid, event); length > 0) add(event, 0, tick_ms > 0 ? tick_ms : length);
  }
  actions_end_ = tick_ms > 0 ? tick_ms * 0.3 : length_;
  const double link_ms = tick_ms > 0 ? tick_ms * 0.35 / links : qMin(kLinkMs, kChainMsMax / links);

  for (const Event& event : events) {
    switch (event.kind) {
      case Event::Kind::exploded:
        chain_end_ = actions_end_ + event.blast.link * link_ms;
        add(event, chain_end_, kFlameMs);
        break;
      case Event::Kind::picked_up:
      case Event::Kind::resigned:
        add(event, actions_end_ * 0.8, tick_ms > 0 ? 1.5 * kPopUpMs : kPopUpMs);
        break;
      case Event::Kind::shielded:
      case Event::Kind::hurt:
      case Event::Kind::heart_spent:
      case Event::Kind::eliminated:
        add(event, burn_time(event.to).value_or(chain_end_), 1.2 * kPopUpMs);
        break;
      default:
        break;
    }
  }
  if (tick_ms > 0) length_ = tick_ms;
}

std::vector<Cue<Event>> StepAnimation::all_cues() const {
  std::vector<Cue<Event>> all(carried.begin(), carried.end());
  all.insert(all.end(), cues().begin(), cues().end());
  return all;
}

std::vector<Cue<Event>> StepAnimation::left_over() const {
  std::vector<Cue<Event>> left = all_cues();
  std::erase_if(left, [&](const Cue<Event>& cue) { return cue.end() <= length_; });
  for (Cue<Event>& cue : left) cue.start -= length_;
  return left;
}

std::optional<double> StepAnimation::burn_time(Cell cell) const {
  for (const Cue<Event>& cue : cues()) {
    if (cue.event.kind == Event::Kind::exploded && covers(before.state.grid, cue.event.blast, cell)) {
      return cue.start + kFlameReachMs;
    }
  }
  return std::nullopt;
}

const Cue<Event>* StepAnimation::find(Event::Kind kind, Cell to) const {
  const auto found =
      std::ranges::find_if(cues(), [&](const Cue<Event>& cue) { return cue.event.kind == kind && cue.event.to == to; });
  return found == cues().end() ? nullptr : &*found;
}

}  // namespace ludo::cassebloc
