#include "ui/boards/regatta/step_animation.h"

namespace ludo::regatta {
namespace {

constexpr int kSailingMs = 620;
constexpr int kAftermathMs = 450;

}  // namespace

StepAnimation::StepAnimation(const View& view_before, const View& view_after, std::span<const Event> events,
                             double progress)
    : CueList(events.empty() ? 1 : progress), before(view_before), after(view_after), events_(events) {
  const std::size_t shots = all<Fired>().size() + all<Hit>().size();
  const bool has_aftermath = shots + all<Acted>().size() + all<Sailed>().size() < events.size();
  append(TurnPhase::firing, shots > 0 ? 500 : 0);
  append(TurnPhase::sailing, kSailingMs);
  append(TurnPhase::ending, has_aftermath ? kAftermathMs : 60);
}

double StepAnimation::since(int sub_step) const {
  const double start = cue_of(TurnPhase::sailing).start + 1.0 * kSailingMs * sub_step / kSubSteps;
  return done() ? 1 : phase(now(), start, start + kAftermathMs);
}

int StepAnimation::life_of(Seat seat) const {
  if (ending() > 0 ? after.ships[seat].in_sight : !before.ships[seat].in_sight) return after.ships[seat].life;
  int life = before.ships[seat].life;
  for (const Hit* hit : all<Hit>()) life -= hit->seat == seat && firing() > 0.5 ? hit->damage : 0;
  for (const Grounded* blow : all<Grounded>())
    life -= blow->seat == seat && since(blow->sub_step) > 0 ? blow->damage : 0;
  for (const Collided* blow : all<Collided>()) {
    if ((blow->seat == seat || blow->other == seat) && since(blow->sub_step) > 0) life -= blow->damage;
  }
  return qMax(life, 0);
}

ShipFrame StepAnimation::ship(Seat seat) const {
  const ShipView& was = before.ships[seat];
  const ShipView& now = current().ships[seat];
  ShipFrame moment{.visible = now.in_sight,
                   .place = charted(now.position.point()),
                   .heading = in_degrees(now.position.orientation),
                   .life = life_of(seat),
                   .open_sails = begun() && after.ships[seat].in_sight ? after.ships[seat].open_sails : was.open_sails,
                   .gone = !was.at_sea                ? 1
                           : after.ships[seat].at_sea ? 0
                                                      : ending(),
                   .sailed = begun() ? first<Sailed>(seat) : nullptr};
  if (moment.sailed == nullptr || moment.sailed->track.empty()) return moment;

  const std::vector<Pose>& track = moment.sailed->track;
  const double along = sailing() * kSubSteps - moment.sailed->first_sub_step;
  if (along < 0) return moment;
  const std::size_t last = std::min(static_cast<std::size_t>(along), track.size() - 1);
  moment.poses_passed = last + 1;
  if (ending() > 0) return moment;
  const Pose& from = track[last];
  const Pose& to = track[std::min(last + 1, track.size() - 1)];
  const double share = along - std::floor(along);
  moment.visible = after.ships[seat].in_sight || last + 1 < track.size();
  moment.place = between(charted(from.point()), charted(to.point()), share);
  moment.heading = in_degrees(from.orientation) + share * in_degrees(shortest_turn(to.orientation - from.orientation));
  return moment;
}

std::optional<Thrust> StepAnimation::thrust_at(const Grounded& blow) const {
  const auto* sailed = first<Sailed>(blow.seat);
  if (sailed == nullptr || sailed->track.empty()) return std::nullopt;
  const Pose& pose = sailed->track.back();
  const Vec2 ahead = direction(pose.orientation);
  const Fixed push = sailed->drive.sail * before.wind.strength * cos(before.wind.orientation - pose.orientation);
  Thrust thrust{pose, ahead * sailed->drive.oar_speed, ahead * push, {}};
  for (const Charted& known : after.sea) {
    const Feature& feature = *known.feature;
    if (feature.type == Area::Kind::stream && probe(feature.outline, after.course->hull.at(pose)).touching) {
      thrust.stream = thrust.stream + feature.flow;
    }
  }
  return thrust;
}

}  // namespace ludo::regatta
