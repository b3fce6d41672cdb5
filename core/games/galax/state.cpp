#include "core/games/galax/state.h"

#include <algorithm>
#include <limits>

namespace ludo::galax {
namespace {

struct SideStrength {
  int years_lasted = 0;
  int factories = 0;
  int ships = 0;

  auto operator<=>(const SideStrength&) const = default;
};

}  // namespace

std::vector<Empire> Setup::empires() const {
  std::vector<Empire> all;
  all.reserve(kEmpires);
  for (const Seat seat : SeatSet::first(humans)) all.push_back(empire_of(seat));
  all.insert(all.end(), {Empire::gubru, Empire::czin});
  return all;
}

std::array<Totals, kEmpires + 1> totals_of(const State& state) {
  std::array<Totals, kEmpires + 1> totals{};
  for (const Star& star : state.stars) {
    Totals& total = totals[index_of(star.owner)];
    ++total.stars;
    total.factories += star.factories;
    total.ships += star.ships;
  }
  for (const Fleet& fleet : state.fleets) totals[index_of(fleet.owner)].ships += fleet.ships;
  return totals;
}

void record_history(const Setup& setup, State& state) {
  const auto totals = totals_of(state);
  for (const Empire empire : setup.empires()) {
    const Totals& total = totals[index_of(empire)];
    History& history = state.history[index_of(empire)];
    history.stars.push_back(total.stars);
    history.factories.push_back(total.factories);
    history.ships.push_back(total.ships);
  }
}

int launch(State& state, StarId from, StarId to, int ships) {
  Star& port = state.stars[from];
  port.ships -= ships;
  const int arrival = state.tick() + travel_ticks(port.place, state.stars[to].place);
  state.fleets.push_back({port.owner, from, to, ships, state.tick(), arrival});
  return arrival;
}

int rank_of(const Setup& setup, const State& state, Empire empire) {
  constexpr int kStillInPlay = std::numeric_limits<int>::max();
  constexpr int kAllies = kEmpires;
  // One who resigns leaves the alliance, and so does not share its victory.
  const auto side_of = [&](Empire member) -> int {
    return setup.coop && is_human(member) && !state.resigned.contains(index_of(member)) ? kAllies : index_of(member);
  };
  const auto totals = totals_of(state);
  std::array<SideStrength, kEmpires + 1> sides{};
  for (const Empire member : setup.empires()) {
    SideStrength& side = sides[side_of(member)];
    side.years_lasted =
        std::max(side.years_lasted, state.is_out(member) ? state.out_after[index_of(member)] : kStillInPlay);
    side.factories += totals[index_of(member)].factories;
    side.ships += totals[index_of(member)].ships;
  }
  const SideStrength& own = sides[side_of(empire)];
  const auto ahead =
      static_cast<int>(std::ranges::count_if(sides, [&](const SideStrength& side) { return side > own; }));
  // The last sides may all resign at once, and that is no win.
  return std::max(1 + ahead, own.years_lasted == kStillInPlay ? 1 : 2);
}

}  // namespace ludo::galax
