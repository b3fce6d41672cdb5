#pragma once

#include "replays/analysis/comparison.h"
#include "replays/analysis/move_list.h"
#include "replays/sidecars/step_notes.h"
#include "tools/replay-viewer/model/opened_replay.h"
#include "tools/replay-viewer/model/review_model.h"
#include "ui/app/background.h"
#include "ui/boards/board.h"

namespace ludo {

/// The move list in the user's language.
MoveList translated_move_list(const Timeline& timeline, Viewpoint viewpoint,
                              const std::function<bool()>& cancelled = {});

/// What is being watched: a replay, perhaps a second beside it, the step and the viewpoint. Every panel follows this.
class ViewerModel : public QObject {
  Q_OBJECT

 public:
  /// `second` may be null. `key` is the watcher's, and decides what an unfinished match shows unasked.
  ViewerModel(SharedReplay replay, SharedReplay second, const std::optional<PublicKey>& key);

  const OpenedReplay& replay() const { return *replay_; }
  const SharedReplay& shared_replay() const { return replay_; }
  const Timeline& timeline() const { return replay_->timeline; }
  const OpenedReplay* second() const { return second_.get(); }
  const std::optional<Divergence>& divergence() const { return divergence_; }
  QString seat_name(Seat seat) const;

  std::uint32_t step() const { return step_; }
  /// Of the longer replay.
  std::uint32_t last_step() const;
  /// The first replay's position.
  const AnyMatch& match() const { return *match_; }
  /// The position one step earlier, or the same one at the start.
  const AnyMatch& match_before() const { return *match_before_; }
  /// Goes as near to that step as there is one.
  void seek(std::int64_t step);
  /// The same, with the boards' animation if it is the next step or the one before.
  void move_to(std::int64_t step);

  Viewpoint viewpoint() const { return viewpoint_; }
  /// The watcher's own seat's, or else a spectator's.
  Viewpoint own_viewpoint() const { return own_viewpoint_; }
  /// False for what a face-down match hides from this reader, whatever they agree to.
  bool allows(Viewpoint viewpoint) const;
  /// Whether this viewpoint could spoil an unfinished match, and the watcher has yet to agree to that.
  bool needs_consent(Viewpoint viewpoint) const;
  void give_consent() { consented_ = true; }
  /// Does nothing if it is not allowed, or needs consent.
  void set_viewpoint(Viewpoint viewpoint);

  /// Empty until it has been worked out for this viewpoint.
  const MoveList& move_list() const { return *move_list_; }
  bool move_list_pending() const { return building_.busy(); }
  /// The nearest step in that direction (1 or -1) with a mark, a note or the divergence.
  std::optional<std::uint32_t> next_mark(int direction) const;

  ReviewModel& review() const { return *review_; }

  const std::vector<StepNote>& notes() const { return notes_; }
  /// Why the notes could not be read or written, or else empty.
  const QString& notes_problem() const { return notes_problem_; }
  bool add_note(const QString& text);
  void remove_note(const StepNote& note);

  /// Takes a later reading of the same file. Someone who was at its last step stays at its last step.
  void catch_up(SharedReplay replay);

 signals:
  /// The step or the viewpoint has changed.
  void position_changed(ludo::Board::Motion motion);
  void viewpoint_changed();
  void moves_changed();
  void notes_changed();
  void replay_changed();

 private:
  void go(std::int64_t step, bool animated);
  void play_to_step();
  void rebuild_move_list();
  void read_notes(const Result<void>& change = {});
  void gather_marks();

  SharedReplay replay_;
  SharedReplay second_;
  std::optional<Divergence> divergence_;
  std::uint32_t step_ = 0;
  std::unique_ptr<AnyMatch> match_before_;
  std::unique_ptr<AnyMatch> match_;
  Viewpoint own_viewpoint_;
  Viewpoint viewpoint_;
  bool consented_ = false;
  std::shared_ptr<const MoveList> move_list_ = std::make_shared<MoveList>();
  std::vector<StepNote> notes_;
  QString notes_problem_;
  std::vector<std::uint32_t> marked_steps_;
  ReviewModel* review_ = new ReviewModel(*this);
  BackgroundJob building_;
};

}  // namespace ludo
