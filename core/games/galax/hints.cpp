#include "core/search/hints.h"

#include <algorithm>
#include <limits>

#include "core/games/galax/bots.h"

namespace ludo::galax {
namespace {

constexpr int kNoConvoys = std::numeric_limits<int>::max();
constexpr int kYearsAhead = 20;              // A factory is worth the ships of so many years.
constexpr int kAutomatonsWastePercent = 45;  // The Gubru and the Czin make poor use of what they have.

Effort effort(const View& /*view*/) {
  return {.work = 350, .weight = 15, .turns = 15, .breadth = 5, .notable = 100, .lapses = 95};
}

std::vector<Order> candidates(const View& view, Dice& /*dice*/) {
  return {plan_year(view, {.convoy_min = kNoConvoys}),
          plan_year(view, {.payback_years = 50, .reach_ticks = 100, .convoy_min = kNoConvoys}),
          plan_year(view, {.force_percent = 90, .spare_ships = 2, .convoy_min = kNoConvoys}),
          plan_year(view, {.force_percent = 160, .spare_ships = 8}), Order()};
}

/// A beginner masses ships and waits for overwhelming odds.
Order impulse(const View& view, Dice& /*dice*/) {
  return plan_year(view, {.force_percent = 300, .spare_ships = 10});
}

/// As the last year nears, only factories count, and a lead becomes safer.
Chances chances(const Setup& setup, const State& state) {
  const auto totals = totals_of(state);
  const int years = std::min(setup.years - state.year, kYearsAhead);
  std::array<std::optional<std::int64_t>, kEmpires> merits;
  std::int64_t all = 0;
  for (const Empire empire : setup.empires()) {
    if (state.is_out(empire)) continue;
    const Totals& total = totals[index_of(empire)];
    const std::int64_t ships = total.ships + (is_automatic(empire) ? total.stars * setup.bonus * years : 0);
    std::int64_t merit = total.factories * kYearsAhead + ships * years / kYearsAhead;
    if (is_automatic(empire)) merit -= merit * kAutomatonsWastePercent * years / kYearsAhead / 100;
    std::optional<std::int64_t>& side = merits[setup.coop && is_human(empire) ? 0 : index_of(empire)];
    side = side.value_or(0) + merit;
    all += merit;
  }
  const Chances sides = share_by_merit(merits, 1 + all * (years + 4) / (kYearsAhead + 4) / 12);
  Chances seats{};
  for (const Seat seat : SeatSet::first(setup.humans) - state.resigned) seats[seat] = sides[setup.coop ? 0 : seat];
  return seats;
}

}  // namespace

Hints<Galax> Galax::hints() {
  return {.effort = effort, .candidates = candidates, .impulse = impulse, .chances = chances};
}

}  // namespace ludo::galax
