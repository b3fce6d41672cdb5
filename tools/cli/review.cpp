#include "replays/analysis/review.h"

#include <fmt/format.h>

#include "platform/system.h"
#include "tools/cli/printing.h"
#include "tools/cli/reader_flag.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

constexpr std::uint32_t kChanceColumns = 10;
constexpr std::size_t kOrderLettersMax = 200;
constexpr std::size_t kSideLettersMax = 40;

struct ReviewFlags {
  std::string file;
  bool json = false;
};

Result<Review> review_with_progress(const Timeline& timeline) {
  if (!is_terminal(stderr)) return review_match(timeline);
  int last_percent = -1;
  Result<Review> review = review_match(timeline, [&](int percent) {
    if (std::exchange(last_percent, percent) != percent) fmt::print(stderr, "\rReviewing: {}%", percent);
    return true;
  });
  fmt::print(stderr, "\r{:20}\r", "");
  return review;
}

std::string words_of(const Timeline& timeline, const Bytes& order) {
  return *timeline.last_position().order_words(order);
}

void print_review_json(const Timeline& timeline, const Review& review) {
  for (std::uint32_t number = 1; number <= timeline.steps(); ++number) {
    const ReviewedStep& step = review.steps[number];
    Json mistakes = Json::array();
    for (const Mistake& mistake : step.mistakes) {
      mistakes.push_back({{"seat", mistake.seat},
                          {"order", words_of(timeline, mistake.order)},
                          {"better", words_of(timeline, mistake.better)},
                          {"cost", mistake.cost}});
    }
    print_json({{"step", number}, {"chances", step.chances}, {"mistakes", mistakes}});
  }
}

void print_chances(const Timeline& timeline, const Review& review) {
  const std::uint32_t gaps = std::min(timeline.steps(), kChanceColumns);
  const auto print_row = [&](const std::string& title, const auto& cell_at) {
    for (std::uint64_t column = 0; column <= gaps; ++column) {
      fmt::print("{:>5} ", cell_at(column * timeline.steps() / std::max(gaps, 1U)));
    }
    fmt::print(" {}\n", title);
  };
  fmt::print("Chances of winning, where a draw counts half:\n");
  print_row("step", [](std::uint64_t step) { return std::to_string(step); });
  const std::vector<Standing> standings = timeline.last_position().standings();
  for (const Seat seat : SeatSet::first(timeline.last_position().seats())) {
    const SeatSet side = side_of(standings, seat);
    if (seat != side.front()) continue;
    std::vector<std::string> names;
    for (const Seat ally : side) names.push_back(timeline.header().seats[ally].name);
    print_row(plain_line(join(names, ", "), kSideLettersMax), [&](std::uint64_t step) {
      double chances = 0;  // An ally that has resigned has none, and the side plays on.
      for (const Seat ally : side) chances = std::max(chances, review.steps[step].chances[ally]);
      return fmt::format("{:.0f}%", 100 * chances);
    });
  }
}

void print_costliest(const Timeline& timeline, const Review& review) {
  const std::vector<Mistake> mistakes = review.costliest();
  fmt::print("\n{}\n", mistakes.empty() ? "No move was clearly a mistake." : "The moves that cost most:");
  for (const Mistake& mistake : mistakes) {
    fmt::print("  Step {}: {} (seat {}) lost {:.{}f} percentage points.\n    Played: {}\n    Better: {}\n",
               mistake.step, timeline.header().seats[mistake.seat].name, mistake.seat, 100 * mistake.cost,
               mistake.cost < 0.02 ? 1 : 0, plain_line(words_of(timeline, mistake.order), kOrderLettersMax),
               plain_line(words_of(timeline, mistake.better), kOrderLettersMax));
  }
}

Exit review_file(const ReviewFlags& flags) {
  const Timeline timeline = Timeline::open(flags.file);
  const Verification& found = timeline.verification();
  warn_unless_valid(flags.file, found);
  if (!timeline.playable()) return Exit::bad_usage;
  const Result<Review> review = review_with_progress(timeline);
  if (!review) return stop(Error("%1: %2", shown(flags.file), review.error().text()));
  if (review->stride > 1) tell(i18n("the match is long, so one step in every %1 was judged", review->stride));

  if (flags.json) {
    print_review_json(timeline, *review);
  } else {
    print_chances(timeline, *review);
    print_costliest(timeline, *review);
  }
  return found.verdict == Verdict::valid || found.verdict == Verdict::unfinished ? Exit::done : Exit::failed;
}

}  // namespace

void add_review(Command& root) {
  const auto flags = std::make_shared<ReviewFlags>();
  Command command = root.subcommand("review", "Show each side's chances over a match, and the moves that cost most",
                                    "ludostep review duel.replay");
  command.option("FILE", flags->file, "A replay").value_name("").required();
  command.json_flag(flags->json);
  command.action([flags] { return review_file(*flags); });
}

}  // namespace ludo
