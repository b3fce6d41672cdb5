#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {
namespace {

constexpr std::array<std::string_view, Order::kCount> kOrderWords{
    "move up", "move down", "move left", "move right", "kick up",   "kick down", "kick left", "kick right",
    "bomb up", "bomb down", "bomb left", "bomb right", "bomb here", "end",       "wait",      "resign"};

Text names_of(SeatSet seats) {
  const SeatName first{seats.front()};
  seats.erase(first.seat);
  if (seats.empty()) return first;
  return seats.size() == 1 ? i18n("%1 and %2", first, names_of(seats)) : i18n("%1, %2", first, names_of(seats));
}

Text action_text(const Event& event, bool realtime) {
  const SeatName who{event.seat};
  const char* const arrow = std::array{"↑", "↓", "←", "→", ""}[static_cast<int>(event.order.direction())];
  if (event.kind == Event::Kind::kicked) return i18n("%1 kicks a bomb %2", who, arrow);
  if (event.kind == Event::Kind::laid) {
    return event.to == event.from ? i18n("%1 lays a bomb underfoot", who) : i18n("%1 lays a bomb %2", who, arrow);
  }
  if (realtime) return {};  // Four steps a second would bury everything else.
  return event.kind == Event::Kind::jumped ? i18n("%1 jumps a bomb %2", who, arrow) : i18n("%1 moves %2", who, arrow);
}

Text hit_text(const Event& event) {
  const SeatName who{event.seat};
  const SeatSet others = event.seats - SeatSet::only(event.seat);
  if (event.kind == Event::Kind::shielded) return i18n("%1 is invincible, and shrugs off the blast", who);
  if (event.kind == Event::Kind::eliminated) {
    if (others.empty()) return i18n("%1 is blown up by their own bomb", who);
    return others.size() == 1 ? i18n("%1 blows up %2", names_of(others), who)
                              : i18n("%1 together blow up %2", names_of(others), who);
  }
  if (event.kind == Event::Kind::heart_spent) {
    return others.empty() ? i18n("A Heart saves %1 from their own bomb", who)
                          : i18n("A Heart saves %1 from %2", who, names_of(others));
  }
  if (event.count > 1) return i18n("%1 loses %2 lives to the bombs of %3", who, event.count, names_of(event.seats));
  return others.empty() ? i18n("%1 loses a life to their own bomb", who)
                        : i18n("%1 loses a life to a bomb of %2", who, names_of(others));
}

}  // namespace

Text item_name(Item item) {
  static const std::array names{i18n("Bomb Up"),   i18n("Bomb Down"), i18n("Yellow Flame"), i18n("Blue Flame"),
                                i18n("Red Flame"), i18n("Bomb Pass"), i18n("Bomb Kick"),    i18n("Invincibility"),
                                i18n("Heart"),     i18n("Life")};
  return names[static_cast<int>(item)];
}

MoveLine CasseBloc::move_line(const Setup& setup, const Event& event) {
  const SeatName who{event.seat};
  switch (event.kind) {
    case Event::Kind::moved:
    case Event::Kind::jumped:
    case Event::Kind::laid:
    case Event::Kind::kicked:
      return {action_text(event, setup.settings.realtime), event.seat};
    case Event::Kind::picked_up:
      return {i18n("%1 picks up an item: %2", who, item_name(event.item)), event.seat};
    case Event::Kind::dropped:
      return {.text = i18n("%1 cannot play \"%2\" now", who, order_words(event.order)),
              .seat = event.seat,
              .refusal = true};
    case Event::Kind::ended:
      return {i18n("%1 ends the turn", who), event.seat};
    case Event::Kind::resigned:
      return {i18n("%1 resigns", who), event.seat, MoveLine::Mark::elimination};
    case Event::Kind::exploded:
      if (event.blast.link == 0) return {i18n("A bomb of %1 explodes", who), event.seat};
      return {i18n("The blast of %1 sets off a bomb of %2", SeatName{event.blast.lit_by}, who), event.seat};
    case Event::Kind::shielded:
      return {hit_text(event), event.seat};
    case Event::Kind::hurt:
    case Event::Kind::heart_spent:
      return {hit_text(event), event.seat, MoveLine::Mark::hit};
    case Event::Kind::eliminated:
      return {hit_text(event), event.seat, MoveLine::Mark::elimination};
    case Event::Kind::broke_bricks:
      return {event.count == 1 ? i18n("%1 breaks a brick", who) : i18n("%1 breaks %2 bricks", who, event.count),
              event.seat};
    case Event::Kind::round_began:
      return {i18n("Round %1", event.count)};
    case Event::Kind::capped:
      return {i18n("Time is up: lives decide, then bricks broken")};
    case Event::Kind::drawn:
      return {i18n("A draw between %1", names_of(event.seats)), std::nullopt, MoveLine::Mark::victory};
    case Event::Kind::won:
      break;
  }
  return {i18n("%1 wins", who), event.seat, MoveLine::Mark::victory};
}

Result<Order> CasseBloc::parse_order(std::string_view words) {
  const std::vector<std::string_view> parts = split(words);
  for (Order order{0}; order.well_formed(); ++order.code) {
    if (std::ranges::equal(parts, split(kOrderWords[order.code]), same_word)) return order;
  }
  return Error(
      "\"%1\" is not an order: say move, bomb or kick with up, down, left or right, or else bomb here, end, wait or "
      "resign",
      plain_line(words, 64));
}

std::string CasseBloc::order_words(const Order& order) {
  return std::string(order.well_formed() ? kOrderWords[order.code] : "?");
}

}  // namespace ludo::cassebloc
