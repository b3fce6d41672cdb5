#include "net/consensus/desync_report.h"

namespace ludo {
namespace {

constexpr std::size_t kValueBytesMax = 160;

/// `listings` has one for each witness, and may have one more to compare them with.
void explain(DesyncNote& note, const ClusterState& known, const Step& step, const std::vector<Listing>& listings) {
  for (const SeatOrder& order : step.orders) {
    const Result<std::string> words = known.log.match().order_words(order.order);
    note.orders.push_back(
        plain_line(known.log.header().seats[order.seat].name + ": " + (words ? *words : "?"), kReasonBytesMax));
  }
  note.fields = compare_listings(listings);
  if (note.fields.size() > kDesyncFieldsMax) {
    note.fields_left_out = static_cast<std::uint32_t>(note.fields.size() - kDesyncFieldsMax);
    note.fields.resize(kDesyncFieldsMax);
  }
  for (FieldDifference& field : note.fields) {
    field.path = plain_line(field.path, kValueBytesMax);
    field.values.resize(note.witnesses.size());
    for (std::string& value : field.values) value = plain_line(value, kValueBytesMax);
  }
}

}  // namespace

const StateDump* unnoted_testimony(const ClusterState& known, MachineId machine) {
  const Peer& peer = known.machines[machine];
  const std::optional<StateDump>& testimony = machine == known.me ? known.log.testimony() : peer.testimony;
  const bool counts = testimony && testimony->step == peer.status.desynced_step &&
                      testimony->step <= known.log.match().step() &&
                      testimony->step > known.state().machine(machine).desync_step &&
                      (testimony->repaired || testimony->hash != known.log.step(testimony->step).hash);
  return counts ? &*testimony : nullptr;
}

DesyncNote note_on_final_step(const ClusterState& known, std::uint32_t step) {
  const Step agreed = known.log.step(step);
  const Listing agreed_fields = listing_to_send(known.log.replayed_to(step).match());
  DesyncNote note{.step = step};
  std::vector<Listing> listings;
  for (const MachineId machine : known.state().all_machines()) {
    const Peer& peer = known.machines[machine];
    if (const StateDump* const testimony = unnoted_testimony(known, machine);
        testimony != nullptr && testimony->step == step) {
      note.minority.insert(machine);
      if (testimony->repaired) note.repaired.insert(machine);
      note.witnesses.push_back({machine, testimony->hash, peer.build});
      listings.push_back(testimony->fields);
    } else if (known.reach(peer) >= known.log.entries_through(step)) {
      note.witnesses.push_back({machine, agreed.hash, peer.build});
      listings.push_back(agreed_fields);
    }
  }
  listings.push_back(agreed_fields);
  explain(note, known, agreed, listings);
  return note;
}

MachineSet stuck_voters(const ClusterState& known) {
  return known.state().voters() & known.in_contact() & known.those([&](const Peer& peer) {
    return peer.testimony && !peer.testimony->repaired && peer.testimony->step == peer.status.desynced_step &&
           peer.status.entries < known.log.entries();
  });
}

std::optional<DesyncNote> note_on_deadlock(const ClusterState& known) {
  for (const MachineId machine : stuck_voters(known)) {
    if (const StateDump* const testimony = unnoted_testimony(known, machine))
      return note_on_final_step(known, testimony->step);
  }
  const Step* const step = known.log.tried_step();
  if (step == nullptr) return std::nullopt;
  DesyncNote note{.step = known.log.match().step() + 1, .minority = known.in_contact() & known.state().voters()};
  std::vector<Listing> listings;
  for (const MachineId machine : note.minority) {
    const Peer& peer = known.machines[machine];
    const std::optional<StateDump>& testimony = machine == known.me ? known.log.testimony() : peer.testimony;
    if (!testimony || testimony->step != note.step || testimony->repaired) return std::nullopt;
    note.witnesses.push_back({machine, testimony->hash, peer.build});
    listings.push_back(testimony->fields);
  }
  explain(note, known, *step, listings);
  if (note.fields.empty()) return std::nullopt;
  return note;
}

}  // namespace ludo
