#include "net/consensus/desync_report.h"

namespace ludo {
namespace {

constexpr std::size_t kValueBytesMax = 160;

/// `listings` has one for each machine, and may have one more to compare them with.
void explain(DesyncNote& note, const ClusterState& cluster, const Step& step, const std::vector<Listing>& listings) {
  const bool secret = cluster.log.header().is_face_down() && cluster.log.match().game().traits.has_fog();
  for (const SeatOrder& order : secret ? std::span<const SeatOrder>() : step.orders) {
    const Result<std::string> words = cluster.log.match().order_words(order.order);
    note.orders.push_back(
        plain_line(cluster.log.header().seats[order.seat].name + ": " + (words ? *words : "?"), kReasonBytesMax));
  }
  note.fields = compare_listings(listings);
  if (note.fields.size() > kDesyncFieldsMax) {
    note.fields_left_out = static_cast<std::uint32_t>(note.fields.size() - kDesyncFieldsMax);
    note.fields.resize(kDesyncFieldsMax);
  }
  for (FieldDifference& field : note.fields) {
    field.path = plain_line(field.path, kValueBytesMax);
    field.values.resize(note.hashes.size());
    for (std::string& value : field.values) value = plain_line(value, kValueBytesMax);
  }
}

}  // namespace

const StateDump* unreported_dump(const ClusterState& cluster, MachineId machine) {
  const Peer& peer = cluster.machines[machine];
  const std::optional<StateDump>& state_dump = machine == cluster.me ? cluster.log.state_dump() : peer.state_dump;
  const bool counts = state_dump && state_dump->step == peer.status.desynced_step &&
                      state_dump->step <= cluster.log.match().step() &&
                      state_dump->step > cluster.state().machine(machine).desync_step &&
                      (state_dump->repaired || state_dump->hash != cluster.log.step(state_dump->step).hash);
  return counts ? &*state_dump : nullptr;
}

DesyncNote note_on_committed_step(const ClusterState& cluster, std::uint32_t step) {
  const Step agreed = cluster.log.step(step);
  const Listing agreed_fields = listing_to_send(cluster.log.replayed_to(step));
  DesyncNote note{.step = step};
  std::vector<Listing> listings;
  for (const MachineId machine : cluster.state().all_machines()) {
    const Peer& peer = cluster.machines[machine];
    if (const StateDump* const state_dump = unreported_dump(cluster, machine);
        state_dump != nullptr && state_dump->step == step) {
      note.minority.insert(machine);
      if (state_dump->repaired) note.repaired.insert(machine);
      note.hashes.push_back({machine, state_dump->hash, peer.build});
      listings.push_back(state_dump->fields);
    } else if (cluster.match_index(peer) >= cluster.log.entries_through(step)) {
      note.hashes.push_back({machine, agreed.hash, peer.build});
      listings.push_back(agreed_fields);
    }
  }
  listings.push_back(agreed_fields);
  explain(note, cluster, agreed, listings);
  return note;
}

MachineSet stuck_voters(const ClusterState& cluster) {
  return cluster.state().voters() & cluster.in_contact() & cluster.those([&](const Peer& peer) {
    return peer.state_dump && !peer.state_dump->repaired && peer.state_dump->step == peer.status.desynced_step &&
           peer.status.entries < cluster.log.entries();
  });
}

std::optional<DesyncNote> note_on_deadlock(const ClusterState& cluster) {
  for (const MachineId machine : stuck_voters(cluster)) {
    if (const StateDump* const state_dump = unreported_dump(cluster, machine))
      return note_on_committed_step(cluster, state_dump->step);
  }
  const Step* const step = cluster.log.tried_step();
  if (step == nullptr) return std::nullopt;
  DesyncNote note{.step = cluster.log.match().step() + 1, .minority = cluster.in_contact() & cluster.state().voters()};
  std::vector<Listing> listings;
  for (const MachineId machine : note.minority) {
    const Peer& peer = cluster.machines[machine];
    const std::optional<StateDump>& state_dump = machine == cluster.me ? cluster.log.state_dump() : peer.state_dump;
    if (!state_dump || state_dump->step != note.step || state_dump->repaired) return std::nullopt;
    note.hashes.push_back({machine, state_dump->hash, peer.build});
    listings.push_back(state_dump->fields);
  }
  explain(note, cluster, *step, listings);
  if (note.fields.empty()) return std::nullopt;
  return note;
}

}  // namespace ludo
