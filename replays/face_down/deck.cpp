#include "replays/face_down/deck.h"

#include <sodium.h>

#include <algorithm>

#include "core/log/face_down.h"

namespace ludo {
namespace {

std::array<std::uint8_t, 64> wide_digest(const Digest& value) {
  std::array<std::uint8_t, 64> wide{};
  crypto_generichash(wide.data(), wide.size(), value.data(), value.size(), nullptr, 0);
  return wide;
}

Digest scalar_for(const char* purpose, const Digest& secret) {
  Digest scalar;
  crypto_core_ristretto255_scalar_reduce(scalar.data(), wide_digest(digest(purpose, secret)).data());
  return scalar;
}

Digest unmasking_scalar(const Digest& secret) {
  Digest inverse{};
  std::ignore = crypto_core_ristretto255_scalar_invert(inverse.data(), scalar_for("mask", secret).data());
  return inverse;
}

/// Fails for what is not a point.
bool multiply(Digest& point, const Digest& scalar) {
  const Digest before = point;
  return crypto_scalarmult_ristretto255(point.data(), scalar.data(), before.data()) == 0;
}

}  // namespace

CardHolders card_holders(const Header& header, const AnyMatch& match) {
  CardHolders holders;
  for (const Seat seat : match.deck()) holders.push_back(header.seats[seat].machine);
  return holders;
}

MaskedDeck open_deck(std::size_t cards) {
  thread_local MaskedDeck points;
  while (points.size() < cards) {
    const Digest name = digest("ludostep card", static_cast<std::uint32_t>(points.size()));
    crypto_core_ristretto255_from_hash(points.emplace_back().data(), wide_digest(name).data());
  }
  return {points.begin(), points.begin() + static_cast<std::ptrdiff_t>(cards)};
}

Digest deck_digest(const MaskedDeck& deck) {
  return digest("deck order", deck);
}

std::optional<MaskedDeck> shuffle_deck(const MaskedDeck& deck, const Digest& secret, std::uint64_t seed) {
  const Digest mask = scalar_for("mask", secret);
  std::vector<std::pair<Digest, Digest>> keyed;
  for (Digest card : deck) {
    if (!multiply(card, mask)) return std::nullopt;
    keyed.emplace_back(digest("shuffle", secret, seed, static_cast<std::uint32_t>(keyed.size())), card);
  }
  std::ranges::sort(keyed);
  MaskedDeck shuffled;
  for (const auto& [key, card] : keyed) shuffled.push_back(card);
  return shuffled;
}

std::optional<MaskedDeck> unmask_deck(MaskedDeck deck, const Digest& secret, const CardHolders& holders,
                                      MachineId machine) {
  const Digest inverse = unmasking_scalar(secret);
  for (std::size_t at = 0; at < holders.size(); ++at) {
    if (holders[at] != machine && !multiply(deck.at(at), inverse)) return std::nullopt;
  }
  return deck;
}

std::optional<Bytes> read_hand(const MaskedDeck& deck, const Digest& secret, const CardHolders& holders,
                               MachineId machine) {
  const Digest inverse = unmasking_scalar(secret);
  const MaskedDeck faces = open_deck(holders.size());
  Bytes cards(holders.size(), kUnknownCard);
  for (std::size_t at = 0; at < holders.size(); ++at) {
    if (holders[at] != machine) continue;
    Digest point = deck.at(at);
    const auto face = multiply(point, inverse) ? std::ranges::find(faces, point) : faces.end();
    const auto card = static_cast<char>(face - faces.begin());
    if (face == faces.end() || cards.find(card) != Bytes::npos) return std::nullopt;
    cards[at] = card;
  }
  return cards;
}

Digest escrow_key(const Digest& secret) {
  Digest key{};
  std::ignore = crypto_scalarmult_ristretto255_base(key.data(), scalar_for("escrow", secret).data());
  return key;
}

Digest escrow_pad(const Digest& secret, const Digest& other_key, MachineId owner, MachineId keeper) {
  Digest shared = other_key;
  multiply(shared, scalar_for("escrow", secret));  // check_share() has seen that the key is a point.
  return digest("escrow pad", shared, owner, keeper);
}

Digest with_pad(Digest value, const Digest& pad) {
  for (std::size_t i = 0; i < value.size(); ++i) value[i] ^= pad[i];
  return value;
}

}  // namespace ludo
