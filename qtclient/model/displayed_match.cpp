#include "qtclient/model/displayed_match.h"

#include "replays/analysis/fair_play.h"
#include "replays/analysis/move_list.h"

namespace ludo {

Result<DisplayedMatch> DisplayedMatch::open(const Header& header) {
  Result<MatchState> state = MatchState::open(header);
  LUDO_TRY(state);
  return DisplayedMatch(std::move(*state));
}

DisplayedMatch::DisplayedMatch(MatchState state) : live_(state), shown_(std::move(state)) {
  shown_.keep_events(true);
}

void DisplayedMatch::learn(const Bytes& cards) {
  cards_ = cards;
  live_.learn(cards);
  shown_.learn(cards);
}

Result<void> DisplayedMatch::add(const Entry& entry) {
  LUDO_TRY(live_.apply(entry));
  if (const Step* const step = std::get_if<Step>(&entry)) forfeits_ = forfeits_ | forfeits_in(*step);
  entries_.push_back(entry);
  return {};
}

std::vector<DisplayedMatch::Line> DisplayedMatch::advance(int steps, Viewpoint viewpoint) {
  std::vector<Line> lines;
  for (; shown_entries_ < entries_.size(); ++shown_entries_) {
    const Entry& entry = entries_[shown_entries_];
    const Step* const step = std::get_if<Step>(&entry);
    if (step != nullptr && steps-- == 0) break;
    std::ignore = shown_.apply(entry);  // The live match state has accepted it.
    if (step != nullptr) {
      last_movers_ = {};
      for (const SeatOrder& order : step->orders) last_movers_.insert(order.seat);
      for (MoveLine& line : step_lines(*step, shown(), viewpoint)) lines.push_back({shown().step(), std::move(line)});
    } else if (MoveLine line = entry_line(shown_.header(), entry);
               !line.text.empty() && !std::holds_alternative<Chat>(entry)) {
      lines.push_back({shown().step(), std::move(line)});
    }
  }
  return lines;
}

Scene DisplayedMatch::scene_at(std::uint32_t step, Viewpoint viewpoint) const {
  MatchState past = *MatchState::open(live_.header());
  if (!cards_.empty()) past.learn(cards_);
  for (auto entry = entries_.begin(); entry != entries_.end() && past.match().step() < step; ++entry) {
    if (past.match().step() + 1 == step) past.keep_events(true);
    std::ignore = past.apply(*entry);
  }
  return past.match().scene(viewpoint);
}

}  // namespace ludo
