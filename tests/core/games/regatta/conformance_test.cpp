#include "tests/support/conformance.h"

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

bool is_far_from(const Ship& viewer, const Ship& ship, Fixed margin) {
  return viewer.outcome == ShipStatus::playing &&
         length(ship.position.point() - viewer.position.point()) > viewer.sight() + margin;
}

void disturb_rivals(const Setup& setup, State& state, Viewpoint viewpoint, Dice& dice) {
  for (const Seat seat : SeatSet::first(static_cast<int>(state.ships.size()))) {
    if (viewpoint.sees_secrets_of(seat)) continue;
    Ship& rival = state.ships[seat];
    rival.deck.sailors[0].x = static_cast<std::uint8_t>(dice.draw(setup.course->ship.length));
    if (!viewpoint.is_seat()) continue;  // A spectator sees by every ship's sight and chart.
    rival.watching = !rival.watching;
    std::ranges::fill(rival.charted, 1);
    if (!is_far_from(state.ships[viewpoint.seat], rival, Fixed(20))) continue;
    rival.position.orientation += Fixed(1);
    rival.life += 1;
    rival.wake.clear();
  }
}

/// A view has neither the shots nor the whole track of a ship that was in sight at some point of the turn.
bool witnessed_nearby(const State& state, const Event& event, Viewpoint viewpoint) {
  if (std::holds_alternative<Acted>(event)) return false;
  const Seat seat = std::visit([](const auto& happening) { return happening.seat; }, event);
  return !viewpoint.is_seat() || !is_far_from(state.ships[viewpoint.seat], state.ships[seat], Fixed(600));
}

LUDOSTEP_CONFORMANCE(Regatta,
                     {.setups = {{.seats = 1, .map = "rowing-lesson"},
                                 {.seats = 2, .options = {{"wind", "shifting"}, {"reef_angle", "true"}}},
                                 {.seats = 3, .map = "battle-of-the-cove", .options = {{"repeat_moves", "true"}}},
                                 {.seats = 8}},
                      .seeds = 1,
                      .scramble_secrets = disturb_rivals,
                      .witnessed = witnessed_nearby});

}  // namespace
}  // namespace ludo::regatta
