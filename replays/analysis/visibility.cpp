#include "replays/analysis/visibility.h"

namespace ludo {

Visibility::Visibility(const MatchState& state, std::span<const Identity> keys)
    : keeps_secrets_(state.keeps_secrets()), views_differ_(state.match().game().traits.secrets) {
  for (const Identity& key : keys) {
    const std::optional<MachineId> machine = state.header().machine_with(key.key());
    if (!machine || state.header().seats_of(*machine).empty()) continue;
    machine_ = machine;
    seats_ = state.header().seats_of(*machine);
    break;
  }
  own_ = own_viewpoint(state.header(), machine_);
}

bool Visibility::allows(Viewpoint viewpoint) const {
  if (!keeps_secrets_ || !views_differ_) return true;
  return viewpoint.is_seat() ? seats_.contains(viewpoint.seat) : !viewpoint.sees_all();
}

Viewpoint own_viewpoint(const Header& header, std::optional<MachineId> machine) {
  const SeatSet seats = machine ? header.seats_of(*machine) : SeatSet();
  SeatSet people;
  for (const Seat seat : seats) {
    if (header.seats[seat].player.is_human()) people.insert(seat);
  }
  if (seats.empty() || people.size() > 1) return Viewpoint::spectator();
  return Viewpoint::of(people.empty() ? seats.front() : people.front());
}

std::optional<std::uint64_t> public_seed(const MatchState& state) {
  if (state.keeps_secrets() && state.match().game().traits.has_fog()) return std::nullopt;
  return state.header().setup.seed;
}

bool has_made_up_cards(const MatchState& state) {
  return state.deal() && state.deal()->hides_cards_of(SeatSet::first(state.match().seats()));
}

}  // namespace ludo
