#pragma once

#include <cstdint>
#include <vector>

namespace ludo::galax {

inline constexpr int kHitPercent = 70;
inline constexpr int kSurpriseScale = 10'000;
inline constexpr int kCertain = 1'000'000;

/// The chance, out of kSurpriseScale, that the attacker fires first.
int surprise_chance(int attackers, int defenders);

/// The chance, out of kCertain and exact to the nearest unit, that the attacker takes the star. The work grows with
/// the square root of the fleets.
int win_chance(int attackers, int defenders);

/// A battle in progress.
struct Fight {
  int attackers = 0;
  int defenders = 0;
  bool surprise = false;
  int shots = 0;

  bool is_over() const { return attackers == 0 || defenders == 0; }
  bool attacker_fires() const { return (shots % 2 == 0) == surprise; }
  void fire(bool hit) {
    (attacker_fires() ? defenders : attackers) -= hit ? 1 : 0;
    ++shots;
  }
};

/// Fights to the end. `hits`, if given, receives the result of each shot.
template <class Draws>
Fight fight(int attackers, int defenders, Draws& dice, std::vector<bool>* hits = nullptr) {
  Fight battle{attackers, defenders};
  battle.surprise = attackers < defenders && dice.draw(kSurpriseScale) < surprise_chance(attackers, defenders);
  while (!battle.is_over()) {
    const bool hit = dice.draw(100) < kHitPercent;
    battle.fire(hit);
    if (hits != nullptr) hits->push_back(hit);
  }
  return battle;
}

}  // namespace ludo::galax
