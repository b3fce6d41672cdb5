#include "qtclient/model/fatal_draft.h"

#include "core/search/fatal.h"

namespace ludo {
namespace {

constexpr int kStepsToTheEndMax = 200;
constexpr std::size_t kLinesOfTheEnd = 2;  // The end, and what brought it about.

/// After that order, nobody does anything more.
std::vector<Text> end_after(const AnyMatch& match, Seat seat, const Bytes& order) {
  const std::unique_ptr<AnyMatch> future = match.imagine(Viewpoint::of(seat), 0);
  future->keep_events(true);
  for (int step = 0; !future->standings()[seat].failed; ++step) {
    std::vector<SeatOrder> orders;
    for (const Seat mover : future->to_play())
      orders.push_back({.seat = mover, .order = step == 0 && mover == seat ? order : future->timeout_order(mover)});
    if (step == kStepsToTheEndMax || future->is_over() || !future->apply(orders)) return {};
  }
  std::vector<Text> lines;
  for (const MoveLine& line : future->move_lines(Viewpoint::of(seat))) {
    if (line.seat != seat) continue;
    if (lines.size() == kLinesOfTheEnd) lines.erase(lines.begin());
    lines.push_back(line.text);
    if (line.mark == MoveLine::Mark::elimination) break;
  }
  return lines;
}

}  // namespace

std::optional<std::vector<Text>> fatal_end(const AnyMatch& match, Seat seat, std::span<const Bytes> orders) {
  if (is_fatal(match, seat, orders.front())) return end_after(match, seat, orders.front());
  if (orders.size() == 1) return std::nullopt;
  const std::unique_ptr<AnyMatch> position = match.imagine(Viewpoint::of(seat), 0);
  for (std::size_t next = 1; next < orders.size(); ++next) {
    // What follows a roll of the dice is judged when its own moment comes.
    const SeatOrder last{seat, Origin::player, orders[next - 1]};
    if (!position->apply({&last, 1}) || position->has_rolled()) return std::nullopt;
    if (is_fatal(*position, seat, orders[next])) return end_after(*position, seat, orders[next]);
  }
  return std::nullopt;
}

}  // namespace ludo
