#include "core/games/galax/automatic.h"

#include <algorithm>

namespace ludo::galax {
namespace {

constexpr int kGubruColonyGuard = 15;
constexpr int kCzinGatheringTicks = 60;

void attack_from_mother(State& state, StarId mother) {
  const int force = gubru_force(state.year);
  const auto can_send = [&] { return state.stars[mother].ships > force + kGubruReserve; };
  if (!can_send()) return;
  std::array<bool, kStarsMax> awaited{};
  for (const Fleet& fleet : state.fleets) awaited[fleet.to] |= fleet.owner == Empire::gubru;
  const auto is_awaited = [&](StarId star) { return awaited[star]; };
  std::vector<StarId> targets = foreign_stars(state, mother);
  if (!std::ranges::all_of(targets, is_awaited)) std::erase_if(targets, is_awaited);
  for (std::size_t next = 0; !targets.empty() && can_send(); ++next)
    launch(state, mother, targets[next % targets.size()], force);
}

bool is_czin(const State& state, StarId star) {
  return state.stars[star].owner == Empire::czin;
}

void send_all_but_guard(State& state, StarId from, StarId to) {
  if (const int spare = state.stars[from].ships - kCzinGuard; spare > 0) launch(state, from, to, spare);
}

/// The other Czin stars within reach of the base.
std::vector<StarId> suppliers(const State& state) {
  const StarId base = state.czin.base;
  std::vector<StarId> ids;
  for (StarId id = 0; id < static_cast<StarId>(state.stars.size()); ++id) {
    if (id != base && is_czin(state, id) &&
        travel_ticks(state.stars[id].place, state.stars[base].place) <= kCzinGatheringTicks)
      ids.push_back(id);
  }
  return ids;
}

void establish(State& state, StarId mother) {
  CzinPlan& plan = state.czin;
  const bool landed = is_czin(state, plan.target);
  plan.base = landed ? plan.target : mother;
  plan.mode = landed ? CzinPlan::Mode::conquer : CzinPlan::Mode::gather;
  if (!landed) return;
  const int force = czin_force(state.year);
  for (const StarId target : foreign_stars(state, plan.base)) {
    if (state.stars[plan.base].ships < force) break;
    plan.awaited = std::max(plan.awaited, launch(state, plan.base, target, force));
  }
}

void gather(State& state, StarId mother) {
  CzinPlan& plan = state.czin;
  plan.mode = CzinPlan::Mode::gather;
  if (plan.base != mother && (!is_czin(state, plan.base) || suppliers(state).empty())) {
    if (is_czin(state, plan.base)) send_all_but_guard(state, plan.base, mother);
    plan.base = mother;
  }
  const int ships = state.stars[plan.base].ships;
  if (ships < 3 * czin_force(state.year)) {
    for (const StarId supplier : suppliers(state)) send_all_but_guard(state, supplier, plan.base);
  } else if (const std::vector<StarId> targets = foreign_stars(state, plan.base); !targets.empty()) {
    plan.target =
        *std::ranges::max_element(targets, {}, [&](StarId id) { return armada_score(state.stars, plan.base, id); });
    plan.awaited = launch(state, plan.base, plan.target, ships);
    plan.mode = CzinPlan::Mode::establish;
  }
}

}  // namespace

std::vector<StarId> foreign_stars(const State& state, StarId origin) {
  const Star& from = state.stars[origin];
  std::vector<StarId> ids;
  for (StarId id = 0; id < static_cast<StarId>(state.stars.size()); ++id) {
    if (state.stars[id].owner != from.owner) ids.push_back(id);
  }
  std::ranges::sort(ids, {}, [&](StarId id) { return std::pair(distance(from.place, state.stars[id].place), id); });
  return ids;
}

int cluster_value(const std::vector<Star>& stars, StarId centre) {
  int value = 0;
  for (const Star& other : stars) {
    const int apart = distance(stars[centre].place, other.place);
    if (apart > 0 && apart <= 400) value += (500 - apart) * (500 - apart);
  }
  return value;
}

int armada_score(const std::vector<Star>& stars, StarId base, StarId target) {
  const int cluster = cluster_value(stars, target);
  return cluster == 0 ? 0 : cluster - 300 * distance(stars[base].place, stars[target].place);
}

void launch_gubru(State& state) {
  const std::optional<StarId> mother = mother_star(state.stars, Empire::gubru);
  if (!mother) return;
  attack_from_mother(state, *mother);
  for (StarId id = 0; id < static_cast<StarId>(state.stars.size()); ++id) {
    const Star& colony = state.stars[id];
    if (colony.owner != Empire::gubru || id == *mother) continue;
    if (colony.ships > kGubruColonyMax) {
      launch(state, id, *mother, colony.ships - kGubruColonyGuard);
    } else if (colony.since > state.tick() - kTicksPerYear && colony.ships > 0) {
      launch(state, id, *mother, colony.ships);
    }
  }
}

void launch_czin(State& state) {
  const std::optional<StarId> mother = mother_star(state.stars, Empire::czin);
  const auto waiting = [&] { return state.czin.awaited > state.tick(); };
  if (!mother || waiting()) return;
  if (state.czin.mode == CzinPlan::Mode::establish) establish(state, *mother);
  if (!waiting()) gather(state, *mother);
}

}  // namespace ludo::galax
