#pragma once

// Mental poker on ristretto255. A card is a point, and a mask is a secret scalar, so masks come off in any order.

#include "replays/face_down/crypto.h"

namespace ludo {

using MaskedDeck = std::vector<Digest>;

/// For each place in the deck, the machine that holds its card. Empty for a game that deals none.
using CardHolders = std::vector<MachineId>;
CardHolders card_holders(const Header& header, const AnyMatch& match);

/// The cards in their order, without a mask.
MaskedDeck open_deck(std::size_t cards);
Digest deck_digest(const MaskedDeck& deck);

// These return nothing for a deck that holds something other than points.
/// Masks every card, and shuffles them. The order depends on the seed too, so that no machine can choose it.
std::optional<MaskedDeck> shuffle_deck(const MaskedDeck& deck, const Digest& secret, std::uint64_t seed);
/// Takes the machine's mask off every card but its own.
std::optional<MaskedDeck> unmask_deck(MaskedDeck deck, const Digest& secret, const CardHolders& holders,
                                      MachineId machine);
/// The machine's cards in their places, and kUnknownCard elsewhere. Nothing unless they are distinct cards.
std::optional<Bytes> read_hand(const MaskedDeck& deck, const Digest& secret, const CardHolders& holders,
                               MachineId machine);

// Escrow. A deck secret is stored under one pad for each other machine, which only that machine and the owner can
// work out.
Digest escrow_key(const Digest& secret);
/// `secret` is that of `owner` or of `keeper`, and `other_key` the escrow key of the other one.
Digest escrow_pad(const Digest& secret, const Digest& other_key, MachineId owner, MachineId keeper);
/// Putting a pad on, and taking it off, are the same.
Digest with_pad(Digest value, const Digest& pad);

}  // namespace ludo
