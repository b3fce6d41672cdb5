#include "tests/net/simulator/simulated_lan.h"

#include <algorithm>

#include <fmt/format.h>

#include "replays/face_down/crypto.h"
#include "replays/format/verify.h"

namespace ludo {
namespace {

constexpr std::uint32_t kFirstHost = 0x0a000001;

const Identity& identity_of(int node) {
  static const std::vector<Identity> identities = [] {
    std::vector<Identity> made;
    made.reserve(16);
    for (std::uint8_t i = 0; i < 16; ++i) made.emplace_back(KeySeed{i});
    return made;
  }();
  return identities.at(node);
}

template <class T>
T value_of(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().str());
  return *std::move(result);
}

}  // namespace

SimulatedLan::SimulatedLan(LanPlan plan) : plan_(std::move(plan)), dice_(~plan_.setup.seed) {
  nodes_.reserve(cuts_.size());
  const int players = plan_.machines == 0 ? plan_.setup.seats : plan_.machines - (plan_.seatless_host ? 1 : 0);
  std::vector<std::vector<SeatRequest>> seats(players + (plan_.seatless_host ? 1 : 0));
  for (int seat = 0; seat < plan_.setup.seats; ++seat) {
    seats[seats.size() - players + seat % players].push_back({fmt::format("Seat {}", seat), plan_.player});
  }
  HostPlan host{.setup = value_of(resolve_setup(plan_.setup)).setup,
                .seed_chosen = !plan_.face_down,
                .seats = std::vector<SeatPlan>(plan_.setup.seats),
                .stand_in_after_s = plan_.stand_in_after_s};
  for (std::size_t seat = 0; seat < seats[0].size(); ++seat) host.seats[seat].here = seats[0][seat];
  add_node("M0");
  nodes_[0].session.emplace(config_of(0, plan_.password), std::move(host));
  for (std::size_t node = 1; node < seats.size(); ++node)
    add_guest(0, seats[node], plan_.password, fmt::format("M{}", node));
}

int SimulatedLan::add_node(const std::string& name) {
  const int node = size();
  nodes_.push_back({identity_of(node), name, {kFirstHost + node, 1}});
  if (plan_.injected_desyncs.contains(node)) nodes_.back().injected_desync = plan_.injected_desyncs[node];
  nodes_.back().wake_at = now_;
  return node;
}

int SimulatedLan::add_guest(int door, std::vector<SeatRequest> seats, const std::string& password,
                            const std::string& name) {
  const int node = add_node(name);
  nodes_[node].seats = seats;
  nodes_[node].session.emplace(now_, config_of(node, password), JoinPlan{nodes_[door].address, std::move(seats)});
  return node;
}

int SimulatedLan::add_twin(int original, int door) {
  const int node = add_node("Twin");
  nodes_[node].identity = nodes_[original].identity;
  nodes_[node].session.emplace(now_, config_of(node, ""), JoinPlan{nodes_[door].address, {{"Twin", "bot:random"}}});
  return node;
}

SessionConfig SimulatedLan::config_of(int node, const std::string& password) {
  Host& self = nodes_[node];
  return {.self = {self.identity, self.name, password, digest("entropy", plan_.setup.seed, node, self.runs++)},
          .build = "build of " + self.name,
          .run = static_cast<std::uint32_t>(dice_.next()),
          .injected_desync = self.injected_desync,
          .new_header = [] { return Header(); },
          .open_match = [&self](const Header& header) -> Result<Saved> {
            self.header = header;
            Saved saved;
            const Verification read = verify_replay(
                self.file, [&](const MatchState&, const Entry& entry) { saved.entries.push_back(entry); });
            if (saved.entries.size() < self.checked_entries)
              throw std::runtime_error(self.name + " lost final entries: " + read.reason_text());
            self.file.resize(read.sound_bytes);
            if (self.journal) saved.journal = value_of(decode_hard_state(*self.journal));
            return saved;
          }};
}

void SimulatedLan::crash(int node) {
  nodes_[node].session.reset();
  nodes_[node].packets_to_live.reset();
}

void SimulatedLan::boot(int node) {
  Host& self = nodes_[node];
  self.session.reset();
  self.frozen = false;
  self.wake_at = now_;
  self.address.port += dice_.draw(2);
  if (self.injected_desync && !self.injected_desync->every_time) self.injected_desync.reset();
}

void SimulatedLan::resume(int node) {
  boot(node);
  nodes_[node].session.emplace(now_, config_of(node, plan_.password), *nodes_[node].header);
}

void SimulatedLan::rejoin(int node, int door) {
  boot(node);
  nodes_[node].session.emplace(now_, config_of(node, ""), JoinPlan{nodes_[door].address});
}

void SimulatedLan::restart_guest(int node) {
  boot(node);
  nodes_[node].session.emplace(now_, config_of(node, plan_.password), JoinPlan{nodes_[0].address, nodes_[node].seats});
}

void SimulatedLan::freeze(int node, bool frozen) {
  nodes_[node].frozen = frozen;
  nodes_[node].wake_at = now_;
}

void SimulatedLan::act(int node, const std::function<void(Session&)>& action) {
  if (!nodes_[node].running() || nodes_[node].frozen) return;
  action(*nodes_[node].session);
  step(node);
}

void SimulatedLan::inject(int from, int to, Bytes bytes) {
  post(from, {nodes_[to].identity.key(), nodes_[to].address}, std::move(bytes));
}

void SimulatedLan::isolate(SmallSet group) {
  for (const int inside : group) {
    for (const int outside : SmallSet::first(size()) - group) {
      cut(inside, outside);
      cut(outside, inside);
    }
  }
}

void SimulatedLan::post(int from, const Endpoint& to, Bytes bytes) {
  const Weather& weather = plan_.weather;
  Instant at = now_ + weather.delay_ms + dice_.draw(weather.jitter_ms + 1);
  while (dice_.draw(100) < weather.loss_percent) {
    if (bytes.size() <= kDatagramBytes) return;
    at += 2 * weather.delay_ms + kResendMs;  // ENet sends a large one again by itself.
  }
  if (dice_.draw(100) < weather.duplicate_percent)
    in_flight_.push({at + dice_.draw(300), ++posted_, from, nodes_[from].address, to, bytes});
  in_flight_.push({at, ++posted_, from, nodes_[from].address, to, std::move(bytes)});
}

bool SimulatedLan::give_orders(Host& node) {
  Replica& replica = node.replica();
  const AnyMatch& match = replica.match();
  if (std::exchange(node.seen_step, match.step()) != match.step()) node.seen_step_at = now_;
  const SeatSet seats = node.plays ? replica.seats_to_order() : SeatSet();
  if (seats.empty()) return false;
  if (now_ < node.seen_step_at + plan_.think_ms) {
    node.wake_at = std::min(node.wake_at, node.seen_step_at + plan_.think_ms);
    return false;
  }
  for (const Seat seat : seats) {
    const bool resigns = match.step() >= plan_.resign_from_step && match.check(seat, match.resign_order());
    const Bytes order = resigns ? match.resign_order() : match.bot_order(*match.game().find_bot("random"), seat);
    const Result<void> given =
        replica.give_order(seat, replica.state().bot_stands_in(seat) ? Origin::stand_in : Origin::player, order);
    if (!given) throw std::runtime_error(node.name + " cannot give an order: " + given.error().str());
  }
  return true;
}

void SimulatedLan::check_against_others(Host& node) {
  const ReplicatedLog& log = node.replica().cluster().log;
  steps_ = std::max(steps_, log.match().step());
  if (log.entries() < node.checked_entries) throw std::runtime_error(node.name + " lost final entries");
  // Files may part after a fork, and after the last step, where a machine may end without a majority.
  const std::uint32_t comparable = log.match().is_over() ? log.entries_through(log.match().step()) : log.entries();
  for (; node.checked_entries < log.entries(); ++node.checked_entries) {
    const ByteView entry = log.recording().payload(node.checked_entries);
    if (entry[0] == encode_entry(Fork())[0] || node.checked_entries >= comparable) node.compared = false;
    if (!node.compared) continue;
    if (agreed_.size() == node.checked_entries) {
      agreed_.emplace_back(entry);
      last_decider_ = static_cast<int>(&node - nodes_.data());
    }
    if (agreed_[node.checked_entries] != entry) {
      throw std::runtime_error(
          fmt::format("at {} ms, {} has another entry {} than the others", now_, node.name, node.checked_entries));
    }
  }
}

void SimulatedLan::carry_out(int node, Effects effects) {
  Host& self = nodes_[node];
  if (self.in_match()) {
    self.file += self.replica().cluster().log.recording().bytes().substr(self.file.size());
    check_against_others(self);
  }
  std::ranges::move(effects.reports, std::back_inserter(self.reports));
  for (const Text& message : effects.messages) self.messages.push_back(message.str());
  if (self.packets_to_live == 0 && dice_.draw(2) == 0) return crash(node);  // Between the replay and the journal.
  if (effects.journal) self.journal = std::move(effects.journal);
  for (Packet& packet : effects.send) {
    if (self.packets_to_live && (*self.packets_to_live)-- == 0) return crash(node);
    if (self.tamper && packet.bytes.size() > 2) {
      Message message = value_of(decode_message(packet.bytes));
      std::vector<Bytes> extra;
      self.tamper(message, extra);
      packet.bytes = encode_message(message);
      for (Bytes& bytes : extra) post(node, packet.to, std::move(bytes));
    }
    post(node, packet.to, std::move(packet.bytes));
  }
}

void SimulatedLan::step(int node) {
  Host& self = nodes_[node];
  do {
    Effects effects = self.session->advance(now_);
    self.wake_at = std::max(now_ + 1, self.session->wake_at());
    carry_out(node, std::move(effects));
  } while (self.running() && self.in_match() && give_orders(self));

  // What discovery does for a real table.
  if (self.running() && self.in_match() && self.replica().cluster().me && !self.replica().leader() &&
      now_ >= self.looked_at + 400) {
    self.looked_at = now_;
    for (Host& other : nodes_) {
      const bool announces =
          other.running() && other.in_match() && other.replica().cluster().me &&
          other.replica().leader().value_or(*other.replica().cluster().me) == other.replica().cluster().me;
      if (announces && &other != &self) self.replica().try_address(other.address);
    }
  }
}

bool SimulatedLan::run_until(const std::function<bool()>& done, int limit_ms) {
  const Instant deadline = now_ + limit_ms;
  while (!done()) {
    int sleeper = -1;
    for (int node = 0; node < size(); ++node) {
      const Host& candidate = nodes_[node];
      if (candidate.running() && !candidate.frozen && (sleeper < 0 || candidate.wake_at < nodes_[sleeper].wake_at))
        sleeper = node;
    }
    const Instant wake_at = sleeper < 0 ? deadline + 1 : std::max(now_, nodes_[sleeper].wake_at);
    const bool delivers = !in_flight_.empty() && in_flight_.top().at <= wake_at;
    now_ = delivers ? in_flight_.top().at : wake_at;
    if (now_ > deadline) {
      now_ = deadline;
      return false;
    }
    if (!delivers) {
      step(sleeper);
      continue;
    }
    const Delivery& next = in_flight_.top();
    const Delivery delivery{next.at, 0, next.from, next.from_address, next.to, std::move(next.bytes)};
    in_flight_.pop();
    const std::uint32_t to = delivery.to.address.host - kFirstHost;
    if (to >= nodes_.size() || cuts_[delivery.from].contains(static_cast<int>(to))) continue;
    Host& receiver = nodes_[to];
    if (!receiver.running() || receiver.frozen || receiver.address != delivery.to.address) continue;
    if (Result<Message> message = receiver.overhear ? decode_message(delivery.bytes) : Error(Text())) {
      receiver.overhear(*message);
      delivery.bytes = encode_message(*message);
    }
    receiver.session->receive(now_, {nodes_[delivery.from].identity.key(), delivery.from_address}, delivery.bytes);
    receiver.wake_at = now_;  // Like a real table, it first takes all that has come.
    if (!receiver.running()) step(static_cast<int>(to));
  }
  return true;
}

std::optional<int> SimulatedLan::stop_at_lone_decision() {
  const std::size_t before = agreed_.size();
  if (!run_until([&] { return agreed_.size() > before; }, 2000)) return std::nullopt;
  in_flight_ = {};
  return last_decider_;
}

void SimulatedLan::run_for(int ms) {
  run_until([] { return false; }, ms);
}

bool SimulatedLan::play_until_step(std::uint32_t step) {
  return run_until([&] { return steps_ >= step; });
}

bool SimulatedLan::play_to_end() {
  return run_until([&] { return std::ranges::none_of(nodes_, &Host::running); }, 300'000);
}

}  // namespace ludo
