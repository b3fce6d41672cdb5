#include "core/games/fourinarow/fourinarow.h"

#include "core/rules/match.h"

namespace ludo::fourinarow {

std::optional<Seat> owner(const State& state, Cell cell) {
  if (cell.x < 0 || cell.x >= kColumns) return std::nullopt;
  const std::vector<Seat>& column = state.columns[static_cast<std::size_t>(cell.x)];
  const int height = kRows - 1 - cell.y;
  if (height < 0 || height >= std::ssize(column)) return std::nullopt;
  return column[static_cast<std::size_t>(height)];
}

std::optional<Cell> landing(const State& state, int x) {
  if (x < 0 || x >= kColumns) return std::nullopt;
  const int y = kRows - 1 - static_cast<int>(state.columns[static_cast<std::size_t>(x)].size());
  return y < 0 ? std::nullopt : std::optional(Cell{x, y});
}

int line_through(const State& state, Cell cell) {
  const std::optional<Seat> seat = owner(state, cell);
  const auto beyond = [&](int dx, int dy) {
    int count = 0;
    while (seat && owner(state, {cell.x + dx * (count + 1), cell.y + dy * (count + 1)}) == seat) ++count;
    return count;
  };
  const auto along = [&](int dx, int dy) { return beyond(dx, dy) + 1 + beyond(-dx, -dy); };
  return std::max({along(1, 0), along(0, 1), along(1, 1), along(1, -1)});
}

Game FourInARow::describe() {
  return {.name = "fourinarow",
          .title = i18n("Four in a Row"),
          .summary = i18n("Drop discs in turn. The first to line up four, in any direction, wins."),
          .seats_min = 2,
          .seats_max = 2,
          .seats_usual = 2,
          .progress_label = i18n("Longest line")};
}

Result<Setup> FourInARow::prepare(int /*seats*/, const OptionValues& /*options*/, ByteView map) {
  if (!map.empty()) return Error("this game has no maps");
  return Setup{};
}

SeatSet FourInARow::to_play(const Setup& /*setup*/, const State& state) {
  return state.winner || legal_orders(state).empty() ? SeatSet() : SeatSet::only(state.turn);
}

Result<void> FourInARow::check(const Setup& /*setup*/, const State& state, Seat /*seat*/, const Order& order) {
  const int column = order.column;
  if (order == resign_order() || landing(state, column - 1)) return {};
  return column > kColumns ? Error("there is no column %1", column) : Error("column %1 is full", column);
}

void FourInARow::advance(const Setup& /*setup*/, State& state, std::span<const Given<Order>> orders, Dice& /*dice*/,
                         Events<Event>& events) {
  const auto [seat, order] = orders.front();
  const std::optional<Cell> cell = landing(state, order.column - 1);
  events.add(Event{seat, cell});
  state.turn = static_cast<Seat>(1 - seat);
  if (!cell) {  // The only checked order that lands nowhere is to resign.
    state.winner = state.turn;
    return;
  }
  state.columns[static_cast<std::size_t>(cell->x)].push_back(seat);
  if (line_through(state, *cell) >= kLine) state.winner = seat;
}

std::vector<Standing> FourInARow::standings(const Setup& /*setup*/, const State& state) {
  return rank_by(std::vector<int>{state.winner == 0 ? 1 : 0, state.winner == 1 ? 1 : 0});
}

std::vector<std::int64_t> FourInARow::progress(const Setup& /*setup*/, const State& state) {
  std::vector<std::int64_t> longest(2);
  for (int index = 0; index < kColumns * kRows; ++index) {
    const Cell cell{index % kColumns, index / kColumns};
    if (const std::optional<Seat> seat = owner(state, cell)) {
      longest[*seat] = std::max<std::int64_t>(longest[*seat], line_through(state, cell));
    }
  }
  return longest;
}

std::vector<Order> FourInARow::legal_orders(const View& view) {
  std::vector<Order> orders;
  for (Order order{1}; order.column <= kColumns; ++order.column) {
    if (landing(view, order.column - 1)) orders.push_back(order);
  }
  return orders;
}

MoveLine FourInARow::move_line(const Setup& /*setup*/, const Event& event) {
  const SeatName who{event.seat};
  return {event.landed ? i18n("%1 plays column %2", who, event.landed->x + 1) : i18n("%1 resigns", who), event.seat};
}

std::string FourInARow::order_words(const Order& order) {
  return order == resign_order() ? "resign" : "drop " + std::to_string(order.column);
}

Result<Order> FourInARow::parse_order(std::string_view words) {
  for (Order order; order.column <= kColumns; ++order.column) {
    if (same_word(trim(words), order_words(order))) return order;
  }
  return Error("\"%1\" is not an order: say drop 1 to drop 7, or resign", plain_line(words, 64));
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::fourinarow
