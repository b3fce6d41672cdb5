#include "ui/boards/galax/film.h"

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

void replay_shots(const Fought& fought, Frame& frame) {
  // The first and the last of the pause show the forces and the result.
  const double shots = std::clamp((frame.share - 0.12) / 0.68, 0.0, 1.0) * static_cast<double>(fought.hits.size());
  frame.fight = {fought.battle.attackers, fought.battle.defenders, fought.battle.surprise};
  while (frame.fight.shots < static_cast<int>(shots)) frame.fight.fire(fought.hits[frame.fight.shots]);
  frame.shot_share = shots - std::floor(shots);
  frame.stars[fought.battle.star].ships = frame.fight.defenders;
  frame.stars[fought.battle.star].seen.reset();
}

}  // namespace

std::optional<StarId> star_of(const Event& event) {
  if (const auto* joined = std::get_if<Joined>(&event)) return joined->fleet.to;
  if (const auto* fought = std::get_if<Fought>(&event)) return fought->battle.star;
  if (const auto* taken = std::get_if<Taken>(&event)) return taken->star;
  return std::nullopt;
}

Film::Film(const View& before, const View& after, const std::vector<Event>& events, Pace pace)
    : before_(before),
      after_(after),
      events_(events),
      pace_(pace),
      choice_ms_(pace == Pace::summary ? 40 : 220),
      tick_ms_(pace == Pace::summary ? 35 : 80) {
  for (const Event& event : events) pauses_ms_ += pause_ms(event);
  // However busy the year, the other players are not kept waiting for long.
  const double limit_ms = pace == Pace::summary ? 400 : 9000;
  if (pauses_ms_ > limit_ms) pause_scale_ = limit_ms / pauses_ms_;
  pauses_ms_ *= pause_scale_;
}

double Film::pause_ms(const Event& event) const {
  if (!tick_of(event)) return 0;
  if (pace_ == Pace::summary) return 90 * pause_scale_;
  const auto* fought = std::get_if<Fought>(&event);
  return pause_scale_ * (fought ? std::min(2600.0, 700 + 45.0 * static_cast<double>(fought->hits.size())) : 220);
}

int Film::duration_ms() const {
  return before_.year == after_.year ? 0 : static_cast<int>(2 * choice_ms_ + kTicksPerYear * tick_ms_ + pauses_ms_);
}

void Film::apply(const Event& event, Frame& frame) const {
  StarView& star = frame.stars[*star_of(event)];
  if (const auto* joined = std::get_if<Joined>(&event)) {
    star.ships = star.ships.value_or(0) + joined->fleet.ships;
    return;
  }
  const Empire owner = star.owner;
  star = after_.stars[star.id];
  if (const auto* fought = std::get_if<Fought>(&event)) {
    star.owner = fought->battle.captured ? fought->battle.attacker : owner;
    star.ships = fought->battle.survivors;
  } else {
    star.owner = std::get<Taken>(event).attacker;
  }
}

Frame Film::frame(double progress) const {
  if (progress >= 1 || progress <= 0 || duration_ms() == 0) {
    const View& still = progress <= 0 ? before_ : after_;
    return {.tick = static_cast<double>(still.tick()), .stars = still.stars, .fleets = still.fleets};
  }
  Frame frame{.stage = Frame::Stage::flight,
              .tick = static_cast<double>(before_.tick()),
              .stars = before_.stars,
              .fleets = before_.fleets};
  double left_ms = progress * duration_ms() - 2 * choice_ms_;
  if (left_ms < 0) frame.stage = left_ms < -choice_ms_ ? Frame::Stage::gubru_choose : Frame::Stage::czin_choose;
  for (const Event& event : events_) {
    if (const auto* launched = std::get_if<Launched>(&event)) {
      frame.fleets.push_back(launched->fleet);
      if (auto& ships = frame.stars[launched->fleet.from].ships) *ships -= launched->fleet.ships;
    }
    const std::optional<int> tick = tick_of(event);
    if (!tick) continue;
    const double flight_ms = (*tick - frame.tick) * tick_ms_;
    if (left_ms < flight_ms) break;
    left_ms -= flight_ms;
    frame.tick = *tick;
    if (left_ms < pause_ms(event)) {
      frame.landing = &event;
      frame.share = std::exchange(left_ms, 0) / pause_ms(event);
      if (const auto* fought = std::get_if<Fought>(&event)) replay_shots(*fought, frame);
      break;
    }
    left_ms -= pause_ms(event);
    apply(event, frame);
  }
  frame.tick += std::max(0.0, left_ms) / tick_ms_;
  std::erase_if(frame.fleets, [&](const Fleet& fleet) { return fleet.arrival <= frame.tick; });
  return frame;
}

}  // namespace ludo::galax
