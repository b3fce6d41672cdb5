// The fog: all that leaves the rules for a screen, a move list or a bot passes through this file.

#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

/// The empires, by index_of(), whose secrets a viewpoint shares.
class Eyes {
 public:
  Eyes(const Setup& setup, Viewpoint viewpoint) {
    if (viewpoint.sees_all()) {
      empires_ = SmallSet::first(index_of(Empire::count));
    } else if (setup.coop || setup.humans == 1) {
      empires_ = SmallSet::first(setup.humans);  // Every seat sees the same, so a spectator may too.
    } else if (viewpoint.is_seat()) {
      empires_ = SmallSet::only(viewpoint.seat);
    }
  }

  bool see(Empire empire) const { return empires_.contains(index_of(empire)); }
  bool see(const Battle& battle) const { return see(battle.attacker) || see(battle.defender); }

 private:
  SmallSet empires_;
};

/// The best level and the latest landing among the humans who share their sight.
Intel shared_intel(const Setup& setup, const State& state, const Eyes& eyes, StarId star) {
  Intel shared;
  for (const Seat seat : SeatSet::first(setup.humans)) {
    if (!eyes.see(empire_of(seat))) continue;
    const Intel& intel = state.intel[seat][star];
    const std::uint8_t level = std::max(shared.level, intel.level);
    // Of two failed attacks in one tick, the later left no more ships than the earlier.
    if (intel.tick > shared.tick || (intel.tick == shared.tick && intel.left < shared.left)) shared = intel;
    shared.level = level;
  }
  return shared;
}

StarView view_star(const Setup& setup, const State& state, const Eyes& eyes, StarId id) {
  const Star& star = state.stars[id];
  const Intel intel = eyes.see(star.owner) ? Intel{.level = kLiveLevel} : shared_intel(setup, state, eyes, id);
  StarView view{.id = id, .place = star.place, .owner = star.owner, .since = star.since, .level = intel.level};
  if (intel.level >= 2) view.factories = star.factories;
  if (intel.level == kLiveLevel) {
    view.ships = star.ships;
  } else if (intel.level > 0) {
    view.ships = intel.left;
    view.found = intel.found;
    view.seen = intel.tick;
  }
  return view;
}

}  // namespace

View Galax::view(const Setup& setup, const State& state, Viewpoint viewpoint) {
  const Eyes eyes(setup, viewpoint);
  View view{.year = state.year,
            .years = setup.years,
            .over = state.over,
            .coop = setup.coop,
            .bonus = setup.bonus,
            .width = setup.width,
            .height = setup.height};
  if (viewpoint.is_seat()) view.me = empire_of(viewpoint.seat);
  const auto totals = totals_of(state);
  for (const Empire empire : setup.empires()) {
    view.empires.push_back({.name = empire, .stars = totals[index_of(empire)].stars, .out = state.is_out(empire)});
    if (!state.over) continue;
    view.empires.back().rank = rank_of(setup, state, empire);
    view.empires.back().history = state.history[index_of(empire)];
  }
  view.stars.reserve(state.stars.size());
  for (StarId id = 0; id < static_cast<StarId>(state.stars.size()); ++id)
    view.stars.push_back(view_star(setup, state, eyes, id));
  for (const Fleet& fleet : state.fleets) {
    if (eyes.see(fleet.owner)) view.fleets.push_back(fleet);
  }
  for (const Battle& battle : state.battles) {
    if (eyes.see(battle)) view.battles.push_back(battle);
  }
  return view;
}

std::optional<Event> Galax::seen(const Setup& setup, const State& /*state*/, const Event& event, Viewpoint viewpoint) {
  const Eyes eyes(setup, viewpoint);
  if (const auto* launched = std::get_if<Launched>(&event); launched && !eyes.see(launched->fleet.owner))
    return std::nullopt;
  if (const auto* joined = std::get_if<Joined>(&event); joined && !eyes.see(joined->fleet.owner)) return std::nullopt;
  if (const auto* fought = std::get_if<Fought>(&event); fought && !eyes.see(fought->battle)) {
    const Battle& battle = fought->battle;
    if (!battle.captured) return std::nullopt;
    return Taken{battle.tick, battle.star, battle.attacker, battle.defender};
  }
  return event;
}

}  // namespace ludo::galax
