#include "net/node/session.h"

#include <algorithm>

#include "replays/face_down/draw.h"

namespace ludo {

Session::Session(SessionConfig config, HostPlan plan) : config_(std::move(config)) {
  host_.emplace(std::move(plan), config_.self);
}

Session::Session(Instant now, SessionConfig config, JoinPlan plan) : config_(std::move(config)) {
  guest_.emplace(now, std::move(plan), config_.self, config_.run);
}

Session::Session(Instant now, SessionConfig config, const Header& header) : config_(std::move(config)) {
  if (const Result<void> opened = open_match(now, header, false); !opened) stop_reason_ = opened.error().text();
}

Result<void> Session::open_match(Instant now, const Header& header, bool from_lobby) {
  Result<MatchState> state = MatchState::open(header);
  LUDO_TRY(state);
  LUDO_TRY(check_draw(header, state->match().deck().size()));
  Result<Saved> saved = config_.open_match(header);
  LUDO_TRY(saved);
  from_lobby = from_lobby && saved->entries.empty() && !saved->journal;
  if (saved->table) table_ = *saved->table;
  replica_.emplace(now, Replica::Start{std::move(*state), config_.self.identity, config_.build, config_.run,
                                       std::move(*saved), from_lobby, config_.injected_desync});
  admission_.emplace(header.setup, config_.self, header.has_password);
  return {};
}

Result<void> Session::start_hosted_match(Instant now, const Header& header) {
  table_ = host_->lobby().table;
  hosted_players_ = own_players();
  LUDO_TRY(open_match(now, header, true));
  if (host_->plan().inheritance) LUDO_TRY(replica_->inherit(host_->plan().inheritance->steps, effects_));
  for (const LobbyHost::Guest& guest : host_->guests()) {
    if (guest.sent_away) continue;
    if (!header.machine_with(guest.endpoint.key))
      std::ignore = replica_->admit_spectator(now, guest.endpoint, guest.name);
    replica_->learn_address(guest.endpoint);
    accept(now, guest.endpoint);
  }
  host_.reset();
  return {};
}

void Session::accept(Instant now, const Endpoint& to) {
  const Header& header = replica_->state().header();
  const int gap = resend_gap_ms(header.setup, table_);
  std::erase_if(accepted_at_, [&](const auto& item) { return now - item.second >= gap; });
  if (accepted_at_.emplace(to.key, now).second)
    effects_.send.push_back(
        {to, encode_message(JoinAccepted{encode_header(header), static_cast<std::uint8_t>(header.format), table_})});
}

void Session::receive(Instant now, const Endpoint& from, const JoinRequest& request) {
  if (host_) return host_->receive(now, from, request, effects_);
  if (!replica_ || !replica_->cluster().me || request.leaving) return;
  const Header& header = replica_->state().header();
  // A guest who waits for a rematch must not be taken back into the match that is ending.
  std::optional<Refusal> refusal;
  if (request.after == replica_->cluster().log.match_head()) {
    refusal = {Refusal::Kind::started};
  } else if (from.key == config_.self.identity.key()) {
    refusal = {Refusal::Kind::key_in_use};
  } else if (!header.machine_with(from.key) && !replica_->cluster().spectators.contains(from.key)) {
    if (!admission_->is_answering(now, from, request)) return;
    refusal = admission_->check(now, from, request);
    if (!refusal && !request.seats.empty() && !request.after) refusal = {Refusal::Kind::started};
    if (!refusal) {
      if (const Result<void> admitted = replica_->admit_spectator(now, from, request.name); !admitted) {
        refusal = {Refusal::Kind::bad_request, admitted.error().str()};
      }
    }
  }
  if (refusal) {
    effects_.send.push_back({from, encode_message(*refusal)});
  } else if (!request.has_header) {
    accept(now, from);
  }
}

void Session::receive(Instant now, const Endpoint& from, const JoinAccepted& accepted) {
  const Result<Header> header = decode_header(accepted.header, accepted.format);
  if (header && match_id(*header) == guest_->last_match()) return;
  Result<void> opened = header ? guest_->check_start(*header) : header.error();
  if (opened) opened = check_table(header->setup, accepted.table);
  if (opened) table_ = accepted.table;
  if (opened) opened = open_match(now, *header, guest_->lobby().has_value());
  if (opened && !header->machine_with(from.key)) opened = Error("the host is not part of its own match");
  if (!opened) {
    stop_reason_ = opened.error().text();
    return;
  }
  replica_->learn_address(from);
  for (const std::string& text : guest_->unsaid()) {
    // The host may have taken a line, and its answer have been lost.
    if (std::ranges::count(table_.chat, ChatLine{config_.self.name, text}) == 0) std::ignore = replica_->say(text);
  }
}

void Session::receive_other_version(const Endpoint& from, ByteView bytes) {
  const std::optional<std::uint16_t> version = protocol_of(bytes);
  if (version && is_joining(from)) {
    stop_reason_ =
        i18n("the table speaks version %1 of the protocol, and this program version %2: update the older one", *version,
             kProtocolVersion);
  } else if (bytes.size() > 2) {
    effects_.send.push_back({from, version_message()});
  }
}

void Session::receive(Instant now, const Endpoint& from, ByteView bytes) {
  if (closed()) return;
  if (protocol_of(bytes) != kProtocolVersion) return receive_other_version(from, bytes);
  Result<Message> message = decode_message(bytes);
  if (!message) {
    effects_.send.push_back({from, encode_message(Refusal{Refusal::Kind::bad_request, message.error().str()})});
    return;
  }
  visit_with(
      *message,
      [&](PeerMessage& peer_message) {
        if (replica_) replica_->receive(now, from, std::move(peer_message), effects_);
      },
      [&](RunReplaced& notice) {
        if (replica_) replica_->receive(now, from, notice);
      },
      [&](JoinRequest& request) { receive(now, from, request); },
      [&](JoinAccepted& accepted) {
        if (is_joining(from)) receive(now, from, accepted);
      },
      [&](DrawRequest& request) {
        if (is_joining(from)) guest_->receive(request, effects_);
      },
      [&](DrawReply& reply) {
        if (host_) host_->receive(from, std::move(reply), effects_);
      },
      [&](Refusal& refusal) {
        if (is_joining(from)) return guest_->receive(now, from, refusal);
        // A spectator that has lost its machine must prove the password to the next.
        const std::optional<Endpoint> next = replica_ && guest_ ? replica_->machine_to_rejoin() : std::nullopt;
        if (next && next->key == from.key && refusal.kind == Refusal::Kind::needs_password) {
          guest_->answer_challenge(from.key, refusal.password_share);
        }
      },
      [&](LobbyNews& answer) {
        if (is_joining(from)) guest_->receive(now, from, std::move(answer));
      });
}

void Session::run_lobby(Instant now) {
  const bool wanted = std::exchange(start_asked_, false) || host_->plan().start_when_ready;
  if (wanted && !host_->is_starting() && host_->lobby().can_start())
    host_->start(config_.new_header(), !config_.offline);
  host_->advance(now, effects_);
  if (!host_->header()) return;
  const Result<Header> header = *host_->header();
  if (const Result<void> started = header ? start_hosted_match(now, *header) : header.error(); !started) {
    host_->close(effects_);
    stop_reason_ = started.error().text();
  }
}

Effects Session::advance(Instant now) {
  wake_at_ = now + kSlowResendMs;
  if (host_ && !stop_reason_) run_lobby(now);
  if (guest_ && !replica_ && !stop_reason_) {
    guest_->advance(now, effects_);
    if (guest_->failure()) stop_reason_ = guest_->failure()->text();
  }
  if (replica_ && !stop_reason_) {
    wake_at_ = replica_->advance(now, effects_);
    if (const std::optional<Endpoint> machine = replica_->machine_to_rejoin();
        machine && guest_ && now - asked_at_ >= kSlowResendMs) {
      asked_at_ = now;
      JoinRequest request = guest_->request_for(machine->key);
      request.has_header = true;
      effects_.send.push_back({*machine, encode_message(std::move(request))});
    }
  }
  return std::exchange(effects_, {});
}

void Session::set_ready(bool ready) {
  if (host_) host_->set_ready(ready);
  if (guest_) guest_->set_ready(ready);
}

void Session::set_seat(Seat seat, SeatPlan plan) {
  if (lobby() == nullptr || seat >= lobby()->seats.size()) return;
  host_ ? host_->set_seat(seat, std::move(plan), effects_) : set_guest_seat(seat, plan);
}

void Session::set_guest_seat(Seat seat, const SeatPlan& plan) {
  const SeatSet held = lobby()->seats_of(config_.self.identity.key());
  std::vector<SeatRequest> players = guest_->seats();
  players.resize(std::min<std::size_t>(players.size(), held.size()));
  auto place = players.begin() + std::min<std::ptrdiff_t>((held & SeatSet::first(seat)).size(), std::ssize(players));
  if (held.contains(seat) && place != players.end()) place = players.erase(place);
  if (plan.here) players.insert(place, *plan.here);
  guest_->set_seats(std::move(players));
}

void Session::change_match(HostPlan plan) {
  if (host_) host_->change_match(std::move(plan));
}

void Session::rewind(Instant now, std::vector<Entry> entries) {
  MatchState start = *MatchState::open(replica_->state().header());
  replica_.emplace(
      now,
      Replica::Start{std::move(start), config_.self.identity, config_.build, config_.run, {std::move(entries)}, true});
}

Result<void> Session::say(const std::string& text) {
  if (replica_) return replica_->say(text);
  LUDO_TRY(check_chat(text));
  if (host_) host_->say({config_.self.name, text});
  if (guest_) guest_->say(text);
  return {};
}

void Session::continue_without_them() {
  if (replica_) replica_->continue_without_them();
}

void Session::leave(Instant now) {
  if (closed()) return;
  if (replica_) return replica_->leave(now);
  if (host_) host_->close(effects_);
  if (guest_) guest_->leave(effects_);
  stop_reason_ = Text();
}

bool Session::knows(const PublicKey& key) const {
  if (replica_) return replica_->state().header().machine_with(key) || replica_->cluster().spectators.contains(key);
  if (!host_) return guest_ && guest_->is_host({key});
  return std::ranges::any_of(host_->guests(), [&](const LobbyHost::Guest& guest) { return guest.endpoint.key == key; });
}

std::vector<SeatRequest> Session::own_players() const {
  if (!host_) return guest_ ? guest_->seats() : hosted_players_;
  std::vector<SeatRequest> players;
  for (const SeatPlan& seat : host_->plan().seats) {
    if (seat.here) players.push_back(*seat.here);
  }
  return players;
}

std::vector<std::string> Session::unsaid() const {
  if (replica_ || !guest_) return replica_ ? replica_->unsaid() : std::vector<std::string>();
  return {guest_->unsaid().begin(), guest_->unsaid().end()};
}

const Lobby* Session::lobby() const {
  if (host_) return &host_->lobby();
  return !replica_ && guest_ && guest_->lobby() ? &*guest_->lobby() : nullptr;
}

}  // namespace ludo
