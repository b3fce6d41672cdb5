#include "core/search/hints.h"

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {
namespace {

Effort effort(const View& /*view*/) {
  return {.work = K(W, 20000), .turns = K(T, 100), .margin = K(M, 0), .breadth = K(B, 9), .lapses = K(L, 30), .slip = K(S, 8)};
}

Order playout(const View& view, Dice& dice) {
  static const auto bots = Sevens::bots();
  return bots[dice.draw(100) < K(N, 15) ? 0 : 2].choose(view, dice);
}

}  // namespace

Hints<Sevens> Sevens::hints() {
  return {.effort = effort, .playout = playout};
}

}  // namespace ludo::sevens
