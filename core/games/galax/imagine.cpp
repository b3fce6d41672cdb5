// Fills in the fog: the garrisons, factories, fleets and plans that a view does not show.

#include <algorithm>

#include "core/games/galax/automatic.h"
#include "core/games/galax/galax.h"

namespace ludo::galax {
namespace {

/// How many years of its production a rival's star, or a colony, is taken to hold at most.
constexpr int kHoardedYearsMax = 6;
constexpr int kYearsInFlight = 4;

class Guess {
 public:
  Guess(const Setup& setup, const View& view, Dice& dice)
      : setup_(setup),
        view_(view),
        dice_(dice),
        state_{.year = view.year, .over = view.over, .fleets = view.fleets, .battles = view.battles} {}

  State make() && {
    state_.stars.reserve(view_.stars.size());
    for (const StarView& shown : view_.stars) {
      state_.stars.push_back({.place = shown.place, .owner = shown.owner, .since = shown.since});
    }
    const std::vector<StarId> homes = home_stars(state_.stars, view_.empires.size());
    for (const StarView& shown : view_.stars) {
      Star& star = state_.stars[shown.id];
      star.factories = std::ranges::count(homes, shown.id) != 0 ? kHomeFactories : guess_factories(shown);
      star.ships = guess_garrison(shown, star.factories);
    }
    for (const Seat seat : SeatSet::first(setup_.humans)) recall_intel(seat);
    if (view_.over) {
      fit_final_figures();
    } else {
      for (const EmpireView& empire : view_.empires) guess_empire(empire);
      guess_history();
    }
    return std::move(state_);
  }

 private:
  /// Whether the view shows all that the empire has.
  bool is_seen(Empire empire) const {
    return is_human(empire) && (setup_.coop || setup_.humans == 1 || empire == view_.me);
  }

  /// From a landing at `tick`, or from the start.
  int productions_since(int tick) const { return productions_between(tick, view_.tick() + 1); }

  int guess_factories(const StarView& shown) {
    if (shown.factories) return *shown.factories;
    if (shown.seen && shown.since == 0) {
      // What a landing found on a star that never changed hands had been building up since the start.
      if (const int years = productions_between(0, *shown.seen); years > 0) {
        const int most = std::min(*shown.found / years, kFactoriesMax);
        const int least = (std::max(*shown.found - kFirstShipsMax, 0) + years - 1) / years;
        if (least <= most) return least + dice_.draw(most - least + 1);
      }
    }
    return dice_.draw(kFactoriesMax + 1);
  }

  int guess_garrison(const StarView& shown, int factories) {
    if (shown.level == kLiveLevel) return *shown.ships;
    const int output = factories + (is_automatic(shown.owner) ? setup_.bonus : 0);
    const int known_at = std::max(shown.since, shown.seen.value_or(0));
    const int years = productions_since(known_at);
    const int last_count = shown.seen == known_at ? *shown.ships : dice_.draw(kFirstShipsMax + 1);
    if (shown.owner == Empire::independent) return last_count + output * years;
    if (view_.year == 0) return kHomeShips;
    if (years <= 1 && shown.seen == known_at) return last_count + output;  // Nothing can have left since.
    return std::min(last_count, kGubruReserve) + output * (1 + dice_.draw(std::clamp(years, 1, kHoardedYearsMax)));
  }

  void recall_intel(Seat seat) {
    state_.intel[seat].resize(view_.stars.size());
    for (const StarView& shown : view_.stars) {
      Intel& intel = state_.intel[seat][shown.id];
      if (shown.owner == empire_of(seat)) intel.level = kLiveLevel;
      if (!is_seen(empire_of(seat))) continue;
      intel.level = shown.level;
      if (shown.seen) intel = {shown.level, *shown.seen, *shown.found, *shown.ships};
    }
  }

  /// Adds a fleet that left in an earlier year and has yet to land, if the voyage is long enough for one.
  bool put_in_flight(Empire owner, StarId from, StarId to, int ships) {
    const int travel = view_.travel(from, to);
    const int years = std::min(view_.year, (travel - 1) / kTicksPerYear);
    if (years < 1) return false;
    const int departure = view_.tick() - kTicksPerYear * (1 + dice_.draw(years));
    state_.fleets.push_back({owner, from, to, ships, departure, departure + travel});
    return true;
  }

  void guess_empire(const EmpireView& empire) {
    if (empire.out) state_.out_after[index_of(empire.name)] = view_.year;
    if (empire.out || is_seen(empire.name)) return;
    const std::optional<StarId> mother = mother_star(state_.stars, empire.name);
    if (!mother) return guess_last_fleet(empire.name);
    if (empire.name == Empire::czin) return guess_czin_plan(*mother);
    // A few years of its production, and at first its starting fleet, are on their way to the nearest stars.
    const Totals totals = totals_of(state_)[index_of(empire.name)];
    const int output = totals.factories + (is_automatic(empire.name) ? setup_.bonus * totals.stars : 0);
    int ships = std::max(kYearsInFlight * output, kHomeShips - totals.ships);
    const int force = gubru_force(view_.year - 1);
    if (empire.name == Empire::gubru && view_.stars[*mother].level < kLiveLevel && view_.year > 0) {
      state_.stars[*mother].ships += dice_.draw(force);  // It saves up for its next fleet.
    }
    for (const StarId target : foreign_stars(state_, *mother)) {
      if (ships < force / 2) break;
      if (put_in_flight(empire.name, *mother, target, force)) ships -= force;
    }
  }

  /// An empire without a star is in play only while it has a fleet.
  void guess_last_fleet(Empire empire) {
    const auto from = static_cast<StarId>(dice_.draw(view_.stars.size()));
    const int ships = 1 + dice_.draw(gubru_force(view_.year));
    for (StarId to = 0; to < static_cast<StarId>(view_.stars.size()); ++to) {
      if (put_in_flight(empire, from, to, ships)) return;
    }
  }

  void guess_czin_plan(StarId mother) {
    CzinPlan& plan = state_.czin;
    plan.base = mother;
    const int armada = 3 * czin_force(view_.year - 1);
    for (const Battle& battle : view_.battles) {
      if (battle.attacker != Empire::czin || battle.attackers < armada) continue;
      plan = {CzinPlan::Mode::establish, mother, battle.star, battle.tick};  // The armada was seen to land.
      return;
    }
    // The first armada leaves at once. Later ones are in flight about a third of the time.
    const bool first = totals_of(state_)[index_of(Empire::czin)].stars == 1 && state_.stars[mother].since == 0;
    const std::vector<StarId> targets = foreign_stars(state_, mother);
    if (view_.year == 0 || targets.empty()) return;
    if (first || dice_.draw(3) == 0) {
      const StarId target =
          *std::ranges::max_element(targets, {}, [&](StarId id) { return armada_score(state_.stars, mother, id); });
      if (put_in_flight(Empire::czin, mother, target, std::max(armada, kHomeShips))) {
        plan = {CzinPlan::Mode::establish, mother, target, state_.fleets.back().arrival};
        return;
      }
    }
    if (view_.stars[mother].level < kLiveLevel) state_.stars[mother].ships += dice_.draw(armada);
  }

  /// The past is shown only at the end, so until then every year is taken to have been like this one.
  void guess_history() {
    record_history(setup_, state_);
    for (const EmpireView& empire : view_.empires) {
      History& history = state_.history[index_of(empire.name)];
      for (std::vector<std::int32_t>* figures : {&history.stars, &history.factories, &history.ships}) {
        figures->resize(view_.year + 1, int{figures->front()});
      }
    }
  }

  /// A finished game shows each empire's totals and rank, which the hidden stars must add up to.
  void fit_final_figures() {
    SeatSet out;
    for (const EmpireView& empire : view_.empires) {
      const std::uint8_t index = index_of(empire.name);
      const History& history = state_.history[index] = *empire.history;
      if (!empire.out) {
        fit_totals(empire.name, history.factories.back(), history.ships.back());
        continue;
      }
      std::int32_t& lasted = state_.out_after[index];
      while (history.stars[lasted] + history.ships[lasted] > 0) ++lasted;
      if (is_human(empire.name)) out.insert(index);
    }
    // Only the ranks tell which of the allies that are out had resigned.
    const auto ranked = [&](const EmpireView& empire) { return rank_of(setup_, state_, empire.name) == empire.rank; };
    for (int choice = 1; choice < 1 << kHumansMax && !std::ranges::all_of(view_.empires, ranked); ++choice) {
      state_.resigned = {};
      for (const Seat seat : out) {
        if ((choice >> seat & 1) != 0) state_.resigned.insert(seat);
      }
    }
  }

  void fit_totals(Empire empire, int factories, int ships) {
    const Totals guessed = totals_of(state_)[index_of(empire)];
    factories -= guessed.factories;
    ships -= guessed.ships;
    for (const StarView& shown : view_.stars) {
      if (shown.owner != empire) continue;
      Star& star = state_.stars[shown.id];
      if (!shown.factories && star.factories != kHomeFactories) {
        const int change = std::clamp(factories, -star.factories, kFactoriesMax - star.factories);
        star.factories += change;
        factories -= change;
      }
      if (shown.level < kLiveLevel) {
        const int change = std::max(ships, -star.ships);
        star.ships += change;
        ships -= change;
      }
    }
    if (ships == 0) return;
    guess_last_fleet(empire);
    state_.fleets.back().ships = ships;
  }

  const Setup& setup_;
  const View& view_;
  Dice& dice_;
  State state_;
};

}  // namespace

State Galax::imagine(Setup& setup, const View& view, Dice& dice) {
  return Guess(setup, view, dice).make();
}

}  // namespace ludo::galax
