#include "replays/face_down/audit.h"

#include <algorithm>

#include "replays/face_down/deck.h"

namespace ludo {
namespace {

/// The secrets that are in the log or can be recovered from it, and the machines that those show to have cheated.
class Auditor {
 public:
  explicit Auditor(const MatchState& state)
      : state_(state),
        deal_(*state.deal()),
        draw_(*state.header().draw),
        holders_(card_holders(state.header(), state.public_match())),
        secrets_(draw_.parties.size()) {
    for (const Disclosure& disclosure : deal_.disclosures()) {
      if (disclosure.kind != Disclosure::Kind::part) secrets_[disclosure.by] = disclosure.value;
    }
    // One recovered secret gives a pad of the next.
    for (bool more = true; more;) {
      more = false;
      for (const MachineId machine : state.all_machines()) more = (!secrets_[machine] && recover(machine)) || more;
    }
  }

  /// The hand of a machine that is away, if it can be read and agrees with all that is face up.
  std::optional<Bytes> sound_hand(MachineId machine) const {
    std::optional<Bytes> hand = hand_of(machine);
    return hand && !is_usurped(*hand) && holds_its_claims(machine, *hand) ? hand : std::nullopt;
  }

  Exposure expose_all() {
    Exposure exposure{.cards = Bytes(holders_.size(), kUnknownCard), .all_hands = true};
    exposure.deal_checked = std::ranges::all_of(secrets_, [](const auto& secret) { return secret.has_value(); });
    check_shuffles();
    for (const MachineId machine : state_.all_machines()) {
      if (!secrets_[machine]) continue;
      const std::optional<Bytes> hand = hand_of(machine);  // It signed the deck, so it could read it.
      if (!hand || !holds_its_claims(machine, *hand)) cheats_.insert(machine);
      for (std::size_t at = 0; hand && at < hand->size(); ++at) {
        if (holders_[at] == machine) exposure.cards[at] = (*hand)[at];
      }
    }
    for (const Disclosure& said : deal_.disclosures()) {
      if (said.kind == Disclosure::Kind::part && pad(said.owner, said.by).value_or(said.value) != said.value) {
        cheats_.insert(said.by);
      }
      // After the first audit, hands are no longer where they were when the accusation was made.
      if (said.kind == Disclosure::Kind::accusation && !deal_.audit() && !is_usurped(hand_of(said.by).value_or(""))) {
        cheats_.insert(said.by);
      }
    }
    exposure.cheats = cheats_;
    return exposure;
  }

 private:
  /// The true pad, if either machine's secret is known.
  std::optional<Digest> pad(MachineId owner, MachineId keeper) const {
    if (secrets_[keeper]) return escrow_pad(*secrets_[keeper], draw_.parties[owner].escrow_key, owner, keeper);
    if (secrets_[owner]) return escrow_pad(*secrets_[owner], draw_.parties[keeper].escrow_key, owner, keeper);
    return std::nullopt;
  }

  bool recover(MachineId owner) {
    Digest secret = draw_.parties[owner].escrowed_secret;
    bool all_true = true;
    for (const MachineId keeper : state_.all_machines() - MachineSet::only(owner)) {
      std::optional<Digest> part = pad(owner, keeper);
      all_true = all_true && part;
      for (const Disclosure& said : deal_.disclosures()) {
        if (!part && said.by == keeper && said.owner == owner) part = said.value;
      }
      if (!part) return false;
      secret = with_pad(secret, *part);
    }
    if (escrow_key(secret) == draw_.parties[owner].escrow_key) secrets_[owner] = secret;
    if (!secrets_[owner] && all_true) cheats_.insert(owner);
    return secrets_[owner].has_value();
  }

  std::optional<Bytes> hand_of(MachineId machine) const {
    return secrets_[machine] ? read_hand(draw_.deck, *secrets_[machine], holders_, machine) : std::nullopt;
  }

  /// Whether a card of the hand is face up as another seat's.
  bool is_usurped(ByteView hand) const {
    for (std::size_t at = 0; at < hand.size(); ++at) {
      if (deal_.known_holder(hand[at]).value_or(deal_.holders()[at]) != deal_.holders()[at]) return true;
    }
    return false;
  }

  bool holds_its_claims(MachineId machine, ByteView hand) const {
    for (const Seat seat : state_.header().seats_of(machine)) {
      for (const char card : deal_.claims(seat)) {
        const std::size_t at = hand.find(card);
        if (at == Bytes::npos || deal_.holders()[at] != seat) return false;
      }
    }
    return true;
  }

  /// Deals again, as far as the secrets are known. The first machine whose deck differs from the one that it signed
  /// is a cheat; those after it were given a wrong deck.
  void check_shuffles() {
    MaskedDeck deck = open_deck(holders_.size());
    for (const bool shuffling : {true, false}) {
      for (const MachineId machine : state_.all_machines()) {
        if (!secrets_[machine]) return;
        const DrawShare& party = draw_.parties[machine];
        deck = *(shuffling ? shuffle_deck(deck, *secrets_[machine], state_.header().setup.seed)
                           : unmask_deck(deck, *secrets_[machine], holders_, machine));
        if (deck_digest(deck) != (shuffling ? party.shuffled : party.unmasked)) return cheats_.insert(machine);
      }
    }
  }

  const MatchState& state_;
  const Deal& deal_;
  const Draw& draw_;
  CardHolders holders_;
  std::vector<std::optional<Digest>> secrets_;
  MachineSet cheats_;
};

/// The machines whose part of the owner's secret is neither in the log nor follows from it.
MachineSet parts_missing(const MatchState& state, MachineId owner) {
  MachineSet given = state.deal()->disclosed() | MachineSet::only(owner);
  for (const Disclosure& said : state.deal()->disclosures()) {
    if (said.owner == owner) given.insert(said.by);
  }
  // The secret of a machine whose hand was turned up for a bot has been recovered.
  const MachineSet hidden = machines_with_hidden_cards(state);
  for (const Disclosure& said : state.deal()->disclosures()) {
    if (!hidden.contains(said.owner)) given.insert(said.owner);
  }
  return state.all_machines() - given;
}

}  // namespace

MachineSet machines_with_hidden_cards(const MatchState& state) {
  MachineSet machines;
  for (const MachineId machine : state.all_machines()) {
    if (state.deal()->hides_cards_of(state.header().seats_of(machine))) machines.insert(machine);
  }
  return machines;
}

bool must_disclose(const MatchState& state) {
  return state.match().is_over() || state.deal()->is_called();
}

bool has_lost_hand(const MatchState& state) {
  for (const MachineId machine : machines_with_hidden_cards(state) - state.voters()) {
    const MachineSet missing = parts_missing(state, machine);
    if (missing.empty() ? !Auditor(state).sound_hand(machine) : !state.voters().contains_all(missing)) return true;
  }
  return false;
}

std::optional<Exposure> exposure_due(const MatchState& state) {
  const Deal& deal = *state.deal();
  if (must_disclose(state)) {
    if (deal.audit_is_current() || !deal.disclosed().contains_all(state.voters())) return std::nullopt;
    return Auditor(state).expose_all();
  }
  for (const MachineId machine : machines_with_hidden_cards(state) - state.voters()) {
    if (!parts_missing(state, machine).empty()) continue;
    if (std::optional<Bytes> hand = Auditor(state).sound_hand(machine)) return Exposure{std::move(*hand)};
  }
  return std::nullopt;
}

}  // namespace ludo
