#include "tools/replay-viewer/screening.h"

#include "qtclient/boards/display.h"
#include "qtclient/shared/stored_words.h"
#include "qtclient/shared/widgets.h"

namespace ludo {

Story story_for_display(const Timeline& timeline, Viewpoint viewpoint, const std::function<bool()>& abandoned) {
  const std::vector<std::string> names = timeline.header().seat_names();
  const auto spell = [&](const Text& text) {
    return with_faults_retranslated(display(text, names), *timeline.verification().ledger).toStdString();
  };
  return tell_story(timeline, viewpoint, spell, abandoned);
}

Screening::Screening(SharedReplay replay, SharedReplay second, const std::optional<PublicKey>& key)
    : replay_(std::move(replay)), second_(std::move(second)), own_viewpoint_(own_viewpoint(timeline().header(), key)) {
  if (second_) {
    parting_ = find_parting(timeline(), second_->timeline);
    if (own_viewpoint(second_->timeline.header(), key) != own_viewpoint_) own_viewpoint_ = Viewpoint::spectator();
  }
  step_ = parting_ ? parting_->step : 0;
  match_ = timeline().match_at(step_);
  viewpoint_ = needs_consent(Viewpoint::everything()) ? own_viewpoint_ : Viewpoint::everything();
  read_notes();
  retell();
}

QString Screening::seat_name(Seat seat) const {
  return to_qt(timeline().header().seats.at(seat).name);
}

std::uint32_t Screening::last_step() const {
  return std::max(timeline().steps(), second_ ? second_->timeline.steps() : 0);
}

void Screening::seek(std::int64_t step) {
  go(step, false);
}

void Screening::move_to(std::int64_t step) {
  go(step, true);
}

void Screening::go(std::int64_t step, bool animated) {
  const std::int64_t distance = std::clamp<std::int64_t>(step, 0, last_step()) - step_;
  if (distance == 0) return;
  step_ += distance;
  match_ = timeline().match_at(step_);
  using Motion = Board::Motion;
  const Motion motion = distance > 0 ? Motion::forwards : Motion::backwards;
  emit position_changed(animated && std::abs(distance) == 1 ? motion : Motion::none);
}

bool Screening::needs_consent(Viewpoint viewpoint) const {
  const bool live = replay_->has_live_secrets() || (second_ && second_->has_live_secrets());
  return live && !consented_ && viewpoint != own_viewpoint_ && viewpoint != Viewpoint::spectator();
}

void Screening::set_viewpoint(Viewpoint viewpoint) {
  if (viewpoint == viewpoint_ || needs_consent(viewpoint)) return;
  viewpoint_ = viewpoint;
  story_ = std::make_shared<Story>();  // At once: the old one may show what this viewpoint must not.
  gather_marks();
  retell();
  emit story_changed();
  emit viewpoint_changed();
  emit position_changed(Board::Motion::none);
}

void Screening::retell() {
  telling_.start([this, replay = replay_, viewpoint = viewpoint_](Background::Line& line) {
    const auto story =
        std::make_shared<const Story>(story_for_display(replay->timeline, viewpoint, [&] { return line.abandoned(); }));
    line.post([this, story] {
      story_ = story;
      gather_marks();
      emit story_changed();
    });
  });
}

void Screening::gather_marks() {
  marked_steps_.clear();
  for (const StoryLine& line : story_->lines) {
    if (line.is_marked()) marked_steps_.push_back(line.step);
  }
  for (const StepNote& note : notes_) marked_steps_.push_back(std::min(note.step, last_step()));
  if (parting_) marked_steps_.push_back(parting_->step);
  std::ranges::sort(marked_steps_);
}

std::optional<std::uint32_t> Screening::next_mark(int direction) const {
  const auto here = std::ranges::equal_range(marked_steps_, step_);
  if (direction > 0) return here.end() == marked_steps_.end() ? std::nullopt : std::optional(*here.end());
  return here.begin() == marked_steps_.begin() ? std::nullopt : std::optional(*(here.begin() - 1));
}

void Screening::read_notes(const Result<void>& change) {
  Result<std::vector<StepNote>> notes = read_step_notes(replay_->path);
  notes_problem_.clear();
  if (!notes) notes_problem_ = display(notes.error().text());
  if (!change) notes_problem_ = display(change.error().text());
  notes_ = notes ? std::move(*notes) : std::vector<StepNote>();
  gather_marks();
  emit notes_changed();
}

bool Screening::add_note(const QString& text) {
  const Result<void> added = add_step_note(replay_->path, {step_, text.toStdString()});
  read_notes(added);
  return static_cast<bool>(added);
}

void Screening::remove_note(const StepNote& note) {
  read_notes(remove_step_note(replay_->path, note));
}

void Screening::catch_up(SharedReplay replay) {
  const bool at_end = step_ == last_step();
  const bool shorter = replay->timeline.steps() < timeline().steps();
  replay_ = std::move(replay);
  if (second_) parting_ = find_parting(timeline(), second_->timeline);
  if (shorter) story_ = std::make_shared<Story>();
  step_ = std::min(step_, last_step());
  match_ = timeline().match_at(step_);
  retell();
  if (shorter) emit story_changed();
  emit replay_changed();
  if (shorter || second_) emit position_changed(Board::Motion::none);
  if (at_end) move_to(last_step());
}

}  // namespace ludo
