#pragma once

#include "core/log/face_down.h"

namespace ludo {

/// The cards of a face-down match, as far as its log shows them. The hidden ones are made up, alike on every machine,
/// and change places as true ones appear. So the rules run unchanged, and every machine gets the same hashes.
class Deal {
 public:
  Deal(const AnyMatch& start, std::uint64_t seed);

  /// The match so far, on the made-up deal or, given `known`, on one that has those true cards too.
  std::unique_ptr<AnyMatch> match(ByteView known = {}, bool keep_events = false) const;
  /// The made-up deal with the cards of `known` in it, as far as they fit.
  Bytes cards(ByteView known) const;

  /// Gives the seat the cards that the order shows, and checks it. After a refusal this deal is of no more use.
  Result<void> show(const SignedOrder& given);
  void add_step(std::span<const SeatOrder> orders) { steps_.emplace_back(orders.begin(), orders.end()); }
  void record(const Disclosure& disclosure) { disclosures_.push_back(disclosure); }
  void record(const Exposure& exposure);

  /// For each place in the deck, the seat that was dealt it.
  const std::vector<Seat>& holders() const { return holders_; }
  bool hides_cards_of(SeatSet seats) const;
  /// The seat that is known to have been dealt the card.
  std::optional<Seat> known_holder(char card) const;
  /// The cards that the seat has laid face up on its own word.
  const Bytes& claims(Seat seat) const { return claims_[seat]; }

  const std::vector<Disclosure>& disclosures() const { return disclosures_; }
  /// The machines that have given up their own secret.
  MachineSet disclosed() const;
  /// Some machine has called for all to give up theirs.
  bool is_called() const;
  /// The last exposure of all hands, if there has been one.
  const std::optional<Exposure>& audit() const { return audit_; }
  bool audit_is_current() const { return audit_ && audited_disclosures_ == disclosures_.size(); }

 private:
  bool place(Seat seat, char card);
  void place_all(ByteView known);

  std::shared_ptr<const AnyMatch> start_;
  std::vector<Seat> holders_;
  Bytes cards_;
  std::vector<bool> face_up_;
  std::vector<Bytes> claims_;
  std::vector<std::vector<SeatOrder>> steps_;
  std::vector<Disclosure> disclosures_;
  std::optional<Exposure> audit_;
  std::size_t audited_disclosures_ = 0;
};

}  // namespace ludo
