#include "core/games/fourinarow/fourinarow.h"

namespace ludo::fourinarow {
namespace {

constexpr int kMovesAhead = 6;
constexpr int kWin = 100;
constexpr int kBlock = kWin / 2;
constexpr int kUnbeatable = 10 * kWin;
constexpr std::array kMiddleFirst{3, 2, 4, 1, 5, 0, 6};

/// What a disc in `cell` is worth to `seat`, by negamax. Once it is known to be below `floor`, the search stops early.
int worth(State& state, Seat seat, Cell cell, int moves, int floor) {
  std::vector<Seat>& column = state.columns[static_cast<std::size_t>(cell.x)];
  column.push_back(seat);
  // An early win beats a late one. Short of a win, the middle columns lie on the most lines.
  const bool wins = line_through(state, cell) >= kLine;
  const int gain = wins ? kWin * moves : std::min(cell.x, kColumns - 1 - cell.x);
  std::optional<int> reply;
  for (const int x : kMiddleFirst) {
    if (wins || moves == 1 || (reply && gain - *reply < floor)) break;
    if (const std::optional<Cell> next = landing(state, x)) {
      const int known = reply.value_or(-kUnbeatable);
      reply = std::max(known, worth(state, static_cast<Seat>(1 - seat), *next, moves - 1, known + 1));
    }
  }
  column.pop_back();
  return gain - reply.value_or(0);
}

Order any_of(const std::vector<Order>& orders, Dice& dice) {
  return orders[dice.draw(orders.size())];
}

}  // namespace

std::vector<Order> best_orders(State state) {
  std::vector<Order> orders;
  int best = -kUnbeatable;
  for (const int x : kMiddleFirst) {
    const std::optional<Cell> cell = landing(state, x);
    if (!cell) continue;
    // Even when all is lost it blocks a line, since the other player may miss the second one.
    const int block = worth(state, static_cast<Seat>(1 - state.turn), *cell, 1, 0) == kWin ? kBlock : 0;
    const int value = block + worth(state, state.turn, *cell, kMovesAhead, best - block);
    if (value > best) orders.clear();
    best = std::max(best, value);
    if (value == best) orders.push_back({static_cast<std::uint8_t>(x + 1)});
  }
  return orders;
}

std::vector<Bot<FourInARow::View, Order>> FourInARow::bots() {
  const auto random = [](const View& view, Dice& dice) { return any_of(legal_orders(view), dice); };
  const auto best = [](const View& view, Dice& dice) { return any_of(best_orders(view), dice); };
  return {{{"random", 1, i18n("Plays any column.")}, random}, {{"best", 1, i18n("Looks six moves ahead.")}, best}};
}

}  // namespace ludo::fourinarow
