#include "tools/replay-viewer/model/viewer_model.h"

#include "ui/app/stored_words.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

Viewpoint readers_viewpoint(const Timeline& timeline, const std::optional<PublicKey>& key) {
  std::optional<MachineId> machine = timeline.visibility().machine();
  if (!machine && key) machine = timeline.header().machine_with(*key);
  return timeline.permitted(own_viewpoint(timeline.header(), machine));
}

}  // namespace

MoveList translated_move_list(const Timeline& timeline, Viewpoint viewpoint, const std::function<bool()>& cancelled) {
  const std::vector<std::string> names = timeline.header().seat_names();
  const auto translate = [&](const Text& text) { return display(text, names).toStdString(); };
  return build_move_list(timeline, viewpoint, translate, cancelled);
}

ViewerModel::ViewerModel(SharedReplay replay, SharedReplay second, const std::optional<PublicKey>& key)
    : replay_(std::move(replay)), second_(std::move(second)), own_viewpoint_(readers_viewpoint(timeline(), key)) {
  if (second_) {
    divergence_ = find_divergence(timeline(), second_->timeline);
    if (readers_viewpoint(second_->timeline, key) != own_viewpoint_) own_viewpoint_ = Viewpoint::spectator();
  }
  step_ = divergence_ ? divergence_->step : 0;
  play_to_step();
  viewpoint_ = needs_consent(Viewpoint::everything()) ? own_viewpoint_ : Viewpoint::everything();
  read_notes();
  rebuild_move_list();
}

QString ViewerModel::seat_name(Seat seat) const {
  return to_qt(timeline().header().seats.at(seat).name);
}

std::uint32_t ViewerModel::last_step() const {
  return std::max(timeline().steps(), second_ ? second_->timeline.steps() : 0);
}

void ViewerModel::seek(std::int64_t step) {
  go(step, false);
}

void ViewerModel::move_to(std::int64_t step) {
  go(step, true);
}

void ViewerModel::go(std::int64_t step, bool animated) {
  const std::int64_t distance = std::clamp<std::int64_t>(step, 0, last_step()) - step_;
  if (distance == 0) return;
  step_ += distance;
  play_to_step();
  using Motion = Board::Motion;
  const Motion motion = distance > 0 ? Motion::forwards : Motion::backwards;
  emit position_changed(animated && std::abs(distance) == 1 ? motion : Motion::none);
}

void ViewerModel::play_to_step() {
  match_before_ = timeline().match_at(std::max(1U, step_) - 1);
  match_ = match_before_->clone();
  if (match_->step() < std::min(step_, timeline().steps())) timeline().advance(*match_);
}

bool ViewerModel::allows(Viewpoint viewpoint) const {
  return timeline().visibility().allows(viewpoint) && (!second_ || second_->timeline.visibility().allows(viewpoint));
}

bool ViewerModel::needs_consent(Viewpoint viewpoint) const {
  const bool live = replay_->has_live_secrets() || (second_ && second_->has_live_secrets());
  return live && !consented_ && viewpoint != own_viewpoint_ && viewpoint != Viewpoint::spectator();
}

void ViewerModel::set_viewpoint(Viewpoint viewpoint) {
  if (viewpoint == viewpoint_ || !allows(viewpoint) || needs_consent(viewpoint)) return;
  viewpoint_ = viewpoint;
  move_list_ = std::make_shared<MoveList>();  // At once: the old one may show what this viewpoint must not.
  gather_marks();
  rebuild_move_list();
  emit moves_changed();
  emit viewpoint_changed();
  emit position_changed(Board::Motion::none);
}

void ViewerModel::rebuild_move_list() {
  building_.start([this, replay = replay_, viewpoint = viewpoint_](const BackgroundJob::Channel& channel) {
    const auto move_list = std::make_shared<const MoveList>(
        translated_move_list(replay->timeline, viewpoint, [&] { return channel.cancelled->load(); }));
    channel.post([this, move_list] {
      move_list_ = move_list;
      gather_marks();
      emit moves_changed();
    });
  });
}

void ViewerModel::gather_marks() {
  marked_steps_.clear();
  for (const MoveListRow& line : move_list_->lines) {
    if (line.is_marked()) marked_steps_.push_back(line.step);
  }
  for (const StepNote& note : notes_) marked_steps_.push_back(std::min(note.step, last_step()));
  if (divergence_) marked_steps_.push_back(divergence_->step);
  std::ranges::sort(marked_steps_);
}

std::optional<std::uint32_t> ViewerModel::next_mark(int direction) const {
  const auto here = std::ranges::equal_range(marked_steps_, step_);
  if (direction > 0) return here.end() == marked_steps_.end() ? std::nullopt : std::optional(*here.end());
  return here.begin() == marked_steps_.begin() ? std::nullopt : std::optional(*(here.begin() - 1));
}

void ViewerModel::read_notes(const Result<void>& change) {
  Result<std::vector<StepNote>> notes = read_step_notes(replay_->path);
  notes_problem_.clear();
  if (!notes) notes_problem_ = display(notes.error().text());
  if (!change) notes_problem_ = display(change.error().text());
  notes_ = notes ? std::move(*notes) : std::vector<StepNote>();
  gather_marks();
  emit notes_changed();
}

bool ViewerModel::add_note(const QString& text) {
  const Result<void> added = add_step_note(replay_->path, {step_, text.toStdString()});
  read_notes(added);
  return static_cast<bool>(added);
}

void ViewerModel::remove_note(const StepNote& note) {
  read_notes(remove_step_note(replay_->path, note));
}

void ViewerModel::catch_up(SharedReplay replay) {
  const bool at_end = step_ == last_step() && (!replay_->is_preview || step_ > 0);
  const bool shorter = replay->timeline.steps() < timeline().steps();
  if (!replay->timeline.visibility().allows(viewpoint_)) set_viewpoint(Viewpoint::spectator());
  const bool was_preview = std::exchange(replay_, std::move(replay))->is_preview;
  if (second_) divergence_ = find_divergence(timeline(), second_->timeline);
  if (shorter) move_list_ = std::make_shared<MoveList>();
  step_ = std::min(step_, last_step());
  play_to_step();
  rebuild_move_list();
  if (shorter) emit moves_changed();
  emit replay_changed();
  if (shorter || second_) emit position_changed(Board::Motion::none);
  if (at_end) move_to(last_step());
  // Only now is it known whether the match is over, and its secrets with it.
  if (was_preview && viewpoint_ == own_viewpoint_) set_viewpoint(Viewpoint::everything());
}

}  // namespace ludo
