#pragma once

// Every message says how things stand rather than what has changed, so any may be lost, repeated or late.

#include "net/lobby/plans.h"

namespace ludo {

inline constexpr std::uint16_t kProtocolVersion = 2;
inline constexpr std::size_t kDatagramBytes = 1200;
inline constexpr std::size_t kMessageBytesMax = kMapBytesMax + std::size_t{128} * 1024;
inline constexpr std::size_t kSpectatorsMax = 64;
inline constexpr std::uint32_t kRequestsMax = 5000;  // From one machine in one match.

/// Term e is led by machine e modulo the number of machines.
using Term = std::uint64_t;

/// The guest's half of the password exchange.
struct PasswordProof {
  Digest host_share{};  // The one that it answers.
  Digest guest_share{};
  Digest tag{};

  template <class Archive>
  void serialize(Archive& ar) {
    ar(host_share, guest_share, tag);
  }
};

struct RulesVersion {
  std::string game;
  std::uint16_t version = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(game, version);
  }
};

/// Asks for seats or to watch, and is repeated for as long as the guest is in the lobby.
struct JoinRequest {
  std::string name;
  std::vector<SeatRequest> seats;
  std::vector<RulesVersion> rules;
  std::optional<PasswordProof> proof;
  bool ready = false;
  bool leaving = false;
  bool has_header = false;
  std::optional<Hash> after;        // From a guest that comes from that match at this table, and wants the next one.
  std::uint32_t seats_version = 0;  // Counts the guest's changes to `seats`.
  std::uint32_t ready_for = 0;      // Lobby::changes, as the guest has seen it.
  std::uint32_t lobby_version = 0;
  std::uint32_t chat_number = 0;
  std::string chat;
  std::uint32_t run = 0;  // Changes when the program restarts.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, seats, rules, proof, ready, leaving, has_header, after, seats_version, ready_for, lobby_version,
       chat_number, chat, run);
  }
};

struct Refusal {
  enum class Kind : std::uint8_t {
    needs_password,
    wrong_password,
    rules,
    full,
    started,
    bad_request,
    sent_away,
    closed,
    key_in_use,
    count
  };

  Kind kind = Kind::bad_request;
  std::string detail;
  Digest password_share{};  // With needs_password.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(kind, detail, password_share);
  }
};

struct LobbyNews {
  std::uint32_t version = 0;
  std::uint32_t chat_number = 0;  // The guest's last line that the host has.
  std::optional<Lobby> lobby;     // Unless the guest has this version.
  std::uint32_t run = 0;  // The guest's, so that one that has restarted takes nothing that was meant for its last run.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(version, chat_number, lobby, run);
  }
};

/// Asks a machine for its part in one round of the draw that starts a face-down match.
struct DrawRequest {
  std::uint32_t attempt = 0;
  std::uint8_t round = 0;
  Header header;  // So far. Of its set-up, which the lobby has shown, it has only the seed.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(attempt, round, header);
  }
};

struct DrawReply {
  std::uint32_t attempt = 0;
  std::uint8_t round = 0;
  DrawShare share;
  std::vector<Digest> deck;  // If the round changes it.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(attempt, round, share, deck);
  }
};

struct JoinAccepted {
  Bytes header;
  std::uint8_t format = kFormatVersion;
  Table table;  // As it stood when the match started.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(header, format, table);
  }
};

/// A machine has applied the entry that would follow its log, got the same hash, and noted it in its journal.
struct Vote {
  Term term = 0;
  Hash head;  // What its head would then be.

  bool operator==(const Vote&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(term, head);
  }
};

struct Status {
  Term term = 0;  // A promise to vote in no earlier one.
  std::uint32_t entries = 0;
  Hash head;  // Chained over the committed entries, with the state hashes in them.
  std::uint32_t forks = 0;
  std::optional<Vote> vote;
  bool objects = false;  // To this term's proposal.
  MachineSet hears;
  MachineSet knows_builds;
  bool leading = false;
  bool suspects = false;  // Wants another leader.
  bool leaving = false;
  bool wants_back = false;
  bool all_ended = false;
  std::uint32_t desynced_step = 0;  // It owes a state dump.
  SeatSet orders_in;                // From the leader.
  MachineSet set_aside;
  MachineSet accuses;  // From the leader of a face-down match: the machines that it wants marked away.

  bool operator==(const Status&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(term, entries, head, forks, vote, objects, hears, knows_builds, leading, suspects, leaving, wants_back,
       all_ended, desynced_step, orders_in, set_aside, accuses);
  }
};

struct Proposal {
  Term term = 0;
  std::uint32_t index = 0;
  Bytes entry;

  bool operator==(const Proposal&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(term, index, entry);
  }
};

struct CommittedEntries {
  std::uint32_t first = 0;
  Hash head_before;
  std::vector<Bytes> entries;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(first, head_before, entries);
  }
};

struct GivenOrder {
  std::uint32_t step = 0;  // The position that it answers.
  SeatOrder order;

  bool operator==(const GivenOrder&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(step, order);
  }
};

/// A machine's `number`th chat line or seat change.
struct Request {
  using Body = std::variant<Chat, SeatChange>;

  std::uint32_t number = 0;
  Body body;

  bool operator==(const Request&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(number, body);
  }
};

Entry entry_of(const Request::Body& request);

struct SignedRequest {
  Request request;
  Signature signature{};

  template <class Archive>
  void serialize(Archive& ar) {
    ar(request, signature);
  }
};

/// A machine's word that `absent`, which may be itself, should be marked away.
struct Complaint {
  MachineId absent = 0;
  Digest statement{};
  Endorsement endorsement;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(absent, statement, endorsement);
  }
};

/// A machine's share of some entry of a face-down match. Each proves who made it, so any machine can pass it on.
using Contribution = std::variant<SignedOrder, Pledge, Opening, Complaint, SignedRequest, Disclosure>;
/// Names a contribution by its kind, its author and what it is about.
using Slot = std::uint16_t;

/// What a machine computed for a step on which it differed.
struct StateDump {
  std::uint32_t step = 0;
  Hash hash;
  bool repaired = false;
  Listing fields;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(step, hash, repaired, fields);
  }
};

/// What the sender believes the receiver lacks. The receiver keeps each part until a newer one comes.
struct Payload {
  std::optional<CommittedEntries> entries;
  std::optional<Proposal> proposal;  // The leader's, or for a new leader, the one last voted for.
  std::vector<GivenOrder> orders;
  std::optional<Request> request;
  std::optional<Seal> seal;
  std::optional<StateDump> state_dump;
  std::optional<DesyncNote> note;  // For a machine that is set aside, and cannot follow the log that far.
  std::vector<Address> addresses;
  std::string build;
  std::string refusal;
  std::vector<Contribution> contributions;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(entries, proposal, orders, request, seal, state_dump, note, addresses, build, refusal, contributions);
  }
};

/// The only message of a match under way.
struct PeerMessage {
  Hash match;
  std::uint32_t run = 0;  // Changes when the program restarts.
  std::uint32_t serial = 0;
  bool wants_reply = false;
  bool wants_entries = false;
  bool on_other_fork = false;     // The receiver's log is no part of the sender's.
  std::uint32_t chat_number = 0;  // To a spectator: its last line that was taken.
  std::vector<Slot> held;         // The contributions that the sender has.
  Status status;
  Payload payload;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(match, run, serial, wants_reply, wants_entries, on_other_fork, chat_number, held, status, payload);
  }
};

/// The sender hears the receiver's key from a later run of the program, and no longer listens to this one.
struct RunReplaced {
  std::uint32_t run = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(run);
  }
};

/// Why such a run stops.
Text replaced_text();

using Message =
    std::variant<PeerMessage, JoinRequest, Refusal, LobbyNews, JoinAccepted, RunReplaced, DrawRequest, DrawReply>;

/// In every version of the protocol a message starts with that version, in two little-endian bytes. Those two bytes
/// alone answer a message of another version.
Bytes encode_message(const Message& message);
Bytes version_message();
std::optional<std::uint16_t> protocol_of(ByteView bytes);
Result<Message> decode_message(ByteView bytes);
Bytes encode_payload(const Payload& payload);

/// How often to repeat a message that carries these, which maps or chat may make too large for one datagram.
int resend_gap_ms(const MatchSetup& setup, const Table& table);

/// What a machine must remember across a crash so as never to contradict itself.
struct HardState {
  Term term = 0;
  std::uint32_t entries = 0;
  std::optional<Proposal> voted;
  std::vector<GivenOrder> orders;
  bool knows_own_orders = false;
  bool disowned = false;
  std::vector<Address> addresses;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(term, entries, voted, orders, knows_own_orders, disowned, addresses);
  }
};

Bytes encode_hard_state(const HardState& journal);
Result<HardState> decode_hard_state(ByteView bytes);

}  // namespace ludo
