#include "replays/analysis/move_list.h"

#include <algorithm>

namespace ludo {
namespace {

/// The seat of a machine that has just one.
std::optional<Seat> only_seat_of(const Header& header, MachineId machine) {
  const SeatSet seats = header.seats_of(machine);
  return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
}

MoveListRow line_of_entry(const Header& header, const Entry& entry) {
  using Kind = MoveListRow::Kind;
  return visit_with(
      entry,
      [&](const Chat& chat) {
        return MoveListRow{.kind = Kind::chat,
                           .seat = chat.spectator.empty() ? only_seat_of(header, chat.by) : std::nullopt};
      },
      [&](const MembershipChange& presence) {
        return MoveListRow{.kind = Kind::presence, .seat = only_seat_of(header, presence.machine)};
      },
      [](const SeatChange& change) { return MoveListRow{.kind = Kind::presence, .seat = change.seat}; },
      [](const DesyncNote&) { return MoveListRow{.kind = Kind::desync}; },
      [](const auto&) { return MoveListRow{.kind = Kind::presence}; });
}

}  // namespace

Field fields_seen(const AnyMatch& match, Viewpoint viewpoint) {
  return sees_whole_state(match.game(), viewpoint) ? match.state_fields() : match.view_fields(viewpoint);
}

std::vector<SpokenOrder> orders_seen(const Timeline& timeline, std::uint32_t step, Viewpoint viewpoint) {
  std::vector<SpokenOrder> orders;
  if (step == 0 || step > timeline.steps()) return orders;
  for (const SeatOrder& order : timeline.step(step).orders) {
    if (!sees_doings_of(timeline.game(), viewpoint, order.seat)) continue;
    orders.push_back({order.seat, order.origin, *timeline.last_position().order_words(order.order)});
  }
  return orders;
}

MoveList tell_story(const Timeline& timeline, Viewpoint viewpoint, const std::function<std::string(const Text&)>& spell,
                    const std::function<bool()>& abandoned) {
  const std::unique_ptr<AnyMatch> match = timeline.match_at(0);
  MoveList story;
  story.progress.resize(match->seats());
  for (std::uint32_t step = 0; step <= timeline.steps() && !(abandoned && abandoned()); ++step) {
    if (step > 0) timeline.advance(*match);
    for (const MoveLine& note : match->move_lines(viewpoint)) {
      story.lines.push_back({step, note.refusal ? MoveListRow::Kind::refusal : MoveListRow::Kind::event, note.mark,
                             note.seat, spell(note.text)});
    }
    for (const Entry& entry : timeline.entries_after(step)) {
      const Text words = describe_entry(timeline.header(), entry);
      if (words.empty()) continue;
      MoveListRow& line = story.lines.emplace_back(line_of_entry(timeline.header(), entry));
      // A desync is written down after it is settled, which may be some steps later.
      const auto* const desync = std::get_if<DesyncNote>(&entry);
      line.step = desync != nullptr ? desync->step : step;
      line.text = spell(words);
    }
    const std::vector<std::int64_t> figures = match->progress();
    for (const Seat seat : SeatSet::first(match->seats())) {
      if (sees_doings_of(timeline.game(), viewpoint, seat)) story.progress[seat].push_back(figures[seat]);
    }
  }
  if (!std::ranges::is_sorted(story.lines, {}, &MoveListRow::step)) {
    std::ranges::stable_sort(story.lines, {}, &MoveListRow::step);
  }
  return story;
}

}  // namespace ludo
