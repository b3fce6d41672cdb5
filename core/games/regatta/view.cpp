#include <algorithm>

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

/// A viewpoint sees what every one of its ships sees, and so everything when it has none.
class Eyes {
 public:
  Eyes(const Setup& setup, const State& state, Viewpoint viewpoint) : state_(state) {
    if (!viewpoint.sees_all()) seats_ = Regatta::to_play(setup, state);
    if (viewpoint.is_seat()) seats_ = seats_ & SeatSet::only(viewpoint.seat);
  }

  bool fogged() const { return !seats_.empty(); }
  bool follow_only(Seat seat) const { return (seats_ - SeatSet::only(seat)).empty(); }

  template <class Test>
  bool all(const Test& test) const {
    SeatSet blind;
    for (const Seat seat : seats_) {
      if (!test(state_.ships[seat])) blind.insert(seat);
    }
    return blind.empty();
  }

  template <class Body>
  bool see(const Body& body) const {
    return all([&](const Ship& ship) { return body.within(ship.position.point(), ship.sight()); });
  }

  /// From either end of the last turn's voyage.
  bool saw(Vec2 point) const {
    return all([&](const Ship& ship) {
      const Vec2 now = point - ship.position.point();
      const Vec2 then = ship.wake.empty() ? now : point - ship.wake.back().point();
      return dot(now, now) <= Wide::square(ship.sight()) || dot(then, then) <= Wide::square(kSight);
    });
  }

 private:
  const State& state_;
  SeatSet seats_;
};

std::optional<Event> sighted_part(Sailed sailed, const Eyes& eyes) {
  const auto sighted = [&](const Pose& pose) { return eyes.saw(pose.point()); };
  std::vector<Pose>& track = sailed.track;
  while (!track.empty() && !sighted(track.back())) track.pop_back();
  if (track.empty()) return std::nullopt;
  const auto first = std::ranges::find_if(track, sighted);
  sailed.first_sub_step = static_cast<int>(first - track.begin());
  track.erase(track.begin(), first);
  return sailed;
}

}  // namespace

View Regatta::view(const Setup& setup, const State& state, Viewpoint viewpoint) {
  const Eyes eyes(setup, state, viewpoint);
  View view{.turn = state.turn,
            .over = to_play(setup, state).empty(),
            .fog = eyes.fogged(),
            .course = setup.course,
            .wind = state.wind};
  if (viewpoint.is_seat()) view.seat = viewpoint.seat;
  for (const Feature* feature : setup.sea) {
    if (!eyes.all([&](const Ship& ship) { return ship.charted[feature->id] != 0; })) continue;
    view.sea.push_back({std::shared_ptr<const Feature>(setup.features, feature), eyes.see(feature->outline)});
  }

  const std::vector<Standing> ranking = standings(setup, state);
  view.ships.reserve(state.ships.size());
  for (int index = 0; index < std::ssize(state.ships); ++index) {
    const auto seat = static_cast<Seat>(index);
    const Ship& ship = state.ships[seat];
    ShipView& shown = view.ships.emplace_back(ShipView{ship.outcome, ship.at_sea, ranking[seat].rank,
                                                       ranking[seat].score, ship.checkpoints, ship.damage_dealt});
    shown.in_sight = eyes.see(setup.course->hull.at(ship.position));
    if (!shown.in_sight) continue;
    shown.position = ship.position;
    shown.life = ship.life;
    shown.open_sails = open_sails(setup.course->ship, ship.deck);
    auto oldest = eyes.follow_only(seat) ? ship.wake.begin() : ship.wake.end();
    while (oldest != ship.wake.begin() && eyes.saw((oldest - 1)->point())) --oldest;
    shown.wake.assign(oldest, ship.wake.end());
    if (!viewpoint.sees_secrets_of(seat)) continue;
    shown.deck = ship.deck;
    if (ship.outcome == ShipStatus::playing) shown.sight = ship.sight();
  }
  return view;
}

std::optional<Event> Regatta::seen(const Setup& setup, const State& state, const Event& event, Viewpoint viewpoint) {
  const Eyes eyes(setup, state, viewpoint);
  if (const auto* acted = std::get_if<Acted>(&event)) {
    return viewpoint.sees_secrets_of(acted->seat) ? std::optional(event) : std::nullopt;
  }
  if (eyes.follow_only(std::visit([](const auto& happening) { return happening.seat; }, event))) return event;
  if (const auto* sailed = std::get_if<Sailed>(&event)) return sighted_part(*sailed, eyes);
  const bool sighted = std::visit(
      [&](const auto& happening) {
        if constexpr (requires { happening.at; }) return eyes.saw(happening.at);
        if constexpr (requires { happening.from; }) return eyes.saw(happening.from);
        return true;
      },
      event);
  return sighted ? std::optional(event) : std::nullopt;
}

}  // namespace ludo::regatta
