#include "replays/analysis/review.h"

#include <algorithm>
#include <set>

#include "core/search/judge.h"

namespace ludo {
namespace {

// Work is counted in nominal microseconds and never by a clock, so that a review is the same on every machine.
constexpr std::int64_t kJudgingMicrosMax = 8'000'000;
constexpr std::int64_t kEffortPercentMax = 400;
constexpr std::int64_t kEstimatesPerSearch = 4;  // Judging one position costs less than comparing orders.

double share_of(int chances) {
  return static_cast<double>(chances) / kSure;
}

/// Goes through the replay twice: for the chances, and then for the mistakes.
class Reviewer {
 public:
  Reviewer(const Timeline& timeline, const ReviewProgress& progress)
      : timeline_(timeline), progress_(progress), steps_(timeline.steps()) {
    std::int64_t orders = 0;
    for (std::uint32_t number = 1; number <= steps_; ++number) orders += std::ssize(timeline.step(number).orders);
    const std::int64_t search_micros = nominal_micros(*start());
    estimate_interval_ =
        static_cast<std::uint32_t>(1 + steps_ * search_micros / kEstimatesPerSearch / kJudgingMicrosMax);
    const std::int64_t micros = 1 + orders * search_micros;
    review_.stride = static_cast<std::uint32_t>(1 + micros / kJudgingMicrosMax);
    effort_percent_ =
        static_cast<int>(std::clamp<std::int64_t>(100 * kJudgingMicrosMax / micros, 100, kEffortPercentMax));
    review_.steps.resize(steps_ + 1);
  }

  std::optional<Review> run() && {
    if (!estimate_all() || !judge_all()) return std::nullopt;
    return std::move(review_);
  }

 private:
  /// The first pass counts for a tenth.
  bool goes_on(std::uint32_t estimated, std::uint32_t judged) const {
    return !progress_ || progress_(static_cast<int>((std::uint64_t{10} * estimated + std::uint64_t{90} * judged) /
                                                    std::max(steps_, 1U)));
  }

  std::unique_ptr<AnyMatch> start() const {
    std::unique_ptr<AnyMatch> match = timeline_.match_at(0);
    match->keep_events(false);
    return match;
  }

  bool estimate_all() {
    const std::unique_ptr<AnyMatch> match = start();
    Chances chances{};
    for (std::uint32_t number = 0; number <= steps_; ++number) {
      if (!goes_on(number, 0)) return false;
      if (number > 0) timeline_.advance(*match);
      if (Dice dice(number); number % estimate_interval_ == 0 || number == steps_)
        chances = estimate_chances(*match, dice);
      for (const Seat seat : SeatSet::first(match->seats())) {
        review_.steps[number].chances.push_back(share_of(chances[seat]));
      }
    }
    // Only the log knows of faults and cheats, which also lose.
    const std::vector<Standing> standings = timeline_.verification().state->standings();
    for (std::size_t seat = 0; seat < standings.size(); ++seat) {
      if (const std::optional<Outcome> outcome = standings[seat].outcome) {
        review_.steps.back().chances[seat] = share_of(chances_of(*outcome));
      }
    }
    return true;
  }

  /// Of a stride's steps from `first` on, the one in which some seat's chances fell most.
  std::uint32_t steepest_step(std::uint32_t first) const {
    std::uint32_t steepest = first;
    double fall_max = 0;
    for (std::uint32_t number = first; number <= std::min(steps_, first + review_.stride - 1); ++number) {
      for (const SeatOrder& given : timeline_.step(number).orders) {
        const double fall = review_.steps[number - 1].chances[given.seat] - review_.steps[number].chances[given.seat];
        if (fall <= fall_max) continue;
        fall_max = fall;
        steepest = number;
      }
    }
    return steepest;
  }

  bool judge_all() {
    const std::unique_ptr<AnyMatch> match = start();
    std::optional<Bytes> postponed;
    for (std::uint32_t first = 1; first <= steps_; first += review_.stride) {
      const std::uint32_t number = steepest_step(first);
      if (match->step() + 2 < number) postponed.reset();  // The step that it was meant for is skipped.
      while (match->step() + 1 < number) timeline_.advance(*match);
      for (const SeatOrder& given : timeline_.step(number).orders) {
        if (!goes_on(steps_, first - 1)) return false;
        Dice dice = Dice::for_bot(0, given.seat, number);
        Judgement judgement = judge_order(*match, given, postponed, effort_percent_, dice);
        postponed = std::move(judgement.postponed);
        if (std::optional<Advice>& advice = judgement.advice) {
          review_.steps[number].mistakes.push_back(
              {number, given.seat, given.order, std::move(advice->order), share_of(advice->gain.mean), match->turn()});
        }
      }
    }
    return goes_on(steps_, steps_);
  }

  const Timeline& timeline_;
  const ReviewProgress& progress_;
  std::uint32_t steps_;
  std::uint32_t estimate_interval_ = 1;
  int effort_percent_ = 100;
  Review review_;
};

}  // namespace

std::vector<Mistake> Review::costliest(std::size_t count, SeatSet seats) const {
  std::vector<Mistake> found;
  for (const ReviewedStep& step : steps) {
    std::ranges::copy_if(step.mistakes, std::back_inserter(found),
                         [&](const Mistake& mistake) { return seats.contains(mistake.seat); });
  }
  std::ranges::stable_sort(found, std::greater(), &Mistake::cost);
  std::vector<Mistake> listed;
  std::set<std::pair<std::uint32_t, Seat>> turns;
  for (Mistake& mistake : found) {
    if (listed.size() < count && turns.emplace(mistake.turn, mistake.seat).second) listed.push_back(std::move(mistake));
  }
  return listed;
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
  std::optional<Review> review = Reviewer(timeline, progress).run();
  if (!review) return Error("the review was cancelled");
  return *std::move(review);
}

}  // namespace ludo
