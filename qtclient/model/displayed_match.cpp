#include "qtclient/model/displayed_match.h"

#include <algorithm>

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
  live_.learn(cards);
  shown_.learn(cards);
}

Result<void> DisplayedMatch::add(const Entry& entry) {
  LUDO_TRY(live_.apply(entry));
  if (const Step* const step = std::get_if<Step>(&entry)) forfeits_ = forfeits_ | forfeits_in(*step);
  waiting_.push_back(entry);
  return {};
}

std::vector<MoveLine> DisplayedMatch::advance(int steps, Viewpoint viewpoint) {
  std::vector<MoveLine> lines;
  for (; !waiting_.empty(); waiting_.pop_front()) {
    const Entry& entry = waiting_.front();
    const Step* const step = std::get_if<Step>(&entry);
    if (step != nullptr && steps-- == 0) break;
    std::ignore = shown_.apply(entry);  // The live match state has accepted it.
    if (step != nullptr) {
      last_movers_ = {};
      for (const SeatOrder& order : step->orders) last_movers_.insert(order.seat);
      std::ranges::move(step_lines(*step, shown(), viewpoint), std::back_inserter(lines));
    } else if (MoveLine line = entry_line(shown_.header(), entry);
               !line.text.empty() && !std::holds_alternative<Chat>(entry)) {
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

}  // namespace ludo
