#include "core/games/cassebloc/bots.h"

#include <numeric>
#include <set>

#include "core/games/cassebloc/actions.h"
#include "core/games/cassebloc/blasts.h"
#include "core/games/cassebloc/paths.h"

namespace ludo::cassebloc {
namespace {

// What bot:best thinks things are worth.
constexpr int kWorthDoom = -10000;
constexpr int kWorthAmbush = -3000;  // A rival could leave it no escape, and live.
constexpr int kWorthTrap = 4000;     // It leaves a rival no escape.
constexpr int kWorthBrick = 60;
constexpr int kWorthThreat = 35;  // A rival has to run.
constexpr int kWorthItem = 25;
constexpr int kWorthRoom = 4;
constexpr int kWorthMoveToSafety = 5;
constexpr int kWorthMoveToGoal = 3;
constexpr int kWorthDetour = 12;  // A move, when choosing among goals.

constexpr int kTieBreaks = 16;  // Shades between one worth and the next.
constexpr int kDetourMax = 4;
constexpr int kGoalsTriedMax = 64;
constexpr int kWorkMax = 110'000;  // Past this, no more replies are tried.

/// A way to spend the rest of a turn.
struct Plan {
  State state;
  std::optional<Order> first;
  int actions = 0;
  int items = 0;
  int worth = 0;
  std::size_t number = 0;  // Its place as listed, so that no two plans sort alike.
};

/// Equal for plans that lead to the same position in another order.
std::uint64_t outcome_key(const Plan& plan, Seat seat) {
  const Grid& grid = plan.state.grid;
  std::uint64_t key = grid.index(plan.state.players[seat].cell) * 4 + plan.items;
  for (const Bomb& bomb : plan.state.bombs) key += Dice(grid.index(bomb.cell) * 16 + bomb.fuse).next();
  return key;
}

/// Every outcome of up to `actions` actions, shortest first.
std::vector<Plan> list_plans(const Settings& settings, const State& state, Seat seat, int actions) {
  std::vector<Plan> plans{{state}};
  std::set<std::uint64_t> seen{outcome_key(plans[0], seat)};
  for (std::size_t i = 0; i < plans.size() && plans[i].actions < actions; ++i) {
    for (Order action{0}; action.is_action(); ++action.code) {
      if (hindrance(settings, plans[i].state, seat, action) != Hindrance::none) continue;
      Plan plan = plans[i];
      perform(settings, plan.state, seat, action);
      plan.first = plan.first.value_or(action);
      plan.number = plans.size();
      ++plan.actions;
      plan.items += take_item(plan.state, seat) ? 1 : 0;
      if (seen.insert(outcome_key(plan, seat)).second) plans.push_back(std::move(plan));
    }
  }
  return plans;
}

/// About what it costs to judge one position, in cells visited.
int work_of(std::span<const Blast> blasts) {
  int work = 50;
  for (const Blast& blast : blasts) work += std::accumulate(blast.reach.begin(), blast.reach.end(), 10);
  return work;
}

/// Tries every way to spend the turn, then every reply of the rivals nearby to the most promising ones.
class Planner {
 public:
  explicit Planner(const View& view)
      : settings_(view.settings), state_(view.state), me_(*view.seat), rivals_(state_.living() - SeatSet::only(me_)) {}

  /// The best first, if the rivals do nothing.
  std::vector<Plan> rank_plans(Dice& dice) const {
    std::vector<Plan> plans = list_plans(settings_, state_, me_, state_.actions_left);
    const Distances to_goal(state_, me_, find_goal());
    for (Plan& plan : plans) {
      const int way = std::min(to_goal.to(plan.state.players[me_].cell), to_goal.to(state_.players[me_].cell) + 4);
      // Ties go to the shorter plan, then to the dice, so that two copies of the bot do not mirror each other.
      plan.worth = (judge(plan) - way * kWorthMoveToGoal) * kTieBreaks - plan.actions * 4 + dice.draw(4);
    }
    std::ranges::sort(plans, {}, [](const Plan& plan) { return std::pair(-plan.worth, plan.number); });
    return plans;
  }

  std::optional<Order> choose(Dice& dice) {
    std::vector<Plan> plans = rank_plans(dice);
    const Plan* best = nullptr;
    for (Plan& plan : plans) {
      if (best != nullptr && (plan.worth <= best->worth || work_ >= kWorkMax)) break;
      for (const Seat rival : rivals_) plan.worth += kTieBreaks * worst_reply(plan.state, rival);
      if (best == nullptr || plan.worth > best->worth) best = &plan;
    }
    return best->first;
  }

 private:
  /// What `seat` can do after `mover` and before the bomb phase.
  int actions_after(Seat mover, Seat seat) const {
    return seat != mover && (settings_.realtime || seat > mover) ? settings_.actions() : 0;
  }

  /// What a blast achieves beyond those that go off `earlier`.
  int yield(const State& state, const Blast& blast, std::span<const Blast> earlier) const {
    const auto is_new = [&](Cell cell) {
      return std::ranges::none_of(earlier, [&](const Blast& other) { return covers(state.grid, other, cell); });
    };
    int worth = 0;
    for_each_cell(state.grid, blast, [&](Cell cell) {
      if (state.grid.at(cell) == Tile::brick && is_new(cell)) worth += kWorthBrick;
    });
    for (const Seat rival : rivals_) {
      const Cell cell = state.players[rival].cell;
      if (covers(state.grid, blast, cell) && is_new(cell)) worth += kWorthThreat;
    }
    return worth;
  }

  bool could_flee_own_bomb(Cell stand, Cell bomb) const {
    State state = state_;
    state.players[me_].cell = stand;
    state.bombs = {{bomb, me_, static_cast<std::uint8_t>(settings_.fuse())}};
    return find_refuge(settings_, state, forecast(settings_, state), me_, settings_.actions() - 1).room > 0;
  }

  /// Where to head for: an item, or a cell from which to lay a useful bomb and get away.
  Cell find_goal() const {
    const std::vector<Blast> coming = forecast(settings_, state_);
    const Distances distances(state_, me_, state_.players[me_].cell);
    Cell goal = distances.reached().front();
    std::optional<int> best;
    int horizon = Distances::kFar;
    int tried = 0;
    for (const Cell cell : distances.reached()) {
      const int moves = distances.to(cell);
      if (moves > horizon || tried >= kGoalsTriedMax) break;
      const auto improves = [&](int worth) { return worth > 0 && (!best || worth - moves * kWorthDetour > *best); };
      const auto take = [&](int worth) {
        goal = cell;
        best = worth - moves * kWorthDetour;
        horizon = std::min(horizon, moves + kDetourMax);
      };
      if (state_.grid.at(cell) == Tile::item && improves(kWorthItem)) take(kWorthItem);
      for (Order lay = Order::of(Verb::bomb, Direction::up); lay.is_action(); ++lay.code) {
        const Cell spot = state_.grid.next(cell, lay.direction());
        if (spot == cell && !settings_.own_cell) continue;
        if (distances.to(spot) == Distances::kFar || state_.grid.at(spot) != Tile::floor) continue;
        const int worth = yield(state_, blast_at(settings_, state_, spot, me_), coming);
        if (!improves(worth)) continue;
        ++tried;
        if (could_flee_own_bomb(cell, spot)) take(worth);
      }
    }
    return goal;
  }

  int judge(const Plan& plan) const {
    const State& state = plan.state;
    const std::vector<Blast> blasts = forecast(settings_, state);
    Refuge mine = find_refuge(settings_, state, blasts, me_, 0);
    if (plan.items > 0 && mine.room > 0) {
      // The item may well be a Yellow Flame, which lengthens the bombs that are already laid.
      State longer = state;
      apply_item(settings_, longer, me_, Item::yellow_flame);
      mine = find_refuge(settings_, longer, forecast(settings_, longer), me_, 0);
    }
    int worth = plan.items * kWorthItem + mine.room * kWorthRoom;
    worth += mine.room > 0 ? -mine.moves * kWorthMoveToSafety : kWorthDoom + mine.moves * kWorthBrick;
    for (std::size_t i = 0; i < blasts.size(); ++i) {
      if (blasts[i].owner == me_) worth += yield(state, blasts[i], std::span(blasts).first(i));
    }
    for (const Seat rival : rivals_) {
      const Refuge theirs = find_refuge(settings_, state, blasts, rival, actions_after(me_, rival));
      worth += theirs.room == 0 ? kWorthTrap : theirs.moves - theirs.room;
    }
    return worth;
  }

  bool is_near(const State& state, Seat rival) const {
    const auto gap = [](int a, int b, int side) { return std::min(std::abs(a - b), side - std::abs(a - b)); };
    const Cell mine = state.players[me_].cell;
    const Cell theirs = state.players[rival].cell;
    return gap(mine.x, theirs.x, state.grid.width) + gap(mine.y, theirs.y, state.grid.height) <=
           settings_.actions() + 4;
  }

  /// 0, or less if the rival has a turn that leaves no escape.
  int worst_reply(State state, Seat rival) {
    if (work_ >= kWorkMax || !is_near(state, rival)) return 0;
    if (settings_.realtime || rival < me_) {
      for (const Blast& blast : rehearse_phase(settings_, state)) {
        const Player& player = state.players[rival];
        if (player.lives == 1 && player.invincible == 0 && covers(state.grid, blast, player.cell)) return 0;
      }
      for (Player& player : state.players) player.invincible -= player.invincible > 0 ? 1 : 0;
    }
    int worst = 0;
    const std::vector<Plan> replies = list_plans(settings_, state, rival, settings_.actions());
    for (const Plan& reply : replies) {
      if (work_ >= kWorkMax) break;
      const std::vector<Blast> blasts = forecast(settings_, reply.state);
      work_ += work_of(blasts);
      if (find_refuge(settings_, reply.state, blasts, me_, actions_after(rival, me_)).room > 0) continue;
      if (find_refuge(settings_, reply.state, blasts, rival, 0).room > 0) return kWorthAmbush;
      worst = kWorthAmbush / 4;  // It would cost the rival a life too.
    }
    return worst;
  }

  const Settings& settings_;
  const State& state_;
  Seat me_;
  SeatSet rivals_;
  int work_ = 0;
};

Order choose_at_random(const View& view, Dice& dice) {
  const std::vector<Order> orders = CasseBloc::legal_orders(view);
  return orders[dice.draw(orders.size())];
}

Order choose_best(const View& view, Dice& dice) {
  return Planner(view).choose(dice).value_or(CasseBloc::timeout_order(view));
}

}  // namespace

std::vector<Order> rank_first_orders(const View& view, Dice& dice) {
  std::vector<Order> orders;
  for (const Plan& plan : Planner(view).rank_plans(dice)) {
    if (!orders.empty() && plan.worth < kWorthDoom * kTieBreaks / 2) break;
    const Order first = plan.first.value_or(CasseBloc::timeout_order(view));
    if (std::ranges::find(orders, first) == orders.end()) orders.push_back(first);
  }
  return orders;
}

std::vector<Bot<View, Order>> CasseBloc::bots() {
  return {
      {{.name = "random", .help = i18n("Plays any possible order, each as likely as another.")}, choose_at_random},
      {{.name = "best", .help = i18n("Breaks bricks, keeps a way out, and traps a rival who has none.")}, choose_best}};
}

}  // namespace ludo::cassebloc
