#include "net/consensus/outbox.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{48} * 1024;

CommittedEntries entries_from(const ReplicatedLog& log, std::uint32_t first, Hash head_before) {
  CommittedEntries batch{first, head_before};
  std::size_t bytes = 0;
  for (std::uint32_t index = first; index < log.entries() && bytes < kBatchBytes; ++index) {
    bytes += batch.entries.emplace_back(log.recording().payload(index)).size() + 1;
  }
  return batch;
}

/// Whom to ask for entries: the leader, unless it has left this machine behind for a while. Otherwise those who are
/// ahead take turns, in case one does not answer.
std::optional<MachineId> choose_source(const ClusterState& cluster, Instant behind_since) {
  MachineSet ahead = cluster.those(
      [&](const Peer& peer) { return cluster.hears(peer) && peer.status.entries > cluster.log.entries(); });
  if (ahead.empty()) return std::nullopt;
  if (ahead.contains(cluster.leader()) && cluster.machines[cluster.leader()].status.leading &&
      cluster.now - behind_since < kLargeResendMs)
    return cluster.leader();
  for (Instant skipped = cluster.now / 500 % ahead.size(); skipped > 0; --skipped) ahead.erase(ahead.front());
  return ahead.front();
}

/// Its own go to the leader at once. If the log then does not move, they go to everyone, who can then vouch for this
/// machine and pass them on to the leader.
std::vector<Contribution> contributions_for(const ClusterState& cluster, MachineId machine) {
  const Peer& peer = cluster.machines[machine];
  std::vector<Contribution> lacking;
  for (const Pool::Item& item : cluster.pool.items()) {
    const bool own = item.author == cluster.me;
    const bool to_leader = machine == cluster.leader();
    const bool has_it = peer.status.entries == cluster.log.entries() && std::ranges::count(peer.held, item.slot) > 0;
    if (!has_it && ((own && to_leader) || ((own || to_leader) && cluster.now - item.since >= kHeartbeatMs))) {
      lacking.push_back(item.body);
    }
  }
  return lacking;
}

}  // namespace

/// What holds for everyone who is written to at one moment.
struct Outbox::Round {
  const ClusterState& cluster;
  const Peer& self;
  std::optional<MachineId> source;
  bool deadlocked;

  bool is_own_term() const { return cluster.leader() == cluster.me; }
  bool is_leader(std::optional<MachineId> machine) const { return cluster.me && machine == cluster.leader(); }
  bool feeds(const Peer& peer, std::optional<MachineId> machine) const {
    return cluster.hears(peer) && cluster.match_index(peer) < cluster.log.entries() &&
           (!machine || self.status.leading || peer.wants_entries) && cluster.me;
  }
};

void Outbox::note_changes(const ClusterState& cluster) {
  const Status& now = cluster.self().status;
  const Status& was = last_status_;
  if (now == was && !new_payload_) return;
  ++serial_;
  changed_at_ = cluster.now;
  const bool saw_it_committed = was.vote && was.vote->head == now.head;
  // A vote that completes a majority is gone before it can be sent: the longer log then speaks for it.
  const bool voted = now.vote ? now.vote != was.vote : now.head != was.head && !saw_it_committed;
  const bool leads_on = cluster.leader() == cluster.me && !(saw_it_committed && now.orders_in.empty());
  const bool for_all = leads_on || voted || now.term != was.term || now.suspects != was.suspects ||
                       now.forks != was.forks || cluster.state().ended();
  if (for_all) serial_for_all_ = serial_;
  if (for_all || new_payload_ || now.objects != was.objects || now.leaving != was.leaving ||
      now.wants_back != was.wants_back) {
    serial_for_leader_ = serial_;
  }
  last_status_ = now;
  new_payload_ = false;
}

bool Outbox::is_unsettled(const Round& round, const Peer& peer, std::optional<MachineId> machine) {
  const ClusterState& cluster = round.cluster;
  const Status& own = round.self.status;
  const Status& theirs = peer.status;
  if (!cluster.hears(peer)) return false;
  if (round.feeds(peer, machine) || (machine && machine == round.source)) return true;
  if (cluster.state().ended()) return theirs.entries < own.entries && cluster.me;
  if (!cluster.me) return round.self.request.has_value();
  if (!machine) return false;
  if (own.leading) {
    const bool answered =
        theirs.entries > own.entries || (theirs.entries == own.entries && (theirs.vote == own.vote || theirs.objects));
    return cluster.state().voters().contains(*machine) && (theirs.term < own.term || (own.vote && !answered));
  }
  if (!round.is_leader(machine)) return false;
  const bool order_missing =
      cluster.log.header().is_face_down()
          ? !contributions_for(cluster, *machine).empty()
          : std::ranges::any_of(round.self.orders, [&](const GivenOrder& given) {
              return cluster.is_pending(given) && cluster.log.match().to_play().contains(given.order.seat) &&
                     (theirs.entries != own.entries || !theirs.orders_in.contains(given.order.seat));
            });
  return order_missing || own.vote || own.leaving || own.wants_back || own.desynced_step != 0 || round.self.request ||
         round.self.seal;
}

Payload Outbox::payload_for(const Round& round, const Peer& peer, std::optional<MachineId> machine,
                            bool introduces) const {
  const ClusterState& cluster = round.cluster;
  const Peer& self = round.self;
  Payload payload;
  if (!cluster.me) payload.request = self.request;
  if (!cluster.me || !cluster.hears(peer)) return payload;

  if (round.feeds(peer, machine)) payload.entries = entries_from(cluster.log, peer.status.entries, peer.status.head);
  if (introduces && !peer.status.hears.contains_all(self.status.hears)) {
    for (const Peer& other : cluster.machines)
      payload.addresses.push_back(cluster.hears(other) ? other.endpoint.address : Address());
  }
  if (!machine) return payload;

  if (!peer.status.knows_builds.contains(*cluster.me)) payload.build = self.build;
  if (self.voted) {
    const bool current = self.voted->term == cluster.term();
    const bool has_it = peer.status.entries == self.status.entries && peer.status.vote == self.status.vote;
    if (round.is_own_term() ? current && !has_it : !current && round.is_leader(machine)) payload.proposal = self.voted;
  }
  payload.contributions = contributions_for(cluster, *machine);
  if (round.is_leader(machine)) payload.seal = self.seal;
  if (round.is_leader(machine) && !cluster.log.header().is_face_down()) {
    payload.request = self.request;
    for (const GivenOrder& given : self.orders) {
      const bool has_it =
          peer.status.entries == self.status.entries && peer.status.orders_in.contains(given.order.seat);
      if (!has_it && given.order.origin != Origin::stand_in) payload.orders.push_back(given);
    }
  }
  if (round.is_leader(machine) || round.deadlocked) payload.state_dump = cluster.log.state_dump();
  if (self.status.set_aside.contains(*machine) && peer.status.desynced_step != 0) payload.note = last_note_;
  return payload;
}

Instant Outbox::send_to(const Round& round, const Peer& peer, std::optional<MachineId> machine,
                        std::vector<Packet>& out) {
  const ClusterState& cluster = round.cluster;
  if (peer.endpoint.address.port == 0) return cluster.now + kHeartbeatMs;
  Line& line = lines_[peer.endpoint.key];
  const bool unsettled = is_unsettled(round, peer, machine);
  const int gap = !unsettled ? kHeartbeatMs : cluster.now - changed_at_ < kEagerMs ? kResendMs : kSlowResendMs;
  const bool due = cluster.now - line.sent_at >= gap;
  // A machine that hears a majority counts the votes itself, and need not be told that an entry is committed.
  const bool is_told_all = !machine || (round.is_own_term() && !cluster.is_majority(peer.status.hears));
  const std::uint32_t news = is_told_all ? serial_ : round.is_leader(machine) ? serial_for_leader_ : serial_for_all_;
  const bool has_news = line.sent_serial < news && cluster.hears(peer);
  if (!due && !has_news && !line.reply_due && line.refusal.empty()) return line.sent_at + gap;

  const bool introduces = cluster.now - line.introduced_at >= kHeartbeatMs;
  if (introduces) line.introduced_at = cluster.now;
  Message message = PeerMessage{.match = cluster.log.match_head(),
                                .run = run_,
                                .serial = serial_,
                                .wants_reply = unsettled && due,
                                .wants_entries = machine && machine == round.source,
                                .on_other_fork = peer.on_other_fork,
                                .chat_number = peer.chat_number,
                                .status = round.self.status,
                                .payload = payload_for(round, peer, machine, introduces)};
  for (const Pool::Item& item : cluster.pool.items()) std::get<PeerMessage>(message).held.push_back(item.slot);
  Payload& payload = std::get<PeerMessage>(message).payload;
  payload.refusal = std::exchange(line.refusal, {});
  Bytes bytes = encode_message(message);
  if (bytes.size() > kDatagramBytes) {
    // A long catch-up goes one batch at a time, however much the log grows meanwhile.
    const bool long_batch = payload.entries && payload.entries->entries.size() > 1;
    payload.addresses.clear();
    const Hash identity = long_batch ? payload.entries->head_before : hash_bytes(encode_payload(payload));
    if (identity == line.large_sent && cluster.now - line.large_sent_at < kLargeResendMs) {
      payload = {};
      bytes = encode_message(message);
    } else {
      line.large_sent = identity;
      line.large_sent_at = cluster.now;
    }
  }
  out.push_back({peer.endpoint, std::move(bytes)});
  line.reply_due = false;
  line.sent_at = cluster.now;
  line.sent_serial = serial_;
  return cluster.now + gap;
}

std::optional<Endpoint> Outbox::silent_feeder(const ClusterState& cluster) const {
  if (!feeder_ || cluster.hears(cluster.machines[*feeder_])) return std::nullopt;
  return cluster.machines[*feeder_].endpoint;
}

Instant Outbox::send(const ClusterState& cluster, bool deadlocked, std::vector<Packet>& out) {
  if (silent_feeder(cluster) && cluster.now - feeder_since_ >= kOutOfContactMs) {
    const MachineId silent = *feeder_;
    do {
      feeder_ = (*feeder_ + 1) % cluster.machines.size();
    } while (cluster.machines[*feeder_].endpoint.address.port == 0 && feeder_ != silent);
    feeder_since_ = cluster.now;
  }
  if (lines_.size() > cluster.machines.size() + 2 * kSpectatorsMax) lines_.clear();  // Spectators come and go.
  if (cluster.log.entries() != last_status_.entries) behind_since_ = cluster.now;
  note_changes(cluster);
  const Round round{cluster, cluster.self(), choose_source(cluster, behind_since_), deadlocked};
  if (!round.source) behind_since_ = cluster.now;
  Instant next = cluster.now + kHeartbeatMs;
  for (const MachineId machine : cluster.state().all_machines()) {
    if (machine == cluster.me || (!cluster.me && machine != feeder_)) continue;
    next = std::min(next, send_to(round, cluster.machines[machine], machine, out));
  }
  for (const auto& [key, spectator] : cluster.spectators)
    next = std::min(next, send_to(round, spectator, std::nullopt, out));
  for (const Address address : std::exchange(leads_, {})) {
    lines_.erase(PublicKey());
    send_to(round, {.endpoint = {.address = address}}, std::nullopt, out);
  }
  return next;
}

}  // namespace ludo
