#include "core/search/hints.h"

#include "core/games/sevens/bots.h"

namespace ludo::sevens {
namespace {

Effort effort(const View& /*view*/) {
  return {.work = 12000, .weight = 1, .turns = 100, .breadth = 9, .notable = 150, .lapses = 65};
}

/// With a little chance in it, since people do not all play alike.
Order playout(const View& view, Dice& dice) {
  return dice.draw(100) < 15 ? play_random(view, dice) : play_best(view, dice);
}

}  // namespace

Hints<Sevens> Sevens::hints() {
  return {.effort = effort, .playout = playout, .impulse = play_random};
}

}  // namespace ludo::sevens
