#include "replays/analysis/review.h"

#include <algorithm>

#include "core/search/judge.h"

namespace ludo {
namespace {

double share_of(int chances) {
  return static_cast<double>(chances) / kSure;
}

}  // namespace

std::vector<Mistake> Review::costliest(std::size_t count, SeatSet seats) const {
  std::vector<Mistake> found;
  for (const ReviewedStep& step : steps) {
    std::ranges::copy_if(step.mistakes, std::back_inserter(found),
                         [&](const Mistake& mistake) { return seats.contains(mistake.seat); });
  }
  std::ranges::stable_sort(found, std::greater(), &Mistake::cost);
  found.resize(std::min(count, found.size()));
  return found;
}

Result<void> check_reviewable(const Timeline& timeline) {
  if (!timeline.playable()) return Error("it is not a replay that can be played");
  if (timeline.visibility().keeps_secrets()) {
    return Error("this face-down match is not over, and a review would give its secrets away: finish it first");
  }
  return {};
}

Result<Review> review_match(const Timeline& timeline, const ReviewProgress& progress) {
  LUDO_TRY(check_reviewable(timeline));
  Review review;
  review.steps.resize(timeline.steps() + 1);
  const std::unique_ptr<AnyMatch> match = timeline.match_at(0);
  match->keep_events(false);
  for (std::uint32_t number = 0; number <= timeline.steps(); ++number) {
    if (progress && !progress(number, timeline.steps())) return Error("the review was cancelled");
    Dice dice(number);
    ReviewedStep& step = review.steps[number];
    if (number > 0) {
      for (const SeatOrder& given : timeline.step(number).orders) {
        if (const std::optional<Advice> advice = find_better(*match, given.seat, given.order, dice)) {
          step.mistakes.push_back({number, given.seat, given.order, advice->order, share_of(advice->gain.mean)});
        }
      }
      timeline.advance(*match);
    }
    const Chances chances = estimate_chances(*match, dice);
    for (const Seat seat : SeatSet::first(match->seats())) step.chances.push_back(share_of(chances[seat]));
  }
  return review;
}

}  // namespace ludo
