#include <map>

#include "core/games/cassebloc/actions.h"
#include "core/games/cassebloc/blasts.h"

namespace ludo::cassebloc {
namespace {

constexpr int kBricksPerItem = 6;

std::vector<Standing> rank_players(const Settings& settings, const State& state) {
  std::vector<std::array<int, 2>> keys;
  for (const Player& player : std::span(state.players).first(settings.players)) {
    keys.push_back({player.lives, player.alive() ? player.bricks : player.fell});
  }
  return rank_by(keys);
}

/// One step of the game.
class Referee {
 public:
  Referee(const Settings& settings, State& state, Dice& dice, Events<Event>& events)
      : settings_(settings), state_(state), dice_(dice), events_(events) {}

  void play_turn_order(Seat seat, Order order) {
    play(seat, order);
    if (state_.over || (order.is_action() && --state_.actions_left > 0)) return;
    const SeatSet later = state_.living() - SeatSet::first(seat + 1);
    if (later.empty()) finish_round();
    if (state_.over) return;
    state_.turn = later.empty() ? state_.living().front() : later.front();
    state_.actions_left = settings_.actions();
  }

  void play_tick(std::span<const Given<Order>> orders) {
    for (int i = 0; i < settings_.players && !state_.over; ++i) {
      const auto seat = static_cast<Seat>((state_.turn + i) % settings_.players);
      const auto given = std::ranges::find(orders, seat, &Given<Order>::seat);
      if (given != orders.end()) play(seat, given->order);
    }
    if (!state_.over) finish_round();
    state_.turn = (state_.round - 1) % settings_.players;
  }

 private:
  void play(Seat seat, Order order) {
    if (order.verb() == Verb::resign) {
      const Cell cell = state_.players[seat].cell;
      events_.add(Event{.kind = Event::Kind::resigned, .seat = seat, .to = cell});
      remove_players(SeatSet::only(seat));
      if (state_.living().size() <= 1) finish_game();
    } else if (!order.is_action()) {
      if (!settings_.realtime) events_.add(Event{.kind = Event::Kind::ended, .seat = seat});
    } else if (hindrance(settings_, state_, seat, order) != Hindrance::none) {
      events_.add(Event{.kind = Event::Kind::dropped, .seat = seat, .order = order});
    } else {
      events_.add(perform(settings_, state_, seat, order));
      if (!take_item(state_, seat)) return;
      const Item item = item_for_draw(dice_.draw(100));
      apply_item(settings_, state_, seat, item);
      events_.add(Event{.kind = Event::Kind::picked_up, .seat = seat, .to = state_.players[seat].cell, .item = item});
    }
  }

  void finish_round() {
    const std::vector<Blast> blasts = burn_fuses(settings_, state_);
    if (!blasts.empty()) {
      for (const Blast& blast : blasts) {
        events_.add(Event{.kind = Event::Kind::exploded, .seat = blast.owner, .blast = blast});
      }
      hit_players(blasts);
      break_bricks(blasts);
    }
    for (Player& player : state_.players) player.invincible -= player.invincible > 0 ? 1 : 0;

    const bool contested = state_.living().size() > 1;
    if (contested && state_.round < settings_.rounds) {
      ++state_.round;
      if (!settings_.realtime) events_.add(Event{.kind = Event::Kind::round_began, .count = state_.round});
      return;
    }
    if (contested) events_.add(Event{.kind = Event::Kind::capped});
    finish_game();
  }

  void hit_players(const std::vector<Blast>& blasts) {
    SeatSet fallen;
    for (const Seat seat : state_.living()) {
      Player& player = state_.players[seat];
      Event hit{.seat = seat, .to = player.cell};
      for (const Blast& blast : blasts) {
        if (!covers(state_.grid, blast, player.cell)) continue;
        ++hit.count;
        hit.seats.insert(blast.owner);
      }
      if (hit.count == 0) continue;
      if (player.invincible > 0) {
        hit.kind = Event::Kind::shielded;
      } else if (hit.count < player.lives) {
        hit.kind = Event::Kind::hurt;
        player.lives -= hit.count;
      } else if (player.heart == Heart::held) {
        hit.kind = Event::Kind::heart_spent;
        player.heart = Heart::spent;
        player.lives = 1;
      } else {
        hit.kind = Event::Kind::eliminated;
        fallen.insert(seat);
      }
      events_.add(hit);
    }
    remove_players(fallen);
  }

  void break_bricks(const std::vector<Blast>& blasts) {
    Grid& grid = state_.grid;
    std::map<std::size_t, SeatSet> breakers;  // By cell, so in reading order.
    for (const Blast& blast : blasts) {
      for_each_cell(grid, blast, [&](Cell cell) {
        if (grid.at(cell) == Tile::item) grid.set(cell, Tile::floor);
        if (grid.at(cell) == Tile::brick) breakers[grid.index(cell)].insert(blast.owner);
      });
    }
    std::array<int, kPlayersMax> broken{};
    for (const auto& [index, seats] : breakers) {
      grid.set(grid.cell(index), dice_.draw(kBricksPerItem) == 0 ? Tile::item : Tile::floor);
      for (const Seat seat : seats) ++broken[seat];
    }
    for (Seat seat = 0; seat < kPlayersMax; ++seat) {
      state_.players[seat].bricks += broken[seat];
      if (broken[seat] > 0) events_.add(Event{.kind = Event::Kind::broke_bricks, .seat = seat, .count = broken[seat]});
    }
  }

  void remove_players(SeatSet seats) {
    const int place = settings_.players - state_.living().size() + 1;
    for (const Seat seat : seats) {
      state_.players[seat].lives = 0;
      state_.players[seat].fell = place;
    }
  }

  void finish_game() {
    state_.over = true;
    state_.actions_left = 0;
    if (!events_.wanted()) return;
    const SeatSet first = leaders(settings_, state_);
    events_.add(Event{
        .kind = first.size() == 1 ? Event::Kind::won : Event::Kind::drawn, .seat = first.front(), .seats = first});
  }

  const Settings& settings_;
  State& state_;
  Dice& dice_;
  Events<Event>& events_;
};

}  // namespace

SeatSet State::living() const {
  SeatSet seats;
  for (int seat = 0; seat < kPlayersMax; ++seat) {
    if (players[seat].alive()) seats.insert(seat);
  }
  return seats;
}

SeatSet leaders(const Settings& settings, const State& state) {
  const std::vector<Standing> standings = rank_players(settings, state);
  SeatSet first;
  for (int seat = 0; seat < settings.players; ++seat) {
    if (standings[seat].rank == 1) first.insert(seat);
  }
  return first;
}

State CasseBloc::start(const Setup& setup, Dice& /*dice*/) {
  const Map& map = setup.map;
  State state{.grid = map.grid, .actions_left = static_cast<std::uint8_t>(setup.settings.actions())};
  for (int seat = 0; seat < setup.settings.players; ++seat) {
    state.players[seat] = {.cell = map.spawns[seat], .lives = 1, .capacity = map.bombs, .range = map.range};
  }
  return state;
}

SeatSet CasseBloc::to_play(const Setup& setup, const State& state) {
  if (state.over) return {};
  return setup.settings.realtime ? state.living() : SeatSet::only(state.turn);
}

Result<void> CasseBloc::check(const Setup& setup, const State& state, Seat seat, const Order& order) {
  if (!order.well_formed()) return Error("there is no such order");
  if (setup.settings.realtime) return {};
  if (order.verb() == Verb::wait) return Error("wait is for real time: say end to give up the rest of the turn");
  if (!order.is_action()) return {};
  const Hindrance found = hindrance(setup.settings, state, seat, order);
  if (found == Hindrance::none) return {};
  return Error(explain(found));
}

void CasseBloc::advance(const Setup& setup, State& state, std::span<const Given<Order>> orders, Dice& dice,
                        Events<Event>& events) {
  Referee referee(setup.settings, state, dice, events);
  if (setup.settings.realtime) {
    referee.play_tick(orders);
  } else {
    referee.play_turn_order(orders[0].seat, orders[0].order);
  }
}

std::vector<Standing> CasseBloc::standings(const Setup& setup, const State& state) {
  std::vector<Standing> standings = rank_players(setup.settings, state);
  for (std::size_t seat = 0; seat < standings.size(); ++seat) {
    standings[seat].score = state.players[seat].bricks;
    standings[seat].failed = !state.players[seat].alive();
    if (standings[seat].failed) standings[seat].setback = Setback::eliminated;
  }
  return standings;
}

std::vector<std::int64_t> CasseBloc::progress(const Setup& setup, const State& state) {
  std::vector<std::int64_t> bricks(setup.settings.players);
  for (std::size_t seat = 0; seat < bricks.size(); ++seat) bricks[seat] = state.players[seat].bricks;
  return bricks;
}

}  // namespace ludo::cassebloc
