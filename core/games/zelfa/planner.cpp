#include "core/games/zelfa/planner.h"

#include <algorithm>
#include <limits>

namespace ludo::zelfa {
namespace {

// Scores are in sixtieths of an HP, which keeps a block's odds whole.
constexpr int kHpScore = 60;
constexpr int kKillScore = 5 * kHpScore;
constexpr int kStepScoreInBattle = 2;  // A step nearer, in a turn with a hit or a heal.
constexpr int kCautionPercent = 30;    // A threat counts for less than a hit: the enemy may pick someone else.

int expected_loss(const Hit& hit) {
  return hit.damage * kHpScore * (kBlockOdds - (hit.may_block ? 1 : 0)) / kBlockOdds;
}

/// Makes the weakest the first to be hit, or healed.
int frailty(const Character& character) {
  return (facts_of(Class::warrior).hp - character.hp) * kHpScore / 10;
}

struct Action {
  int score = 0;
  std::optional<Order> order;
};

/// A number for each facing.
using ByFacing = std::array<int, kFacings.size()>;

class Planner {
 public:
  explicit Planner(const View& view)
      : setup_(view.setup), map_(view.map()), state_(view.state), id_(state_.active_id()), start_(state_.active()) {
    me().hp = 0;  // Off the field, so that the cell it leaves blocks nobody.
    std::vector<Cell> goals;
    for (const int enemy : state_.living(1 - team_of(id_))) {
      const Character& other = state_.characters[enemy];
      if (other.role != Class::medic) threats_.push_back({enemy, Reach(map_, state_, enemy)});
      if (start_.role != Class::medic) goals.push_back(other.cell);
    }
    if (start_.role == Class::medic) goals = cells_of_neediest_allies();
    me().hp = start_.hp;
    walk_ = walking_distances(map_, goals);
  }

  /// Calls `consider(score, first order)` for each way to play the rest of the turn.
  void weigh_plans(Dice& dice, const auto& consider) {
    const auto consider_action = [&](int score, const Action& action, const Order& first) {
      if (action.order) consider(score + action.score, first);
    };
    std::vector<Cell> stands = state_.moved ? std::vector{start_.cell} : Reach(map_, state_, id_).cells();
    dice.shuffle(stands);  // The first of equal plans is kept, and no direction should be favoured.
    const std::array<Action, 4> from_start = actions_from(start_.cell);
    for (const Cell stand : stands) {
      const std::array<Action, 4> from_stand = actions_from(stand);
      const ByFacing risks = risks_at(stand);
      for (const Facing facing : kFacings) {
        if (state_.rotated && facing != start_.facing) continue;
        const int effort = (stand == start_.cell ? 0 : 1) + (facing == start_.facing ? 0 : 1);
        const int base = -risks[index(facing)] - effort;
        const Order turn = facing == start_.facing ? Order() : Order::rotate(facing);
        const Order go = stand == start_.cell ? turn : Order::move(stand);
        consider(base - (state_.acted ? kStepScoreInBattle : urgency()) * steps_to_go(stand), go);

        // It can act before or after its move, and before or after its rotation.
        const int acting = base - kStepScoreInBattle * steps_to_go(stand);
        const Action& unturned = from_start[index(start_.facing)];
        consider_action(acting, unturned, unturned.order.value_or(Order()));
        if (facing != start_.facing) consider_action(acting, from_start[index(facing)], turn);
        if (stand == start_.cell) continue;
        consider_action(acting, from_stand[index(start_.facing)], go);
        consider_action(acting, from_stand[index(facing)], go);
      }
    }
  }

 private:
  struct Threat {
    int id;
    Reach reach;
  };

  static std::size_t index(Facing facing) { return static_cast<std::size_t>(facing); }
  Character& me() { return state_.characters[id_]; }

  /// What a step nearer is worth. It grows, so that two careful teams do meet.
  int urgency() const { return start_.role == Class::medic ? 12 : std::min(8 + 4 * state_.round, 60); }

  int steps_to_go(Cell stand) const {
    const int close_enough = std::min(facts_of(start_.role).range, start_.role == Class::medic ? 2 : 3);
    return std::max(0, walk_[map_.index_of(stand)] - close_enough);
  }

  std::vector<Cell> cells_of_neediest_allies() const {
    std::vector<Cell> all;
    std::vector<Cell> wounded;
    for (const int ally : state_.living(team_of(id_))) {
      const Character& other = state_.characters[ally];
      if (other.role != Class::medic) all.push_back(other.cell);
      if (other.hp < facts_of(other.role).hp) wounded.push_back(other.cell);
    }
    return wounded.empty() ? all : wounded;
  }

  int score_of(const Hit& hit) const {
    const Character& victim = state_.characters[hit.victim];
    int score = expected_loss(hit) + (hit.damage >= victim.hp ? kKillScore : 0) + frailty(victim);
    if (victim.role == Class::medic) score = score * 2 / 3;
    return team_of(hit.victim) == team_of(id_) ? -score * 5 / 4 : score;
  }

  int score_of(const Order& action) const {
    if (action.kind == Order::Kind::heal) {
      const Character& patient = state_.characters[action.id];
      return std::min(facts_of(patient.role).hp - patient.hp, 3) * kHpScore + frailty(patient);
    }
    int score = 0;
    for (const Hit& hit : hits_of(setup_, state_, id_, action.cell)) score += score_of(hit);
    return score;
  }

  Action best_action() const {
    Action best;
    for (const Order& action : actions_of(map_, state_)) {
      if (action.kind == Order::Kind::fireball && !enemy_within(action.cell, 1)) continue;
      if (const int score = score_of(action); score > best.score) best = {score, action};
    }
    return best;
  }

  bool enemy_within(Cell cell, int steps) const {
    const int first = (1 - team_of(id_)) * kTeamSize;
    return std::any_of(state_.characters.begin() + first, state_.characters.begin() + first + kTeamSize,
                       [&](const Character& enemy) { return enemy.hp > 0 && distance(enemy.cell, cell) <= steps; });
  }

  /// The best action that does any good, for each facing.
  std::array<Action, 4> actions_from(Cell stand) {
    std::array<Action, 4> actions{};
    if (state_.acted) return actions;
    if (start_.role != Class::medic && !enemy_within(stand, facts_of(start_.role).range + 1)) return actions;
    me().cell = stand;
    if (start_.role == Class::sorcerer || start_.role == Class::medic) {
      actions.fill(best_action());
      return actions;
    }
    for (const Facing facing : kFacings) {
      me().facing = facing;
      actions[index(facing)] = best_action();
    }
    return actions;
  }

  /// The cells from which an enemy could hit `stand` in its next turn.
  std::vector<Cell> firing_places(const Threat& threat, Cell stand) const {
    const Character& enemy = state_.characters[threat.id];
    const ClassFacts& facts = facts_of(enemy.role);
    std::vector<Cell> places;
    if (distance(enemy.cell, stand) > facts.move + facts.range + 1) return places;
    if (enemy.role == Class::sorcerer) {
      std::ranges::copy_if(threat.reach.cells(), std::back_inserter(places),
                           [&](Cell cell) { return cell != stand && distance(cell, stand) <= facts.range + 1; });
      return places;
    }
    for (const Facing facing : kFacings) {
      Cell cell = stand + step_of(facing);
      for (int steps = 0; steps < facts.range && map_.is_open(cell); ++steps, cell = cell + step_of(facing)) {
        if (threat.reach.contains(cell)) places.push_back(cell);
        if (occupant(state_, cell)) break;
      }
    }
    return places;
  }

  /// The cost of ending the turn on `stand`, if every enemy strikes from its best side.
  ByFacing risks_at(Cell stand) {
    me().cell = stand;
    ByFacing losses{};
    ByFacing exposure{};  // Where nothing else decides, it keeps enemies in front.
    for (const Threat& threat : threats_) {
      const Character& enemy = state_.characters[threat.id];
      const std::vector<Cell> places = firing_places(threat, stand);
      for (const Facing facing : kFacings) {
        me().facing = facing;
        int worst = 0;
        for (const Cell place : places) {
          worst = std::max(worst, expected_loss(hit_on(setup_, state_, id_, enemy.role, place)));
        }
        losses[index(facing)] += worst;
        exposure[index(facing)] += static_cast<int>(side_of_hit(enemy.cell, stand, facing));
      }
    }
    ByFacing risks{};
    for (std::size_t i = 0; i < risks.size(); ++i) {
      const int deadly = losses[i] >= start_.hp * kHpScore ? kKillScore / 2 : 0;
      risks[i] = (std::min(losses[i], 2 * start_.hp * kHpScore) + deadly) * kCautionPercent / 100 + exposure[i];
    }
    return risks;
  }

  const Setup& setup_;
  const Map& map_;
  State state_;  // A copy, in which the character tries out cells and facings.
  int id_;
  Character start_;
  std::vector<Threat> threats_;
  std::vector<int> walk_;
};

}  // namespace

Order plan_turn(const View& view, Dice& dice) {
  int best_score = std::numeric_limits<int>::min();
  Order best;
  Planner(view).weigh_plans(dice, [&](int score, const Order& first) {
    if (score <= best_score) return;
    best_score = score;
    best = first;
  });
  return best;
}

std::vector<Order> rank_first_orders(const View& view, Dice& dice) {
  std::vector<Action> firsts;
  Planner(view).weigh_plans(dice, [&](int score, const Order& first) {
    const auto known = std::ranges::find(firsts, std::optional(first), &Action::order);
    if (known == firsts.end()) {
      firsts.push_back({score, first});
    } else {
      known->score = std::max(known->score, score);
    }
  });
  std::ranges::stable_sort(firsts, std::greater(), &Action::score);
  std::vector<Order> orders;
  orders.reserve(firsts.size());
  for (const Action& first : firsts) orders.push_back(*first.order);
  return orders;
}

}  // namespace ludo::zelfa
