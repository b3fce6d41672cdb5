#include "net/node/next_lobby.h"

#include "replays/format/keys.h"

namespace ludo {
namespace {

NextLobby hand_to_successor(Lobby lobby, std::optional<std::uint64_t> seed) {
  const Successor host = lobby.successors.front();
  lobby.successors.erase(lobby.successors.begin());
  lobby.host = host.machine;
  lobby.chosen = seed ? Lobby::Chosen::seed : Lobby::Chosen::nothing;
  lobby.host_ready = false;
  lobby.spectators.clear();
  for (LobbySeat& seat : lobby.seats) seat.ready = seat.occupant && seat.key == lobby.host.key;
  return {std::move(lobby), host.address, seed};
}

/// Moves on to the series' next map, or else ends the series.
void move_on(MatchSetup& setup, Series& series) {
  Series last = std::exchange(series, {});
  if (last.to_come.empty()) return;
  MatchSetup next = setup;
  next.map_name = last.to_come.front().name;
  next.map = last.to_come.front().bytes;
  if (!MatchState::open({.setup = next})) return;  // It may have come from another machine.
  setup = std::move(next);
  last.to_come.erase(last.to_come.begin());
  series = {static_cast<std::uint8_t>(last.played + 1), std::move(last.to_come)};
}

NextLobby lobby_for(const Header& header, MachineSet staying, std::span<const Peer> peers, Table table) {
  Lobby lobby{.setup = without_secrets(header.setup),
              .seats = std::vector<LobbySeat>(header.seats.size()),
              .table = std::move(table),
              .hints = allows_hints(header),
              .has_password = header.has_password,
              .stand_in_after_s = header.stand_in_after_s};
  move_on(lobby.setup, lobby.table.series);
  for (const MachineId id : MachineSet::first(static_cast<int>(header.machines.size()))) {
    const Machine& machine = header.machines[id];
    if (!staying.contains(id)) {
      lobby.table.add_line({machine.name, {}, ChatLine::Kind::left});
      continue;
    }
    lobby.successors.push_back({machine, peers.empty() ? Address() : peers[id].endpoint.address});
    for (const Seat seat : header.seats_of(id))
      lobby.seats[seat] = {SeatRequest{header.seats[seat].name, header.seats[seat].player}, machine.key};
  }
  const bool keeps_seed = header.seed_chosen && lobby.table.series.played > 0;
  return hand_to_successor(std::move(lobby), keeps_seed ? std::optional(header.setup.seed + 1) : std::nullopt);
}

}  // namespace

NextLobby lobby_after(const ClusterState& ended, Table table) {
  return lobby_for(ended.log.header(), ended.state().voters(), ended.machines, std::move(table));
}

NextLobby lobby_to_resume(const Header& ended, MachineId host, Table table) {
  return lobby_for(ended, MachineSet::only(host), {}, std::move(table));
}

std::optional<NextLobby> lobby_without_host(Lobby lobby) {
  if (lobby.successors.empty()) return std::nullopt;
  lobby.free_seats_of(lobby.host.key);
  lobby.table.add_line({lobby.host.name, {}, ChatLine::Kind::left});
  return hand_to_successor(std::move(lobby), std::nullopt);
}

HostPlan plan_to_host(NextLobby next, std::span<const SeatRequest> players, bool ready) {
  const Lobby& lobby = next.lobby;
  HostPlan plan{.setup = lobby.setup,
                .seed_chosen = next.seed.has_value(),
                .seats = std::vector<SeatPlan>(lobby.seats.size()),
                .start_when_ready = ready,
                .stand_in_after_s = lobby.stand_in_after_s,
                .hints = lobby.hints,
                .series = lobby.table.series};
  plan.setup.seed = next.seed ? *next.seed : random_seed();
  // The lobby may be another machine's word, so a program that it names is never run.
  auto player = players.begin();
  for (const Seat seat : lobby.seats_of(lobby.host.key)) {
    if (player != players.end()) plan.seats[seat].here = *player++;
  }
  plan.carried = std::move(next.lobby);
  return plan;
}

}  // namespace ludo
