#pragma once

#include "core/games/cassebloc/actions.h"
#include "core/games/cassebloc/blasts.h"
#include "tests/support/support.h"

namespace ludo::cassebloc {

using Rows = std::vector<std::string>;

inline std::string map_text(const Rows& rows, int bombs = 1) {
  return std::to_string(bombs) + "\n" + std::to_string(rows[0].size()) + " " + std::to_string(rows.size()) + "\n" +
         join(rows, "\n") + "\n";
}

/// A match whose state a test may arrange. Every `p` of the map is a player.
struct Position {
  explicit Position(const Rows& rows, const std::vector<Option>& options = {}, int bombs = 1) {
    const GameMap map = must(read_maps(map_text(rows, bombs))).front();
    const Game game = CasseBloc::describe();
    const std::vector<Option> stored = must(normalize_options(game.options, options));
    setup = must(CasseBloc::prepare(map.seats_max, OptionValues(game.options, stored), map.bytes));
    state = CasseBloc::start(setup, dice);
  }

  /// One step, with an order for each seat that is to play. Returns "accepted" or the refusal.
  std::string step(const std::vector<std::string>& words) {
    std::vector<Given<Order>> orders;
    for (const Seat seat : CasseBloc::to_play(setup, state)) {
      orders.push_back({seat, must(CasseBloc::parse_order(words.at(orders.size())))});
      if (const Result<void> legal = CasseBloc::check(setup, state, seat, orders.back().order); !legal) {
        return refusal(legal);
      }
    }
    Events<Event> kept(events);
    CasseBloc::advance(setup, state, orders, dice, kept);
    return "accepted";
  }

  /// Several steps of a game in turns.
  void play(const std::vector<std::string>& orders) {
    for (const std::string& order : orders) ASSERT_EQ(step({order}), "accepted") << order;
  }

  /// Nobody does anything more until that many bomb phases have passed.
  void idle(int rounds = 1) {
    const std::vector<std::string> nothing(kPlayersMax, setup.settings.realtime ? "wait" : "end");
    for (const int until = state.round + rounds; !state.over && state.round < until;) step(nothing);
  }

  std::vector<int> ranks() const {
    std::vector<int> found;
    for (const Standing& standing : CasseBloc::standings(setup, state)) found.push_back(standing.rank);
    return found;
  }

  /// The cells of one row that any blast has covered.
  std::vector<int> burnt(std::uint8_t y) const {
    std::vector<int> columns;
    for (std::uint8_t x = 0; x < state.grid.width; ++x) {
      const auto burns = [&](const Event& event) {
        return event.kind == Event::Kind::exploded && covers(state.grid, event.blast, {x, y});
      };
      if (std::ranges::any_of(events, burns)) columns.push_back(x);
    }
    return columns;
  }

  std::vector<std::string> log() const {
    const std::vector<std::string> names{"Ann", "Bob", "Cy", "Di"};
    std::vector<std::string> lines;
    lines.reserve(events.size());
    for (const Event& event : events) lines.push_back(CasseBloc::move_line(setup, event).text.str(names));
    return lines;
  }

  Player& player(int seat) { return state.players[seat]; }
  auto count(Tile tile) const { return std::ranges::count(state.grid.tiles, static_cast<std::uint8_t>(tile)); }

  Setup setup;
  Dice dice{1};
  State state;
  std::vector<Event> events;
};

inline const Rows kMapA{"xxxxxxxxx", "xp mmmmmx", "x xmxmx x", "xmmmmm px", "xxxxxxxxx"};

/// Seat 0 at the left end of a corridor from x = 1 to 7, and seat 1 out of harm's way.
inline const Rows kCorridor{"xxxxxxxxx", "xp      x", "xxxxxxxxx", "xpxxxxxxx", "xxxxxxxxx"};

}  // namespace ludo::cassebloc
