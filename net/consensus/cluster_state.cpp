#include "net/consensus/cluster_state.h"

namespace ludo {

MachineSet ClusterState::in_contact() const {
  return those([&](const Peer& peer) {
    return &peer == &self() ||
           (hears(peer) && (!me || (peer.status.hears.contains(*me) && peer.status.forks == state().forks())));
  });
}

MachineSet ClusterState::level(std::uint32_t entries) const {
  return in_contact() &
         those([&](const Peer& peer) { return peer.status.entries <= log.entries() && match_index(peer) >= entries; });
}

bool ClusterState::is_led_in(Term term) const {
  const MachineId leader = leader_of(term);
  const Status& status = machines[leader].status;
  return leader != me && status.leading && status.term == term && in_contact().contains(leader);
}

std::uint32_t ClusterState::match_index(const Peer& peer) const {
  const Status& status = peer.status;
  return status.vote && log.starts_with(status.entries + 1, status.vote->head) ? status.entries + 1 : status.entries;
}

bool ClusterState::is_pending(const GivenOrder& given) const {
  const AnyMatch& match = log.match();
  if (match.timing().tick_ms == 0) return given.step == match.step();
  return given.step <= match.step() && state().seat(given.order.seat).acted_step <= given.step;
}

bool ClusterState::seal_is_due(MachineId machine, std::uint32_t covering_entries) const {
  constexpr std::uint32_t kStepsBetweenSeals = 100;
  const std::uint32_t step = log.match().step();
  const bool last_word = log.match().is_over() || machines[machine].status.leaving;
  const std::uint32_t wanted = log.entries_through(last_word ? step : step - step % kStepsBetweenSeals);
  const std::uint32_t sealed = state().machine(machine).sealed_entries;
  // A machine that leaves cannot keep up with the steps that are played meanwhile.
  const bool enough = covering_entries >= wanted || (!log.match().is_over() && covering_entries > sealed && last_word);
  return !state().ended() && state().voters().contains(machine) && sealed < wanted && enough;
}

SeatSet seats_without_player(const MatchState& state) {
  SeatSet seats;
  for (const MachineId machine : state.all_machines() - state.voters()) {
    for (const Seat seat : state.header().seats_of(machine)) {
      if (!state.bot_stands_in(seat) && !state.match().is_over()) seats.insert(seat);
    }
  }
  return seats;
}

}  // namespace ludo
