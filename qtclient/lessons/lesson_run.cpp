#include "qtclient/lessons/lesson_run.h"

#include <algorithm>

#include "bots/runner/local_match.h"

namespace ludo {
namespace {

bool fits_pattern(const std::string& words, const std::string& pattern) {
  return std::ranges::equal(
      split(words, " ;"), split(pattern, " ;"),
      [](std::string_view word, std::string_view wanted) { return wanted == "*" || word == wanted; });
}

}  // namespace

Result<LessonRun> LessonRun::start(const Lesson& lesson, std::span<const std::string> names) {
  std::vector<SeatRequest> seats;
  seats.reserve(names.size());
  for (const std::string& name : names) seats.push_back({name, PlayerSpec()});
  Result<MatchState> state = MatchState::open(local_header(lesson.resolved, true, seats, {names.front(), {}}));
  LUDO_TRY(state);
  LessonRun run(lesson, std::move(*state));
  run.let_rivals_play();
  return run;
}

bool LessonRun::is_lost() const {
  return !is_finished() && (match().is_over() || match().standings()[kLearner].failed);
}

bool LessonRun::is_on(const std::vector<std::string>& way) const {
  return given_.size() <= way.size() && std::ranges::equal(given_, std::span(way).first(given_.size()), fits_pattern);
}

std::string LessonRun::field(const std::string& path) const {
  const Listing fields = list_fields(match().view_fields(Viewpoint::of(kLearner)));
  const auto found = std::ranges::find(fields, path, &FieldValue::path);
  return found == fields.end() ? "" : found->value;
}

bool LessonRun::has_done_task() const {
  const LessonStage& stage = current();
  if (!stage.free_play) {
    return std::ranges::any_of(stage.ways, [&](const auto& way) { return way.size() == given_.size() && is_on(way); });
  }
  return !stage.goal.empty() &&
         std::ranges::all_of(stage.goal, [&](const FieldValue& wanted) { return field(wanted.path) == wanted.value; });
}

Bytes LessonRun::rival_order(Seat seat) {
  if (replies_given_ < current().replies.size()) {
    Bytes reply = *match().parse_order(current().replies[replies_given_++]);
    if (match().check(seat, reply)) return reply;  // In free play, the learner may have got in its way.
  }
  return lesson_->rival_bot ? match().bot_order(*lesson_->rival_bot, seat) : match().timeout_order(seat);
}

bool LessonRun::play_step(const Bytes& learners_order) {
  Step step;
  for (const Seat seat : match().to_play()) {
    step.orders.push_back({seat, Origin::player, seat == kLearner ? learners_order : rival_order(seat)});
  }
  if (!state_.play(step.orders)) return false;
  step.hash = match().hash();
  steps_.push_back(std::move(step));
  return true;
}

void LessonRun::let_rivals_play() {
  while (!is_lost() && !match().to_play().contains(kLearner) && play_step({})) {
  }
}

bool LessonRun::try_order(const Bytes& order) {
  if (!awaits_order() || !match().check(kLearner, order)) return false;
  const LessonStage& stage = current();
  given_.push_back(*match().order_words(order));
  if (!stage.free_play && std::ranges::none_of(stage.ways, [&](const auto& way) { return is_on(way); })) return false;
  if (!play_step(order)) return false;
  let_rivals_play();
  if (state_.standings()[kLearner].outcome == Outcome::win) {
    stage_ = lesson_->stages.size();
  } else if (!is_lost() && has_done_task()) {
    ++stage_;
    given_.clear();
    replies_given_ = 0;
  }
  return true;
}

bool LessonRun::play(const Bytes& order) {
  LessonRun next = *this;
  const auto changes = [&](const std::string& path) { return next.field(path) != field(path); };
  if (!next.try_order(order) || std::ranges::any_of(current().keep, changes)) return false;
  *this = std::move(next);
  return true;
}

bool LessonRun::allows(std::span<const Bytes> draft) const {
  LessonRun trial = *this;
  for (const Bytes& order : draft) {
    if (!trial.play(order)) return false;
    if (!trial.awaits_order() || trial.match().turn() != match().turn()) break;  // The board drops the rest.
  }
  return true;
}

std::optional<Bytes> LessonRun::advice() const {
  if (!awaits_order()) return std::nullopt;
  const auto is_allowed = [this](const Bytes& order) { return allows({&order, 1}); };
  for (const std::vector<std::string>& way : current().ways) {
    if (way.size() == given_.size() || !is_on(way)) continue;
    if (Result<Bytes> order = match().parse_order(way[given_.size()]); order && is_allowed(*order)) return *order;
  }
  if (Bytes best = match().bot_order(*match().game().find_bot("best"), kLearner); is_allowed(best)) return best;
  const std::vector<Bytes> others = match().candidate_orders(kLearner);
  const auto other = std::ranges::find_if(others, is_allowed);
  return other == others.end() ? std::nullopt : std::optional(*other);
}

}  // namespace ludo
