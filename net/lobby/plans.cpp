#include "net/lobby/plans.h"

#include <algorithm>

#include "core/rules/registry.h"

namespace ludo {

Text Lobby::secrecy_line() const {
  if (seats_of(host.key).size() == std::ssize(seats)) return {};
  switch (chosen) {
    case Chosen::nothing:
      return i18n("Face down");
    case Chosen::deal:
      return i18n("Face up: the deal was chosen");
    case Chosen::branch:
      return i18n("Face up: it plays on from a replay");
    default:
      return i18n("Face up: the seed was chosen");
  }
}

std::size_t Lobby::open_seats() const {
  return std::ranges::count_if(seats, [](const LobbySeat& seat) { return !seat.occupant; });
}

SeatSet Lobby::seats_of(const PublicKey& key) const {
  SeatSet held;
  for (const Seat seat : SeatSet::first(static_cast<int>(seats.size()))) {
    if (seats[seat].occupant && seats[seat].key == key) held.insert(seat);
  }
  return held;
}

void Lobby::free_seats_of(const PublicKey& key) {
  for (const Seat seat : seats_of(key)) seats[seat] = {};
}

bool Lobby::can_start() const {
  return std::ranges::all_of(seats, [](const LobbySeat& seat) { return seat.occupant && seat.ready; });
}

MatchSetup without_secrets(MatchSetup setup) {
  setup.seed = 0;
  for (const OptionSpec& spec : (*find_rules(setup))->options) {
    if (spec.secret) std::erase_if(setup.options, [&](const Option& option) { return option.key == spec.key; });
  }
  return setup;
}

PlayerSpec player_for(const Game& game, const PlayerSpec& player) {
  return built_in_bot(game, player) ? player : PlayerSpec::bot("best");
}

Result<void> check_host_plan(const HostPlan& plan) {
  LUDO_TRY(MatchState::open({.setup = plan.setup}));
  if (plan.seats.size() != plan.setup.seats) return Error("the plan has another number of seats than the set-up");
  for (const SeatPlan& seat : plan.seats) {
    if (seat.here) LUDO_TRY(check_name(seat.here->name));
  }
  return check_series(plan.setup, plan.series);
}

}  // namespace ludo
