#include "ui/boards/sevens/moment.h"

namespace ludo::sevens {
namespace {

int event_duration_ms(const Event& event) {
  switch (event.kind) {
    case Event::Kind::eliminated:
      return 650;
    case Event::Kind::joined:
      return 240;
    default:
      return 340;
  }
}

Cards cards_moved_by(const Event& event, const View& now, const View& after) {
  Cards cards;
  if (event.kind == Event::Kind::played || event.kind == Event::Kind::joined) cards.insert(event.card);
  if (event.kind == Event::Kind::eliminated) cards = (after.table | after.waiting) - now.table - now.waiting;
  return cards;
}

void finish_event(const Event& event, Cards moved, const View& after, View& now) {
  now.players[event.seat] = after.players[event.seat];
  now.hand = now.hand - moved;
  if (event.kind == Event::Kind::eliminated) {
    now.waiting = now.waiting | moved;
  } else {
    now.waiting = now.waiting - moved;
    now.table = now.table | moved;
  }
}

}  // namespace

int step_duration_ms(std::span<const Event> events) {
  int total = 0;
  for (const Event& event : events) total += event_duration_ms(event);
  return total;
}

Moment moment_of(const View& before, const View& after, std::span<const Event> events, double progress) {
  Moment moment{.view = before};
  double elapsed_ms = progress * step_duration_ms(events);
  for (const Event& event : events) {
    if (elapsed_ms <= 0) return moment;
    const Cards moved = cards_moved_by(event, moment.view, after);
    if (elapsed_ms < event_duration_ms(event)) {
      moment.happening = event;
      moment.share = elapsed_ms / event_duration_ms(event);
      moment.moving = moved;
      return moment;
    }
    elapsed_ms -= event_duration_ms(event);
    finish_event(event, moved, after, moment.view);
    moment.order = events.front();
  }
  moment.view = after;
  return moment;
}

Cards blocking_cards(const View& view, Seat seat) {
  const PlayerView& player = view.players[seat];
  Cards cards = player.held_back;
  for (const Card card : player.hand& open_ends(view.table)) {
    if (!(beyond(card) - player.hand - view.waiting).empty()) cards.insert(card);
  }
  return cards;
}

}  // namespace ludo::sevens
