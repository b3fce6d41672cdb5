#include "replays/analysis/move_list.h"

#include <algorithm>

namespace ludo {
namespace {

/// The seat of a machine that has just one.
std::optional<Seat> only_seat_of(const Header& header, MachineId machine) {
  const SeatSet seats = header.seats_of(machine);
  return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
}

MoveListRow::Kind kind_of_entry(const Entry& entry) {
  if (std::holds_alternative<Chat>(entry)) return MoveListRow::Kind::chat;
  return std::holds_alternative<DesyncNote>(entry) ? MoveListRow::Kind::desync : MoveListRow::Kind::presence;
}

SeatSet failed_seats(const AnyMatch& match) {
  const std::vector<Standing> standings = match.standings();
  SeatSet failed;
  for (const Seat seat : SeatSet::first(match.seats())) {
    if (standings[seat].failed) failed.insert(seat);
  }
  return failed;
}

}  // namespace

Field fields_seen(const AnyMatch& match, Viewpoint viewpoint) {
  return sees_whole_state(match.game(), viewpoint) ? match.state_fields() : match.view_fields(viewpoint);
}

std::vector<OrderText> orders_seen(const Timeline& timeline, std::uint32_t step, Viewpoint viewpoint) {
  std::vector<OrderText> orders;
  if (step == 0 || step > timeline.steps()) return orders;
  viewpoint = timeline.permitted(viewpoint);
  for (const SeatOrder& order : timeline.step(step).orders) {
    if (!sees_orders_of(timeline.game(), viewpoint, order.seat)) continue;
    orders.push_back({order.seat, order.origin, *timeline.last_position().order_words(order.order)});
  }
  return orders;
}

std::vector<MoveLine> step_lines(const Step& step, const AnyMatch& after, Viewpoint viewpoint) {
  std::vector<MoveLine> lines = after.move_lines(viewpoint);
  auto place = lines.begin();
  for (const SeatOrder& order : step.orders) {
    if (order.origin != Origin::timed_out && order.origin != Origin::forfeit) continue;
    const Text text = order.origin == Origin::forfeit
                          ? i18n("%1 locked in an order that is not allowed", SeatName{order.seat})
                          : i18n("%1 runs out of time", SeatName{order.seat});
    place = lines.insert(place, {text, order.seat}) + 1;
  }
  return lines;
}

MoveLine entry_line(const Header& header, const Entry& entry) {
  using About = std::optional<Seat>;
  const About seat = visit_with(
      entry, [&](const Chat& chat) { return chat.spectator.empty() ? only_seat_of(header, chat.by) : About(); },
      [&](const MembershipChange& change) { return only_seat_of(header, change.machine); },
      [](const SeatChange& change) { return About(change.seat); }, [](const auto&) { return About(); });
  return {describe_entry(header, entry), seat};
}

MoveList build_move_list(const Timeline& timeline, Viewpoint viewpoint,
                         const std::function<std::string(const Text&)>& translate,
                         const std::function<bool()>& cancelled) {
  viewpoint = timeline.permitted(viewpoint);
  const std::unique_ptr<AnyMatch> match = timeline.match_at(0);
  MoveList move_list;
  move_list.progress.resize(match->seats());
  SeatSet out;
  for (std::uint32_t step = 0; step <= timeline.steps() && !(cancelled && cancelled()); ++step) {
    if (step > 0) timeline.advance(*match);
    for (const MoveLine& line :
         step > 0 ? step_lines(timeline.step(step), *match, viewpoint) : match->move_lines(viewpoint)) {
      move_list.lines.push_back({step, line.refusal ? MoveListRow::Kind::refusal : MoveListRow::Kind::event, line.mark,
                                 line.seat, translate(line.text)});
      if (line.mark == MoveLine::Mark::elimination) out = out | failed_seats(*match);
    }
    for (const Entry& entry : timeline.entries_after(step)) {
      const MoveLine line = entry_line(timeline.header(), entry);
      if (line.text.empty()) continue;
      // A desync is written down after it is settled, which may be some steps later.
      const auto* const desync = std::get_if<DesyncNote>(&entry);
      move_list.lines.push_back(
          {desync != nullptr ? desync->step : step, kind_of_entry(entry), line.mark, line.seat, translate(line.text)});
    }
    const std::vector<std::int64_t> figures = match->progress();
    for (const Seat seat : SeatSet::first(match->seats())) {
      if (out.contains(seat) || !sees_orders_of(timeline.game(), viewpoint, seat)) continue;
      move_list.progress[seat].push_back(figures[seat]);
    }
  }
  if (!std::ranges::is_sorted(move_list.lines, {}, &MoveListRow::step)) {
    std::ranges::stable_sort(move_list.lines, {}, &MoveListRow::step);
  }
  return move_list;
}

}  // namespace ludo
