#include "net/consensus/outbox.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{48} * 1024;

FinalEntries entries_from(const ReplicatedLog& log, std::uint32_t first, Hash head_before) {
  FinalEntries batch{first, head_before};
  std::size_t bytes = 0;
  for (std::uint32_t index = first; index < log.entries() && bytes < kBatchBytes; ++index) {
    bytes += batch.entries.emplace_back(log.recording().payload(index)).size() + 1;
  }
  return batch;
}

/// Whom to ask for entries when the leader is not sending them. They take turns, in case one does not answer.
std::optional<MachineId> choose_source(const ClusterState& known) {
  MachineSet ahead =
      known.those([&](const Peer& peer) { return known.hears(peer) && peer.status.entries > known.log.entries(); });
  if (ahead.empty()) return std::nullopt;
  if (ahead.contains(known.leader()) && known.machines[known.leader()].status.leading) return known.leader();
  for (Instant skipped = known.now / 500 % ahead.size(); skipped > 0; --skipped) ahead.erase(ahead.front());
  return ahead.front();
}

}  // namespace

/// What holds for everyone who is written to at one moment.
struct Outbox::Round {
  const ClusterState& known;
  const Peer& self;
  std::optional<MachineId> source;
  bool deadlocked;

  bool sequences() const { return known.leader() == known.me; }
  bool is_leader(std::optional<MachineId> machine) const { return known.me && machine == known.leader(); }
  bool feeds(const Peer& peer, std::optional<MachineId> machine) const {
    return known.hears(peer) && known.reach(peer) < known.log.entries() &&
           (!machine || self.status.leading || peer.wants_entries) && known.me;
  }
};

void Outbox::note_changes(const ClusterState& known) {
  const Status& now = known.self().status;
  const Status& was = last_status_;
  if (now == was && !new_cargo_) return;
  ++serial_;
  changed_at_ = known.now;
  // A vote that completes a majority is gone before it can be sent: the longer log then speaks for it.
  const bool voted =
      now.vote ? now.vote != was.vote : now.head != was.head && !(was.vote && was.vote->head == now.head);
  const bool for_all = known.leader() == known.me || voted || now.term != was.term || now.suspects != was.suspects ||
                       now.forks != was.forks || known.state().ended();
  if (for_all) serial_for_all_ = serial_;
  if (for_all || new_cargo_ || now.objects != was.objects || now.leaving != was.leaving ||
      now.wants_back != was.wants_back) {
    serial_for_leader_ = serial_;
  }
  last_status_ = now;
  new_cargo_ = false;
}

bool Outbox::is_unsettled(const Round& round, const Peer& peer, std::optional<MachineId> machine) {
  const ClusterState& known = round.known;
  const Status& own = round.self.status;
  const Status& theirs = peer.status;
  if (!known.hears(peer)) return false;
  if (round.feeds(peer, machine) || (machine && machine == round.source)) return true;
  if (known.state().ended()) return theirs.entries < own.entries && known.me;
  if (!known.me) return round.self.request.has_value();
  if (!machine) return false;
  if (own.leading) {
    const bool answered =
        theirs.entries > own.entries || (theirs.entries == own.entries && (theirs.vote == own.vote || theirs.objects));
    return known.state().voters().contains(*machine) && (theirs.term < own.term || (own.vote && !answered));
  }
  if (!round.is_leader(machine)) return false;
  const bool order_missing = std::ranges::any_of(round.self.orders, [&](const GivenOrder& given) {
    return known.is_pending(given) && known.log.match().to_play().contains(given.order.seat) &&
           (theirs.entries != own.entries || !theirs.orders_in.contains(given.order.seat));
  });
  return order_missing || own.vote || own.leaving || own.wants_back || own.desynced_step != 0 || round.self.request ||
         round.self.seal;
}

Payload Outbox::cargo_for(const Round& round, const Peer& peer, std::optional<MachineId> machine,
                          bool heartbeat) const {
  const ClusterState& known = round.known;
  const Peer& self = round.self;
  Payload cargo{.refusal = peer.refusal};
  if (!known.me) cargo.request = self.request;
  if (!known.me || !known.hears(peer)) return cargo;

  if (round.feeds(peer, machine)) cargo.entries = entries_from(known.log, peer.status.entries, peer.status.head);
  if (heartbeat && !peer.status.hears.contains_all(self.status.hears)) {
    for (const Peer& other : known.machines)
      cargo.addresses.push_back(known.hears(other) ? other.endpoint.address : Address());
  }
  if (!machine) return cargo;

  if (!peer.status.knows_builds.contains(*known.me)) cargo.build = self.build;
  if (self.voted) {
    const bool current = self.voted->term == known.term();
    const bool has_it = peer.status.entries == self.status.entries && peer.status.vote == self.status.vote;
    if (round.sequences() ? current && !has_it : !current && round.is_leader(machine)) cargo.proposal = self.voted;
  }
  if (round.is_leader(machine)) {
    cargo.request = self.request;
    cargo.seal = self.seal;
    for (const GivenOrder& given : self.orders) {
      const bool has_it =
          peer.status.entries == self.status.entries && peer.status.orders_in.contains(given.order.seat);
      if (!has_it && given.order.origin != Origin::stand_in) cargo.orders.push_back(given);
    }
  }
  if (round.is_leader(machine) || round.deadlocked) cargo.testimony = known.log.testimony();
  if (self.status.set_aside.contains(*machine) && peer.status.desynced_step != 0) cargo.note = last_note_;
  return cargo;
}

Instant Outbox::send_to(const Round& round, Peer& peer, std::optional<MachineId> machine,
                        std::vector<Packet>& out) const {
  const ClusterState& known = round.known;
  if (peer.endpoint.address.port == 0) return known.now + kHeartbeatMs;
  const bool unsettled = is_unsettled(round, peer, machine);
  const int gap = !unsettled ? kHeartbeatMs : known.now - changed_at_ < kEagerMs ? kResendMs : kSlowResendMs;
  const bool due = known.now - peer.sent_at >= gap;
  const std::uint32_t news = !machine ? serial_ : round.is_leader(machine) ? serial_for_leader_ : serial_for_all_;
  const bool has_news = peer.sent_serial < news && known.hears(peer);
  if (!due && !has_news && !peer.reply_due && peer.refusal.empty()) return peer.sent_at + gap;

  Message message = PeerMessage{.match = known.log.match_head(),
                                .run = run_,
                                .serial = serial_,
                                .wants_reply = unsettled && due,
                                .wants_entries = machine && machine == round.source,
                                .parted = peer.parted,
                                .chat_number = peer.chat_number,
                                .status = round.self.status,
                                .cargo = cargo_for(round, peer, machine, due)};
  Bytes bytes = encode_message(message);
  if (bytes.size() > kDatagramBytes) {
    Payload& cargo = std::get<PeerMessage>(message).cargo;
    // A long catch-up goes one batch at a time, however much the log grows meanwhile.
    const bool long_batch = cargo.entries && cargo.entries->entries.size() > 1;
    cargo.addresses.clear();
    const Hash identity = long_batch ? cargo.entries->head_before : hash_bytes(encode_cargo(cargo));
    if (identity == peer.large_sent && known.now - peer.large_sent_at < kLargeResendMs) {
      cargo = {};
      bytes = encode_message(message);
    } else {
      peer.large_sent = identity;
      peer.large_sent_at = known.now;
    }
  }
  out.push_back({peer.endpoint, std::move(bytes)});
  peer.refusal.clear();
  peer.reply_due = false;
  peer.sent_at = known.now;
  peer.sent_serial = serial_;
  return known.now + gap;
}

Instant Outbox::send(ClusterState& known, bool deadlocked, std::vector<Packet>& out) {
  note_changes(known);
  const Round round{known, known.self(), choose_source(known), deadlocked};
  Instant next = known.now + kHeartbeatMs;
  for (const MachineId machine : known.state().all_machines()) {
    if (machine == known.me || (!known.me && machine != feeder_)) continue;
    next = std::min(next, send_to(round, known.machines[machine], machine, out));
  }
  for (auto& [key, spectator] : known.spectators) next = std::min(next, send_to(round, spectator, std::nullopt, out));
  for (const Address address : std::exchange(leads_, {})) {
    Peer stranger{.endpoint = {.address = address}};
    send_to(round, stranger, std::nullopt, out);
  }
  return next;
}

}  // namespace ludo
