// A real session at some moment, then what befalls it: messages from anyone, the passing of time, what its own player
// does, and restarts from any journal.

#include <array>

#include "core/base/strings.h"
#include "net/node/next_lobby.h"
#include "replays/format/verify.h"
#include "replays/sidecars/desync_report.h"
#include "tests/fuzz/moments.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/signing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

enum Happening : std::uint8_t {
  kMessage,
  kAlignedMessage,  // Its hashes and its places in the log are made the receiver's own, which no fuzzer could guess.
  kCarrier,         // The same, with the next part as its header or its entry.
  kOwnPlayer,
  kRestart,
  kHappenings
};

constexpr std::array kPausesMs{0, 1, kResendMs, kSlowResendMs, 500, kOutOfContactMs, kAwayMs, kLobbySilenceMs};

void align(PeerMessage& sent, const ClusterState& cluster) {
  const ReplicatedLog& log = cluster.log;
  const auto mend = [](MatchState& state, Bytes& bytes) {
    if (const std::optional<Entry> entry = play_mended(state, bytes)) bytes = encode_entry(*entry);
  };
  sent.match = log.match_head();
  sent.status.entries = log.entries();
  sent.status.head = log.head();
  if (sent.status.vote && cluster.self().status.vote) sent.status.vote = cluster.self().status.vote;
  for (Contribution& contribution : sent.payload.contributions) {
    visit_with(contribution, [&](auto& body) {
      if constexpr (requires { sign_again(log.state(), body); }) sign_again(log.state(), body);
    });
  }
  if (std::optional<CommittedEntries>& batch = sent.payload.entries) {
    batch->first = log.entries();
    batch->head_before = log.head();
    MatchState state = log.state();
    for (Bytes& entry : batch->entries) mend(state, entry);
  }
  if (std::optional<Proposal>& proposal = sent.payload.proposal) {
    proposal->index = log.entries();
    MatchState state = log.state();
    mend(state, proposal->entry);
    sent.status.vote = Vote{proposal->term, log.head_with(proposal->entry)};
  }
}

/// The bytes that a message holds inside its own, if any.
Bytes* carried_by(Message& message) {
  if (JoinAccepted* const welcome = std::get_if<JoinAccepted>(&message)) return &welcome->header;
  PeerMessage* const sent = std::get_if<PeerMessage>(&message);
  if (sent == nullptr) return nullptr;
  Payload& payload = sent->payload;
  if (payload.proposal) return &payload.proposal->entry;
  if (payload.entries && !payload.entries->entries.empty()) return &payload.entries->entries.back();
  return payload.orders.empty() ? nullptr : &payload.orders.back().order.order;
}

void check_shown_lobby(const Lobby& lobby) {
  require(lobby.setup.map_name.size() <= kNameBytesMax);
  require_plain(lobby.host.name + lobby.setup.map_name + join(lobby.spectators, ""));
  for (const LobbySeat& seat : lobby.seats) {
    if (seat.occupant) require_plain(seat.occupant->name);
  }
  for (const Successor& successor : lobby.successors) require_plain(successor.machine.name);
  require_plain(lobby.secrecy_line());
  check_shown_table(lobby.table);
}

/// Makes a message that a host sent for its first match into one from the middle of a series, and the like.
void add_past(Message& message) {
  if (JoinAccepted* const welcome = std::get_if<JoinAccepted>(&message))
    welcome->table = seed_table(must(decode_header(welcome->header, welcome->format)).setup.map);
  if (JoinRequest* const request = std::get_if<JoinRequest>(&message)) request->after = Hash{1};
  if (LobbyNews* const news = std::get_if<LobbyNews>(&message); news != nullptr && news->lobby)
    news->lobby->table = seed_table(news->lobby->setup.map);
}

class Victim {
 public:
  explicit Victim(const Moment& moment) : moment_(moment), session_(moment.session), now_(moment.now) {}

  void undergo(Input& input) {
    const std::size_t happening = input.choice(kHappenings);
    const std::size_t who = input.choice(256);
    now_ += input.one_of(kPausesMs);
    Bytes bytes = input.part();
    if (happening == kOwnPlayer) {
      act(who, bytes);
    } else if (happening == kRestart) {
      restart(bytes);
    } else {
      if (happening != kMessage) bytes = aligned(bytes, happening == kCarrier ? input.part() : Bytes());
      session_->receive(now_, moment_.endpoints[who % moment_.endpoints.size()], bytes);
    }
    advance();
  }

  /// Whatever it was told, its own file holds.
  void check_file() const {
    if (!log_grew_ || moment_.drilled) return;
    const Verification verified = verify_replay(session_->replica()->cluster().log.recording().bytes());
    require(verified.verdict == Verdict::valid || verified.verdict == Verdict::unfinished, verified.reason_text());
  }

  /// The table may go on from here, without its host or after its match.
  void check_next_lobby() const {
    std::optional<NextLobby> next;
    if (const Replica* const replica = session_->replica(); replica != nullptr && replica->state().ended()) {
      next = lobby_after(replica->cluster(), session_->table());
    } else if (session_->lobby() != nullptr && !session_->is_hosting()) {
      next = lobby_without_host(*session_->lobby());
    }
    if (!next) return;
    check_shown_lobby(next->lobby);
    next->seed = 1;
    accepted(check_host_plan(plan_to_host(*std::move(next), session_->own_players(), true)));
  }

 private:
  Bytes aligned(const Bytes& bytes, const Bytes& carried) const {
    Result<Message> message = decode_message(bytes);
    if (!message) return bytes;
    require(encode_message(*message) == bytes);
    if (Bytes* const inner = carried_by(*message); inner != nullptr && !carried.empty()) *inner = carried;
    PeerMessage* const sent = std::get_if<PeerMessage>(&*message);
    if (sent != nullptr && session_->replica() != nullptr) align(*sent, session_->replica()->cluster());
    return encode_message(*message);
  }

  void act(std::size_t number, const std::string& text) {
    if (session_->closed()) return;
    Replica* const replica = session_->replica();
    const std::size_t action = number % 8;
    if (action == 0) accepted(session_->say(text));
    if (action == 1) session_->leave(now_);
    if (action == 2) session_->continue_without_them();
    if (action == 3) session_->set_seat(static_cast<Seat>(number / 8), {});
    if (replica == nullptr) return;
    if (action == 4) replica->stand_in_now();
    for (const Seat seat : action > 4 ? replica->seats_to_order() : SeatSet()) {
      const Origin origin = replica->state().bot_stands_in(seat) ? Origin::stand_in : Origin::player;
      must(replica->give_order(seat, origin, replica->match().timeout_order(seat)));
    }
  }

  void restart(const Bytes& journal_bytes) {
    const Result<HardState> journal = decode_hard_state(journal_bytes);
    if (!accepted(journal) || session_->replica() == nullptr || !session_->replica()->cluster().me) return;
    require(encode_hard_state(*journal) == journal_bytes);
    if (moment_.drilled) return;
    const ReplicatedLog& log = session_->replica()->cluster().log;
    const Header header = log.header();
    Saved saved{std::vector<Entry>(log.entries()), *journal};
    for (std::uint32_t i = 0; i < log.entries(); ++i) must(decode_entry(log.recording().payload(i), saved.entries[i]));
    const auto open_match = [saved](const Header&) -> Result<Saved> { return saved; };
    session_.emplace(now_, SessionConfig{.self = {moment_.identity, "Again"}, .open_match = open_match}, header);
  }

  void advance() {
    const Effects effects = session_->advance(now_);
    log_grew_ = log_grew_ || !effects.entries.empty();
    for (const Packet& packet : effects.send) {
      if (packet.bytes != version_message()) must(decode_message(packet.bytes));
    }
    if (effects.journal) must(decode_hard_state(*effects.journal));
    for (const Text& message : effects.messages) require_plain(message);
    require_plain(session_->stop_reason());
    for (const DesyncNote& note : effects.reports) {
      const std::string report = desync_report(session_->replica()->state().header(), note);
      for (const std::string_view line : split_lines(report)) require_plain(line);
    }
    if (const Lobby* const lobby = session_->lobby()) check_shown_lobby(*lobby);
    check_shown_table(session_->table());
  }

  const Moment& moment_;
  std::optional<Session> session_;
  Instant now_;
  bool log_grew_ = false;
};

void run_session(Input input) {
  Victim victim(input.one_of(moments()));
  for (int count = 0; count < 24 && !input.empty(); ++count) victim.undergo(input);
  victim.check_file();
  victim.check_next_lobby();
}

std::vector<Bytes> session_seeds() {
  const std::vector<Entry> entries{Chat{0, "", "hello"}, SeatChange{.kind = SeatChange::Kind::resigned},
                                   MembershipChange{1}, Fork{MachineSet::first(2)},
                                   DesyncNote{1, {}, MachineSet::only(1), {}, {{}}, {{"round", {"1"}}}}};
  const HardState journal{4,     1,   Proposal{3, 1, encode_entry(entries[0])}, {{1, {0, Origin::player, "a"}}}, true,
                          false, {{}}};
  std::vector<Bytes> seeds;
  for (std::size_t number = 0; number < moments().size(); ++number) {
    Bytes plain(1, static_cast<char>(number));
    Bytes carrying = plain;
    for (Moment::Heard heard : moments()[number].next) {
      plain += written({kMessage, heard.from, 1}, encode_message(heard.message));
      add_past(heard.message);
      PeerMessage* const sent = std::get_if<PeerMessage>(&heard.message);
      if (sent != nullptr && carried_by(heard.message) == nullptr) {
        sent->payload.entries = {.entries = {encode_entry(entries[(number + heard.from) % entries.size()])}};
        sent->payload.request = Request{0, Chat{static_cast<MachineId>(heard.from), "", "hello"}};
      }
      Bytes* const inner = carried_by(heard.message);
      const Bytes carried = inner != nullptr ? std::exchange(*inner, {}) : Bytes();
      carrying += written({kCarrier, heard.from, 2}, encode_message(heard.message)) + written({}, carried);
    }
    plain += written({kOwnPlayer, number, number / 8}, "hello");
    plain += written({kMessage, 0, 0}, encode_message(Refusal{Refusal::Kind::rules, "no"}));
    if (number % 8 == 0) carrying.insert(1, written({kRestart, 0, 0}, encode_hard_state(journal)));
    seeds.insert(seeds.end(), {plain, carrying});
  }
  return seeds;
}

}  // namespace

Target session_messages_target() {
  return {"session_messages", run_session, session_seeds};
}

}  // namespace ludo::fuzz
