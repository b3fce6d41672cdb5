#include "qtclient/model/match_follower.h"

#include <algorithm>

namespace ludo {

Result<MatchFollower> MatchFollower::open(const Header& header) {
  Result<Ledger> ledger = Ledger::open(header);
  LUDO_TRY(ledger);
  return MatchFollower(std::move(*ledger));
}

MatchFollower::MatchFollower(Ledger ledger) : live_(ledger), shown_(std::move(ledger)) {
  shown_.keep_events(true);
}

Result<void> MatchFollower::add(const Entry& entry) {
  LUDO_TRY(live_.apply(entry));
  waiting_.push_back(entry);
  return {};
}

std::vector<Note> MatchFollower::advance(int steps, Viewpoint viewpoint) {
  std::vector<Note> lines;
  for (; !waiting_.empty(); waiting_.pop_front()) {
    const Entry& entry = waiting_.front();
    const Step* const step = std::get_if<Step>(&entry);
    if (step != nullptr && steps-- == 0) break;
    std::ignore = shown_.apply(entry);  // The live ledger has accepted it.
    if (step != nullptr) {
      last_movers_ = {};
      for (const SeatOrder& order : step->orders) {
        last_movers_.insert(order.seat);
        if (order.origin != Origin::timed_out) continue;
        lines.push_back({say("%1 runs out of time", SeatName{order.seat}), order.seat});
      }
      std::ranges::move(shown().notes(viewpoint), std::back_inserter(lines));
    } else if (Text words = describe_entry(shown_.header(), entry);
               !words.empty() && !std::holds_alternative<Chat>(entry)) {
      const auto* const change = std::get_if<SeatChange>(&entry);
      lines.push_back({std::move(words), change != nullptr ? std::optional(change->seat) : std::nullopt});
    }
  }
  return lines;
}

}  // namespace ludo
