#include "core/log/deal.h"

#include <algorithm>
#include <numeric>

#include "core/math/dice.h"

namespace ludo {

Deal::Deal(const AnyMatch& start, std::uint64_t seed)
    : start_(start.clone()),
      holders_(start.deck()),
      cards_(holders_.size(), '\0'),
      face_up_(holders_.size()),
      claims_(start.seats()) {
  std::iota(cards_.begin(), cards_.end(), '\0');
  Dice(~seed).shuffle(cards_);
}

Bytes Deal::cards(ByteView known) const {
  if (known.empty()) return cards_;
  Deal informed = *this;
  informed.place_all(known);
  return informed.cards_;
}

std::unique_ptr<AnyMatch> Deal::match(ByteView known, bool keep_events) const {
  std::unique_ptr<AnyMatch> match = start_->dealt(cards(known));
  for (const std::vector<SeatOrder>& orders : steps_) {
    match->keep_events(keep_events && &orders == &steps_.back());
    std::ignore = match->apply(orders);  // They rest on cards that are face up, which never move.
  }
  match->keep_events(keep_events);
  return match;
}

bool Deal::place(Seat seat, char card) {
  const std::size_t from = cards_.find(card);
  if (from == Bytes::npos) return false;
  if (face_up_[from] || holders_[from] == seat) {
    face_up_[from] = true;
    return holders_[from] == seat;
  }
  for (std::size_t to = 0; to < cards_.size(); ++to) {
    if (holders_[to] != seat || face_up_[to]) continue;
    std::swap(cards_[from], cards_[to]);
    face_up_[to] = true;
    return true;
  }
  return false;
}

void Deal::place_all(ByteView known) {
  for (std::size_t at = 0; at < std::min(known.size(), holders_.size()); ++at) place(holders_[at], known[at]);
}

Result<void> Deal::show(const SignedOrder& given) {
  const Seat seat = given.order.seat;
  if (seat >= claims_.size()) return Error("there is no seat %1", seat);
  const bool hidden = hides_cards_of(SeatSet::only(seat));
  const Error wrong("the order of %1 shows the wrong cards", SeatName{seat});
  if (hidden && !std::ranges::all_of(given.shown, [&](char card) { return place(seat, card); })) return wrong;
  const std::unique_ptr<AnyMatch> now = match();
  LUDO_TRY(now->check(seat, given.order.order));
  if (!hidden) return {};
  if (now->shown_cards(seat, given.order.order) != given.shown) return wrong;
  claims_[seat] += given.shown;
  return {};
}

void Deal::record(const Exposure& exposure) {
  place_all(exposure.cards);
  if (!exposure.all_hands) return;
  face_up_.assign(face_up_.size(), true);
  audit_ = exposure;
  audited_disclosures_ = disclosures_.size();
}

bool Deal::hides_cards_of(SeatSet seats) const {
  for (std::size_t at = 0; at < holders_.size(); ++at) {
    if (!face_up_[at] && seats.contains(holders_[at])) return true;
  }
  return false;
}

std::optional<Seat> Deal::known_holder(char card) const {
  const std::size_t at = cards_.find(card);
  return at != Bytes::npos && face_up_[at] ? std::optional(holders_[at]) : std::nullopt;
}

MachineSet Deal::disclosed() const {
  MachineSet machines;
  for (const Disclosure& disclosure : disclosures_) {
    if (disclosure.kind != Disclosure::Kind::part) machines.insert(disclosure.by);
  }
  return machines;
}

bool Deal::is_called() const {
  return std::ranges::any_of(disclosures_, [](const Disclosure& disclosure) {
    return disclosure.kind == Disclosure::Kind::secret || disclosure.kind == Disclosure::Kind::accusation;
  });
}

}  // namespace ludo
