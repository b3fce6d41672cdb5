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

std::optional<Advice> find_better(const AnyMatch& match, Seat seat, const Bytes& given, int effort_percent,
                                  Dice& dice) {
  if (given == match.resign_order()) return std::nullopt;
  Search search(match, seat, dice);
  Effort effort = search.effort();
  effort.work = effort.work * effort_percent / 100;
  std::vector<Bytes> orders{given};
  if (Bytes usual = search.usual_order(); usual != given) orders.push_back(std::move(usual));
  std::optional<Advice> advice =
      search.challenge(search.candidates(std::move(orders), std::max(effort.breadth, kBreadthMin)), effort);
  if (!advice || advice->gain.mean < effort.notable) return std::nullopt;

  // Without luck to average over, a lucky estimate a few turns on would confirm itself.
  if (effort.trusts_ranking) effort.turns *= kFurtherLook;
  advice->gain = search.compare(given, advice->order, effort);
  const bool is_clear = advice->gain.mean >= effort.notable && advice->gain.mean > 3 * advice->gain.error;
  return is_clear ? advice : std::nullopt;
}

std::int64_t nominal_micros(const AnyMatch& match) {
  if (match.is_over()) return 0;
  const Effort effort = effort_in(*match.imagine(Viewpoint::everything(), 0));
  return std::int64_t{effort.work} * effort.weight;
}

}  // namespace ludo
