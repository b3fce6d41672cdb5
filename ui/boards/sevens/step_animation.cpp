#include "ui/boards/sevens/step_animation.h"

namespace ludo::sevens {
namespace {

Cards cards_moved_by(const Event& event, const View& now, const View& after) {
  Cards cards;
  if (event.kind == Event::Kind::played || event.kind == Event::Kind::joined) cards.insert(event.card);
  if (event.kind == Event::Kind::eliminated) cards = (after.table | after.waiting) - now.table - now.waiting;
  return cards;
}

}  // namespace

StepAnimation::StepAnimation(const View& before, const View& after, std::span<const Event> events, double progress)
    : CueList(progress), view(before) {
  for (const Event& event : events) {
    append(event, event.kind == Event::Kind::eliminated ? 650 : event.kind == Event::Kind::joined ? 240 : 340);
  }
  for (const Cue<Event>& cue : cues()) {
    if (now() <= cue.start) return;
    const Cards moved = cards_moved_by(cue.event, view, after);
    if (cue.shows(now())) {
      happening = cue.event;
      share = cue.share(now());
      moving = moved;
      return;
    }
    view.players[cue.event.seat] = after.players[cue.event.seat];
    view.hand = view.hand - moved;
    const bool must_wait = cue.event.kind == Event::Kind::eliminated;
    view.waiting = must_wait ? view.waiting | moved : view.waiting - moved;
    if (!must_wait) view.table = view.table | moved;
    order = events.front();
  }
  view = after;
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
