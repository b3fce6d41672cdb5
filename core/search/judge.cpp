#include "core/search/judge.h"

#include "core/search/playout.h"

namespace ludo {

Chances estimate_chances(const AnyMatch& match, Dice& dice) {
  return chances_in(*match.imagine(Viewpoint::everything(), dice.next()));
}

std::optional<Advice> find_better(const AnyMatch& match, Seat seat, const Bytes& given, Dice& dice) {
  Search search(match, seat, dice);
  std::optional<Advice> advice = search.challenge(search.candidates({given}, 8), search.effort());
  if (advice && advice->gain.mean <= 2 * advice->gain.error) advice.reset();
  return advice;
}

}  // namespace ludo
