#include "ui/boards/cassebloc/timeline.h"

#include "core/games/cassebloc/blasts.h"
#include "ui/widgets/drawing.h"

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

double Cue::share(double now) const {
  return phase(now, start, end());
}

int cells_travelled(const Grid& grid, const Event& action) {
  int cells = 0;
  for (Cell cell = action.from; cell != action.to; cell = grid.next(cell, action.order.direction())) ++cells;
  return cells;
}

Timeline::Timeline(const View& before, const std::vector<Event>& events, int tick_ms) {
  const Grid& grid = before.state.grid;
  int links = 1;
  for (const Event& event : events) {
    if (event.kind == Event::Kind::exploded) links = qMax(links, int{event.blast.link});
    if (const double length = action_ms(grid, event); length > 0) {
      cues_.push_back({event, 0, tick_ms > 0 ? tick_ms : length});
      phase_start_ = qMax(phase_start_, length);
    }
  }
  if (tick_ms > 0) phase_start_ = tick_ms * 0.3;
  const double link_ms = tick_ms > 0 ? tick_ms * 0.35 / links : qMin(kLinkMs, kChainMsMax / links);

  for (const Event& event : events) {
    switch (event.kind) {
      case Event::Kind::exploded:
        chain_end_ = phase_start_ + event.blast.link * link_ms;
        cues_.push_back({event, chain_end_, kFlameMs});
        break;
      case Event::Kind::picked_up:
      case Event::Kind::resigned:
        cues_.push_back({event, phase_start_ * 0.8, tick_ms > 0 ? 1.5 * kPopUpMs : kPopUpMs});
        break;
      case Event::Kind::shielded:
      case Event::Kind::hurt:
      case Event::Kind::heart_spent:
      case Event::Kind::eliminated:
        cues_.push_back({event, burn_time(grid, event.to).value_or(chain_end_), 1.2 * kPopUpMs});
        break;
      default:
        break;
    }
  }
  for (const Cue& cue : cues_) length_ = qMax(length_, cue.end());
  if (tick_ms > 0) length_ = tick_ms;
}

void Timeline::carry_on_from(const Timeline& previous) {
  for (const std::vector<Cue>* cues : {&previous.carried_, &previous.cues_}) {
    for (const Cue& cue : *cues) {
      if (cue.end() > previous.length_) carried_.push_back({cue.event, cue.start - previous.length_, cue.length});
    }
  }
}

std::optional<double> Timeline::burn_time(const Grid& grid, Cell cell) const {
  for (const Cue& cue : cues_) {
    if (cue.event.kind == Event::Kind::exploded && covers(grid, cue.event.blast, cell)) {
      return cue.start + kFlameReachMs;
    }
  }
  return std::nullopt;
}

const Cue* Timeline::find(Event::Kind kind, Cell to) const {
  const auto found =
      std::ranges::find_if(cues_, [&](const Cue& cue) { return cue.event.kind == kind && cue.event.to == to; });
  return found == cues_.end() ? nullptr : &*found;
}

}  // namespace ludo::cassebloc
