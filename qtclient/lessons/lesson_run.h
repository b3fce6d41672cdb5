#pragma once

#include "core/log/match_state.h"
#include "qtclient/lessons/lesson.h"

namespace ludo {

/// How far someone has come in a lesson. It is a value, so a copy is a place to go back to.
class LessonRun {
 public:
  /// `names` has one for each seat. The lesson must outlive the run.
  static Result<LessonRun> start(const Lesson& lesson, std::span<const std::string> names);

  /// Plays the learner's order and the rivals' replies. If the stage does not allow it, nothing changes.
  bool play(const Bytes& order);
  /// Whether the stage allows orders that the learner would give one after another.
  bool allows(std::span<const Bytes> draft) const;
  /// An order that the stage allows and that leads on.
  std::optional<Bytes> advice() const;

  const MatchState& state() const { return state_; }
  const std::vector<Step>& steps() const { return steps_; }
  /// From 0. It is the number of stages once the lesson is finished.
  std::size_t stage() const { return stage_; }
  bool is_finished() const { return stage_ == lesson_->stages.size(); }
  /// Free play has led to a defeat, so the learner must go back.
  bool is_lost() const;
  bool awaits_order() const { return !is_finished() && !is_lost(); }

 private:
  LessonRun(const Lesson& lesson, MatchState state) : lesson_(&lesson), state_(std::move(state)) {}

  const AnyMatch& match() const { return state_.match(); }
  const LessonStage& current() const { return lesson_->stages[stage_]; }
  bool is_on(const std::vector<std::string>& way) const;
  bool has_done_task() const;
  std::string field(const std::string& path) const;
  Bytes rival_order(Seat seat);
  bool play_step(const Bytes& learners_order);
  void let_rivals_play();
  bool try_order(const Bytes& order);

  const Lesson* lesson_;
  MatchState state_;
  std::vector<Step> steps_;
  std::size_t stage_ = 0;
  std::vector<std::string> given_;  // The learner's orders in this stage.
  std::size_t replies_given_ = 0;
};

}  // namespace ludo
