#include "tests/net/simulator/cheats.h"

#include <algorithm>

#include "replays/face_down/draw.h"
#include "replays/face_down/proofs.h"

namespace ludo {
namespace {

using Host = SimulatedLan::Host;

MachineId id_of(Host& self) {
  return *self.replica().cluster().me;
}

void open_something_else(Host& self, PeerMessage& sent) {
  const auto change = [&](Opening& opening) {
    if (opening.machine != id_of(self)) return false;
    if (opening.orders.empty()) ++opening.salt[0];
    for (SeatOrder& order : opening.orders) order.origin = Origin::timed_out;
    return true;
  };
  for (Contribution& one : sent.payload.contributions) {
    if (Opening* const opening = std::get_if<Opening>(&one)) change(*opening);
  }
  change_proposal(self, sent, [&](Entry& entry) {
    Step* const step = std::get_if<Step>(&entry);
    return step != nullptr && std::ranges::any_of(step->proof.openings, change);
  });
}

void withhold(Host& self, PeerMessage& sent) {
  const auto is_secret = [&](const auto& variant) {
    const Disclosure* const disclosure = std::get_if<Disclosure>(&variant);
    return disclosure != nullptr && disclosure->by == id_of(self);
  };
  std::erase_if(sent.payload.contributions, [&](const Contribution& one) {
    const Opening* const opening = std::get_if<Opening>(&one);
    return is_secret(one) || (opening != nullptr && opening->machine == id_of(self));
  });
  Entry entry;
  const std::optional<Proposal>& voted = self.replica().cluster().self().voted;
  if (!voted || !decode_entry(voted->entry, entry)) return;
  const Step* const step = std::get_if<Step>(&entry);
  if (is_secret(entry) ||
      (step != nullptr && std::ranges::count(step->proof.openings, id_of(self), &Opening::machine) > 0)) {
    sent.payload.proposal.reset();
    sent.status.vote.reset();
  }
}

/// Plays a card of the made-up hand that every machine has for its seat.
void play_a_false_card(Host& self, PeerMessage& sent) {
  const MatchState& state = self.replica().state();
  for (Contribution& one : sent.payload.contributions) {
    SignedOrder* const given = std::get_if<SignedOrder>(&one);
    if (given == nullptr || state.header().seats[given->order.seat].machine != id_of(self)) continue;
    for (const Bytes& order : state.public_match().candidate_orders(given->order.seat)) {
      if (state.match().check(given->order.seat, order)) continue;
      given->order.order = order;
      given->shown = state.public_match().shown_cards(given->order.seat, order);
      given->signature = sign_in(state.header(), self.identity, statement_of(*given));
    }
  }
}

void accuse_falsely(Host& self, PeerMessage& sent) {
  const MatchState& state = self.replica().state();
  if (!state.deal() || state.deal()->is_called() || state.match().step() < 3) return;
  const Secrets secrets(self.identity, state.header().draw->parties[id_of(self)].nonce);
  Disclosure accusation{id_of(self), Disclosure::Kind::accusation, id_of(self), secrets.deck_secret()};
  accusation.signature = sign_in(state.header(), self.identity, statement_of(accusation));
  sent.payload.contributions.emplace_back(accusation);
}

/// It puts the deck in an order of its own, and signs that. Its session is shown the shuffle that it really made.
void stack_the_deck(Host& self) {
  struct Memory {
    Digest honest{};
    Digest stacked{};
    Header header;
    int round = 0;
  };
  const auto memory = std::make_shared<Memory>();
  self.overhear = [&self, memory](Message& message) {
    DrawRequest* const request = std::get_if<DrawRequest>(&message);
    if (request == nullptr || request->round < memory->round) return;
    memory->round = request->round;
    memory->header = request->header;
    memory->header.setup = self.session->lobby() != nullptr ? self.session->lobby()->setup : MatchSetup();
    memory->header.setup.seed = request->header.setup.seed;
    for (DrawShare& share : request->header.draw->parties) {
      if (share.shuffled == memory->stacked) share.shuffled = memory->honest;
    }
  };
  self.tamper = [&self, memory](Message& message, auto&) {
    DrawReply* const reply = std::get_if<DrawReply>(&message);
    if (reply == nullptr || reply->share.shuffled == Digest()) return;
    if (reply->share.unmasked == Digest()) {
      std::ranges::reverse(reply->deck);
      memory->honest = reply->share.shuffled;
      memory->stacked = deck_digest(reply->deck);
    }
    reply->share.shuffled = memory->stacked;
    if (reply->share.signature != Signature()) {
      reply->share.signature = sign_in(memory->header, self.identity, draw_statement(memory->header));
    }
  };
}

}  // namespace

void change_proposal(Host& leader, PeerMessage& sent, const std::function<bool(Entry&)>& change) {
  const ClusterState& cluster = leader.replica().cluster();
  Entry entry;
  if (!cluster.self().voted || !decode_entry(cluster.self().voted->entry, entry) || !change(entry)) return;
  const Bytes changed = encode_entry(entry);
  if (sent.payload.proposal) sent.payload.proposal->entry = changed;
  if (sent.status.vote) sent.status.vote->head = cluster.log.head_with(changed);
}

void pledge_an_illegal_order(SimulatedLan& lan, int node, std::uint32_t step) {
  lan[node].tamper = [&self = lan[node], step](Message& message, auto&) {
    PeerMessage* const sent = std::get_if<PeerMessage>(&message);
    if (sent == nullptr || self.replica().match().step() != step) return;
    const MatchState& state = self.replica().state();
    const Opening illegal{id_of(self), {}, {{state.header().seats_of(id_of(self)).front(), Origin::player, "\x7f"}}};
    Pledge pledge{id_of(self), step, commitment_to(illegal, step)};
    pledge.signature = sign_in(state.header(), self.identity, statement_of(pledge));
    sent->payload.contributions = {state.lock() != nullptr ? Contribution(illegal) : Contribution(pledge)};
  };
}

void make_dishonest(SimulatedLan& lan, int node, Cheat cheat) {
  Host& self = lan[node];
  if (cheat == Cheat::stacks_the_deck) return stack_the_deck(self);
  constexpr std::array kTricks{open_something_else, withhold, withhold, play_a_false_card, accuse_falsely};
  self.tamper = [&self, trick = kTricks.at(static_cast<std::size_t>(cheat))](Message& message, auto&) {
    if (PeerMessage* const sent = std::get_if<PeerMessage>(&message)) trick(self, *sent);
  };
}

}  // namespace ludo
