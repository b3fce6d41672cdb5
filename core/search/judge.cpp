#include "core/search/judge.h"

#include <algorithm>

#include "core/search/playout.h"

namespace ludo {
namespace {

constexpr int kBreadthMin = 4;
constexpr int kFurtherLook = 5;

Effort effort_in(const AnyMatch& imagined) {
  return imagined.game().hints->effort(imagined, imagined.to_play().front());
}

/// Whether the seat could give `next` after that order, in the same turn.
bool may_follow(const AnyMatch& imagined, const SeatOrder& given, const Bytes& next) {
  const std::unique_ptr<AnyMatch> after = imagined.clone();
  return after->apply({&given, 1}) && after->turn() == imagined.turn() && after->check(given.seat, next);
}

}  // namespace

Chances estimate_chances(const AnyMatch& match, Dice& dice) {
  if (match.is_over()) return chances_in(match);
  const std::unique_ptr<AnyMatch> known = match.imagine(Viewpoint::everything(), dice.next());
  known->keep_events(false);
  if (const std::optional<Chances> hinted = known->game().hints->chances(*known)) return *hinted;

  const Effort effort = effort_in(*known);
  Chances totals{};
  int playouts = 0;
  for (int work = 0; work < effort.work; ++playouts) {
    const std::unique_ptr<AnyMatch> played = known->clone();
    work += 1 + play_on(*played, effort.turns, dice.next());
    std::ranges::transform(totals, chances_in(*played), totals.begin(), std::plus());
  }
  for (int& total : totals) total /= playouts;
  return totals;
}

Judgement judge_order(const AnyMatch& match, const SeatOrder& given, const std::optional<Bytes>& postponed,
                      int effort_percent, Dice& dice) {
  if (given.order == match.resign_order()) return {};
  Search search(match, given.seat, dice);
  Effort effort = search.effort();
  effort.work = effort.work * effort_percent / 100;
  std::vector<Bytes> orders{given.order};
  if (Bytes usual = search.usual_order(); usual != given.order) orders.push_back(std::move(usual));
  orders = search.candidates(std::move(orders), std::max(effort.breadth, kBreadthMin));
  if (postponed && std::ranges::count(orders, *postponed) == 0) orders.push_back(*postponed);
  std::optional<Advice> advice = search.challenge(orders, effort);
  if (!advice || advice->gain.mean < effort.notable) return {};

  // Without luck to average over, a lucky estimate a few turns on would confirm itself.
  if (effort.trusts_ranking) effort.turns *= kFurtherLook;
  advice->gain = search.compare(given.order, advice->order, effort);
  if (advice->gain.mean < effort.notable || advice->gain.mean <= 3 * advice->gain.error) return {};

  // The playouts finish the turn as bot:best does, which may overlook that the better order is still open.
  if (may_follow(search.match(), given, advice->order) &&
      search.compare(given.order, advice->order, effort, &advice->order).mean < effort.notable) {
    return {.postponed = std::move(advice->order)};
  }
  return {.advice = std::move(advice)};
}

std::int64_t nominal_micros(const AnyMatch& match) {
  if (match.is_over()) return 0;
  const Effort effort = effort_in(*match.imagine(Viewpoint::everything(), 0));
  return std::int64_t{effort.work} * effort.weight;
}

}  // namespace ludo
