#pragma once

#include "tests/net/simulator/simulated_lan.h"

namespace ludo {

enum class Cheat : std::uint8_t {
  opens_something_else,
  withholds,
  stacks_the_deck,
  plays_a_false_card,
  accuses_falsely,
  count
};

/// Makes a node of a face-down match dishonest from now on. Its session stays sound, and its packets are changed.
/// Only a guest can stack the deck, and a leader plays no false card.
void make_dishonest(SimulatedLan& lan, int node, Cheat cheat);

/// For a guest, at a step in which rivals order at once.
void pledge_an_illegal_order(SimulatedLan& lan, int node, std::uint32_t step);

/// Changes the entry that a leader proposes, if `change` returns true. Its vote is made to match.
void change_proposal(SimulatedLan::Host& leader, PeerMessage& sent, const std::function<bool(Entry&)>& change);

}  // namespace ludo
