#include "core/search/hints.h"

#include "core/games/galax/bots.h"

namespace ludo::galax {
namespace {

Effort effort(const View& /*view*/) {
  return {.work = K(W, 600), .turns = K(T, 15), .margin = K(M, 0), .breadth = K(B, 6), .lapses = K(L, 30), .slip = K(S, 8)};
}

std::vector<Order> candidates(const View& view, Dice& /*dice*/) {
  if (K(ONE, 0)) return {plan_year(view, {K(FP, 115), K(SP, 4), K(PB, 25), K(RT, 50), K(CM, 5)})};
  return {plan_year(view, {.force_percent = 160, .spare_ships = 8}),
          plan_year(view, {.force_percent = 90, .spare_ships = 2}),
          plan_year(view, {.payback_years = 50, .reach_ticks = 100}),
          plan_year(view, {.convoy_min = 1'000'000}), Order()};
}

Chances chances(const Setup& setup, const State& state) {
  const auto totals = totals_of(state);
  const int years = std::min(setup.years - state.year, K(Y, 20));
  std::array<std::optional<std::int64_t>, kEmpires> merits;
  std::int64_t all = 0;
  for (const Empire empire : setup.empires()) {
    if (state.is_out(empire)) continue;
    const Totals& total = totals[index_of(empire)];
    std::int64_t merit = total.factories * K(Y, 20) + (total.ships + (is_automatic(empire) ? total.stars * setup.bonus * years : 0)) * years / K(Y, 20);
    if (is_automatic(empire)) merit = merit * (100 - K(DUMB, 30) * years / K(Y, 20)) / 100;
    std::optional<std::int64_t>& side = merits[setup.coop && is_human(empire) ? 0 : index_of(empire)];
    side = side.value_or(0) + merit;
    all += merit;
  }
  const Chances sides = share_by_merit(merits, 1 + all * (years + 4) / (K(Y, 20) + 4) / K(DD, 12));
  Chances seats{};
  for (const Seat seat : SeatSet::first(setup.humans) - state.resigned) seats[seat] = sides[setup.coop ? 0 : seat];
  return seats;
}

}  // namespace

Hints<Galax> Galax::hints() {
  return {.effort = effort, .candidates = candidates, .chances = chances};
}

}  // namespace ludo::galax
