#include "replays/face_down/draw.h"

#include <sodium.h>

#include "core/log/entry.h"

namespace ludo {

Digest seed_commitment(const Salt& share, MachineId machine) {
  return digest("seed commitment", share, machine);
}

bool check_share(const DrawShare& party, MachineId machine) {
  return party.commitment == seed_commitment(party.seed_share, machine) && party.escrow_key != Digest() &&
         crypto_core_ristretto255_is_valid_point(party.escrow_key.data()) == 1;
}

std::uint64_t drawn_seed(const Draw& draw) {
  Bytes shares;
  for (const DrawShare& party : draw.parties) shares += view_of(party.seed_share);
  return hash_bytes(view_of(digest("drawn seed", shares))).value >> 11;
}

Digest draw_statement(Header header) {
  for (DrawShare& party : header.draw->parties) party.signature = {};
  return digest("header", encode_header(header));
}

Result<void> check_draw(const Header& header, std::size_t cards) {
  if (!header.draw) return {};
  const Draw& draw = *header.draw;
  const Digest statement = draw_statement(header);
  for (const MachineId machine : MachineSet::first(static_cast<int>(draw.parties.size()))) {
    const DrawShare& party = draw.parties[machine];
    if (!check_share(party, machine) || !is_signed(header, machine, statement, party.signature)) {
      return Error("%1 has not signed this draw", header.machines[machine].name);
    }
  }
  if (header.setup.seed != drawn_seed(draw) || draw.deck.size() != cards ||
      (cards > 0 && deck_digest(draw.deck) != draw.parties.back().unmasked)) {
    return Error("the seed or the deck is not the one that was drawn");
  }
  return {};
}

Bytes own_cards(const Header& header, const AnyMatch& match, const Identity& identity) {
  const std::optional<MachineId> machine = header.machine_with(identity.key());
  if (!machine || !header.draw || header.draw->deck.empty()) return {};
  const Secrets secrets(identity, header.draw->parties[*machine].nonce);
  return read_hand(header.draw->deck, secrets.deck_secret(), card_holders(header, match), *machine).value_or(Bytes());
}

}  // namespace ludo
