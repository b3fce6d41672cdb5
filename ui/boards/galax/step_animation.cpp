#include "ui/boards/galax/step_animation.h"

#include <algorithm>
#include <cmath>

namespace ludo::galax {
namespace {

std::optional<int> tick_of(const Event& event) {
  if (const auto* joined = std::get_if<Joined>(&event)) return joined->fleet.arrival;
  if (const auto* fought = std::get_if<Fought>(&event)) return fought->battle.tick;
  if (const auto* taken = std::get_if<Taken>(&event)) return taken->tick;
  return std::nullopt;
}

void replay_shots(const Fought& fought, StepAnimation& step) {
  // The first and the last of the pause show the forces and the result.
  const double shots = std::clamp((step.share - 0.12) / 0.68, 0.0, 1.0) * static_cast<double>(fought.hits.size());
  step.fight = {fought.battle.attackers, fought.battle.defenders, fought.battle.surprise};
  while (step.fight.shots < static_cast<int>(shots)) step.fight.fire(fought.hits[step.fight.shots]);
  step.shot_share = shots - std::floor(shots);
  step.stars[fought.battle.star].ships = step.fight.defenders;
  step.stars[fought.battle.star].seen.reset();
}

void land(const Event& event, const View& after, StepAnimation& step) {
  StarView& star = step.stars[*star_of(event)];
  if (const auto* joined = std::get_if<Joined>(&event)) {
    star.ships = star.ships.value_or(0) + joined->fleet.ships;
    return;
  }
  const Empire owner = star.owner;
  star = after.stars[star.id];
  if (const auto* fought = std::get_if<Fought>(&event)) {
    star.owner = fought->battle.captured ? fought->battle.attacker : owner;
    star.ships = fought->battle.survivors;
  } else {
    star.owner = std::get<Taken>(event).attacker;
  }
}

double pause_ms(const Event& event, bool shot_by_shot) {
  if (!tick_of(event)) return 0;
  if (!shot_by_shot) return 90;
  const auto* fought = std::get_if<Fought>(&event);
  return fought ? std::min(2600.0, 700 + 45.0 * static_cast<double>(fought->hits.size())) : 220;
}

}  // namespace

std::optional<StarId> star_of(const Event& event) {
  if (const auto* joined = std::get_if<Joined>(&event)) return joined->fleet.to;
  if (const auto* fought = std::get_if<Fought>(&event)) return fought->battle.star;
  if (const auto* taken = std::get_if<Taken>(&event)) return taken->star;
  return std::nullopt;
}

StepAnimation::StepAnimation(const View& before, const View& after, std::span<const Event> events, double progress,
                             bool shot_by_shot)
    : CueList(progress) {
  const double choosing_ms = shot_by_shot ? 440 : 80;
  const double tick_ms = shot_by_shot ? 80 : 35;
  double wanted_ms = 0;
  for (const Event& event : events) wanted_ms += pause_ms(event, shot_by_shot);
  // However busy the year, the other players are not kept waiting for long.
  const double scale = std::min(1.0, (shot_by_shot ? 9000 : 400) / std::max(1.0, wanted_ms));
  double stopped_ms = choosing_ms;
  for (const Event& event : events) {
    if (!tick_of(event)) continue;
    add(&event, stopped_ms + (*tick_of(event) - before.tick()) * tick_ms, scale * pause_ms(event, shot_by_shot));
    stopped_ms += cues().back().length;
  }
  length_ = before.year == after.year ? 0 : stopped_ms + kTicksPerYear * tick_ms;

  const View& start = progress >= 1 ? after : before;
  tick = start.tick();
  stars = start.stars;
  fleets = start.fleets;
  if (now() <= 0 || progress >= 1) return;
  phase = now() < choosing_ms / 2 ? Phase::gubru_choose : now() < choosing_ms ? Phase::czin_choose : Phase::flight;
  for (const Event& event : events) {
    if (const auto* launched = std::get_if<Launched>(&event)) {
      fleets.push_back(launched->fleet);
      if (auto& ships = stars[launched->fleet.from].ships) *ships -= launched->fleet.ships;
    }
  }
  double resumed_ms = choosing_ms;
  for (const Cue<const Event*>& cue : cues()) {
    if (now() < cue.start) break;
    tick = *tick_of(*cue.event);
    resumed_ms = cue.end();
    if (cue.shows(now())) {
      landing = cue.event;
      share = cue.share(now());
      if (const auto* fought = std::get_if<Fought>(landing)) replay_shots(*fought, *this);
    } else {
      land(*cue.event, after, *this);
    }
  }
  tick += std::max(0.0, now() - resumed_ms) / tick_ms;
  std::erase_if(fleets, [&](const Fleet& fleet) { return fleet.arrival <= tick; });
}

}  // namespace ludo::galax
