#include "core/games/pebbles/pebbles.h"

#include "core/rules/match.h"

namespace ludo::pebbles {

Game Pebbles::describe() {
  return {.name = "pebbles",
          .title = i18n("Pebbles"),
          .summary = i18n("Take one, two or three pebbles in turn. Whoever takes the last one wins."),
          .seats_min = 2,
          .seats_max = 2,
          .seats_usual = 2,
          .options = {{.key = "pile",
                       .preset = "21",
                       .least = 4,
                       .most = 32,
                       .label = i18n("Pile"),
                       .help = i18n("The pebbles to start with.")}},
          .progress_label = i18n("Pebbles left")};
}

Result<Setup> Pebbles::prepare(int /*seats*/, const OptionValues& options, ByteView map) {
  if (!map.empty()) return Error("this game has no maps");
  return Setup{.pile = options.number("pile")};
}

SeatSet Pebbles::to_play(const Setup& /*setup*/, const State& state) {
  return state.winner ? SeatSet() : SeatSet::only(state.turn);
}

Result<void> Pebbles::check(const Setup& /*setup*/, const State& state, Seat /*seat*/, const Order& order) {
  const int most = std::min(kTakeMax, state.left);
  if (order.take > most) return Error("you may take at most %1", most);
  return {};
}

void Pebbles::advance(const Setup& /*setup*/, State& state, std::span<const Given<Order>> orders, Dice& /*dice*/,
                      Events<Event>& events) {
  const auto [seat, order] = orders.front();
  events.add(Event{seat, order.take});
  state.left -= order.take;
  state.turn = static_cast<Seat>(1 - seat);
  if (order == resign_order()) state.winner = state.turn;
  if (state.left == 0) state.winner = seat;
}

std::vector<Standing> Pebbles::standings(const Setup& /*setup*/, const State& state) {
  return rank_by(std::vector<int>{state.winner == 0 ? 1 : 0, state.winner == 1 ? 1 : 0});
}

std::vector<std::int64_t> Pebbles::progress(const Setup& /*setup*/, const State& state) {
  return {state.left, state.left};
}

std::vector<Order> Pebbles::legal_orders(const View& view) {
  std::vector<Order> orders;
  for (int take = 1; take <= std::min(kTakeMax, view.left); ++take) orders.push_back({static_cast<std::uint8_t>(take)});
  return orders;
}

MoveLine Pebbles::move_line(const Setup& /*setup*/, const Event& event) {
  const SeatName who{event.seat};
  return {event.taken == 0 ? i18n("%1 resigns", who) : i18n("%1 takes %2", who, event.taken), event.seat};
}

std::string Pebbles::order_words(const Order& order) {
  return order == resign_order() ? "resign" : "take " + std::to_string(order.take);
}

Result<Order> Pebbles::parse_order(std::string_view words) {
  for (Order order; order.take <= kTakeMax; ++order.take) {
    if (same_word(trim(words), order_words(order))) return order;
  }
  return Error("\"%1\" is not an order: say take 1, take 2, take 3 or resign", plain_line(words, 64));
}

std::vector<Bot<Pebbles::View, Order>> Pebbles::bots() {
  const auto random = [](const View& view, Dice& dice) {
    const std::vector<Order> orders = legal_orders(view);
    return orders[dice.draw(orders.size())];
  };
  const auto best = [](const View& view, Dice& /*dice*/) {
    return Order{static_cast<std::uint8_t>(std::max(view.left % (kTakeMax + 1), 1))};
  };
  return {{{"random", 1, i18n("Takes any number.")}, random}, {{"best", 1, i18n("Leaves a multiple of four.")}, best}};
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::pebbles
