#include "qtclient/match/live_board_view.h"

#include "platform/clock.h"
#include "qtclient/model/fatal_draft.h"
#include "ui/app/background.h"

namespace ludo {
namespace {

constexpr int kStepPauseMs = 350;
constexpr int kStepsAtEase = 4;      // So many may wait before the animations speed up.
constexpr int kStepsBehindMax = 32;  // Beyond these, steps are skipped if anyone is kept waiting.
constexpr int kLastCallMs = 500;     // Time for a drafted turn of three steps to go round the table.
constexpr double kWatchingPace = 1.5;

}  // namespace

LiveBoardView::LiveBoardView(DisplayedMatch& match)
    : match_(match), board_(make_board(match.shown().game())), real_time_(match.shown().timing().tick_ms > 0) {
  addWidget(board_);
  addWidget(cover_);
  setFocusProxy(board_);
  board_->set_seat_names(match.live().header().seat_names());
  board_->set_tick_ms(match.shown().timing().tick_ms);
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &LiveBoardView::proceed);
  last_call_.setSingleShot(true);
  last_call_.setTimerType(Qt::PreciseTimer);
  connect(&last_call_, &QTimer::timeout, this, [this] {
    board_->give_draft();
    if (held_) held_->out_of_time = true;
  });
  connect(board_, &Board::animation_finished, this, &LiveBoardView::proceed, Qt::QueuedConnection);
  connect(board_, &Board::order_given, this, &LiveBoardView::take_order);
  connect(question_, &FatalQuestion::answered, this, &LiveBoardView::answer);
  connect(this, &LiveBoardView::sounded, play_sound);
  connect(cover_, &CoverPage::lifted, this, [this] {
    set_covered(false);
    // They had looked away, so they see the last step now.
    board_->set_speed(1);
    show_scene(match_.shown().step() > 0 ? Board::Motion::forwards : Board::Motion::none);
    proceed();
  });
}

void LiveBoardView::resizeEvent(QResizeEvent* /*event*/) {
  question_->setGeometry(rect());
}

std::vector<Bytes> LiveBoardView::draft_from(const Bytes& order) const {
  const std::vector<Bytes> draft = board_->rehearsed_orders();
  return !draft.empty() && draft.front() == order ? draft : std::vector{order};
}

void LiveBoardView::take_order(const Bytes& order) {
  // A whole draft is judged before its first order leaves, while all of it can still be changed.
  const AnyMatch& match = match_.shown();
  const bool judged = !real_time_ && confirmed_turn_ != match.turn();
  if (const auto end = judged ? fatal_end(match, *seat_, draft_from(order)) : std::nullopt) {
    held_ = HeldOrder{order, match.step()};
    question_->ask(*end, board_->seat_names());
    setFocusProxy(question_);
    setFocus();
  } else {
    pass_on(order);
  }
  // Not from inside the board's handler.
  QMetaObject::invokeMethod(this, &LiveBoardView::proceed, Qt::QueuedConnection);
}

void LiveBoardView::pass_on(const Bytes& order) {
  if (!real_time_) given_.insert(*seat_);
  given_step_ = match_.shown().step();
  emit order_given(*seat_, given_step_, order);
}

void LiveBoardView::answer(bool confirmed) {
  if (!held_) return;
  const Bytes order = held_->order;
  close_question();
  if (confirmed) {
    confirmed_turn_ = match_.shown().turn();
    pass_on(order);
  }
  proceed();
}

void LiveBoardView::close_question() {
  held_.reset();
  setFocusProxy(currentWidget());
  if (window()->focusWidget() == question_) setFocus();
  question_->hide();
}

void LiveBoardView::follow(const NodeStatus& status, bool refused) {
  const bool new_people = !people_.contains_all(status.people);
  status_ = status;
  if (!first_step_) {
    const std::optional<Parent>& parent = match_.live().header().parent;
    first_step_ = qMax(match_.live().match().step(), parent ? parent->steps : 0);
  }
  if (match_.live().match().is_over()) board_->set_standings(match_.live().standings());
  people_ = people_ | status.people;
  given_ = refused || match_.live().match().step() != given_step_ ? SeatSet() : given_ & status.may_order;
  if (held_ && (held_->step != match_.live().match().step() || !to_order().contains(*seat_))) {
    if (held_->out_of_time) emit warned(i18n("Time ran out. Your order was fatal, so it was not given."));
    close_question();
  }
  if (new_people && (people_.size() == 1 || !match_.shown().game().traits.secrets)) seat_ = people_.front();
  if (new_people || !board_->has_scene()) show_scene(Board::Motion::none);
  update_timers();
  proceed();
}

void LiveBoardView::update_timers() {
  const AnyMatch& live = match_.live().match();
  last_call_.stop();
  if (status_.turn_ends_ms && !to_order().empty()) {
    const std::int64_t at = *status_.turn_ends_ms - qMin(kLastCallMs, live.timing().turn_ms / 4);
    last_call_.start(static_cast<int>(qMax<std::int64_t>(0, at - steady_ms())));
  }
  if (!real_time_) return;
  countdown_->set_wanted(!people_.empty() && !status_.may_pause && status_.phase == NodeStatus::Phase::playing &&
                         live.step() <= *first_step_);
}

SeatSet LiveBoardView::to_order() const {
  if (status_.phase != NodeStatus::Phase::playing) return {};
  return (status_.may_order & match_.live().match().to_play()) - given_;
}

Viewpoint LiveBoardView::viewpoint() const {
  if (seat()) return Viewpoint::of(*seat());
  if (!people_.empty() || !status_.machine) return Viewpoint::spectator();
  // Someone who watches their own bots may see what those see.
  const SeatSet own = match_.live().header().seats_of(*status_.machine);
  if (own.size() == match_.shown().seats()) return Viewpoint::everything();
  return own.size() == 1 ? Viewpoint::of(own.front()) : Viewpoint::spectator();
}

Viewpoint LiveBoardView::reader() const {
  return people_.size() > 1 ? Viewpoint::spectator() : viewpoint();
}

void LiveBoardView::show_scene(Board::Motion motion) {
  hint_noted_ = false;
  board_->set_accepts_orders(board_->accepts_orders() && real_time_);
  board_->show_scene(match_.shown().scene(viewpoint()), motion);
}

int LiveBoardView::steps_to_skip() const {
  const int behind = match_.steps_behind();
  const bool over = match_.live().match().is_over();
  if (real_time_) return behind - 1;
  const bool pressed = !to_order().empty() || (match_.live().header().machines.size() > 1 && !over);
  const int allowed = !to_order().empty() && status_.turn_ends_ms ? 2 * kStepsAtEase : kStepsBehindMax;
  const std::optional<Parent>& parent = match_.live().header().parent;
  const int inherited = parent ? static_cast<int>(parent->steps) - static_cast<int>(match_.shown().step()) : 0;
  return std::clamp(std::max(pressed ? behind - allowed : 0, inherited - 1), 0, behind - 1);
}

double LiveBoardView::speed() const {
  const double fastest = people_.empty() && match_.live().header().machines.size() == 1 ? kWatchingPace : 4;
  return real_time_ ? 1 : qBound(1.0, static_cast<double>(match_.steps_behind()) / kStepsAtEase, fastest);
}

void LiveBoardView::play_next_step() {
  tell_step();
  emit lines_shown(match_.advance(steps_to_skip(), reader()));
  const double pace = speed();
  untold_lines_ = match_.advance(1, reader());
  board_->set_speed(pace);
  show_scene(Board::Motion::forwards);
  if (!board_->is_animating() && match_.steps_behind() > 0) pause_.start(qRound(kStepPauseMs / pace));

  if (match_.shown().step() <= first_step_) return;  // It happened before this screen took the match up.
  std::vector<MoveLine> moves;
  std::ranges::transform(untold_lines_, std::back_inserter(moves), &DisplayedMatch::Line::move);
  const Sound sound =
      match_.shown().is_over() ? sound_of_result(match_.live().standings(), people_) : sound_of_step(moves);
  const bool shows_a_move = !real_time_ && pace <= kWatchingPace && (board_->is_animating() || !untold_lines_.empty());
  if (sound != Sound::move || shows_a_move) untold_sound_ = sound;
}

void LiveBoardView::tell_step() {
  if (!untold_lines_.empty()) emit lines_shown(std::exchange(untold_lines_, {}));
  if (const std::optional<Sound> sound = std::exchange(untold_sound_, std::nullopt)) emit sounded(*sound);
}

void LiveBoardView::skip() {
  pause_.stop();
  untold_sound_.reset();
  tell_step();
  emit lines_shown(match_.advance(match_.steps_behind(), reader()));
  show_scene(Board::Motion::none);
  proceed();
}

void LiveBoardView::set_covered(bool covered) {
  const bool had_keyboard = isAncestorOf(window()->focusWidget());
  setCurrentWidget(covered ? static_cast<QWidget*>(cover_) : board_);
  setFocusProxy(currentWidget());
  if (had_keyboard) setFocus();
}

void LiveBoardView::turn_to_next_person() {
  const SeatSet due = to_order();
  if (is_covered() && due.empty() && status_.phase != NodeStatus::Phase::paused) {
    // Their time ran out behind the cover.
    seat_.reset();
    set_covered(false);
  }
  if (due.empty() || (seat_ && due.contains(*seat_))) return;
  seat_ = due.front();
  confirmed_turn_.reset();
  if (match_.shown().game().traits.secrets) {
    cover_->show_for(*seat_, board_->seat_name(*seat_));
    set_covered(true);
  }
  show_scene(Board::Motion::none);
}

void LiveBoardView::proceed() {
  // Someone who plays several steps in a row does not wait for their own animations.
  const auto follows_own_step = [this] { return seat_ && match_.last_movers() == SeatSet::only(*seat_); };
  const bool outrun = real_time_ || (follows_own_step() && match_.shown().to_play() == SeatSet::only(*seat_));
  if (match_.steps_behind() == 0) {
    std::ranges::move(match_.advance(0, reader()), std::back_inserter(untold_lines_));
  } else if (outrun || (!board_->is_animating() && !pause_.isActive())) {
    play_next_step();
  }
  if (!board_->is_animating()) tell_step();
  if (is_settled() || (match_.steps_behind() == 0 && real_time_)) turn_to_next_person();

  const bool in_time = real_time_ || is_settled() || (match_.steps_behind() == 0 && follows_own_step());
  board_->set_accepts_orders(in_time && !held_ && seat() && to_order().contains(*seat()));
  if (const std::uint32_t step = match_.shown().step(); is_settled() && !to_order().empty()) {
    const bool carries_on = announced_step_ && (real_time_ || *announced_step_ == step || follows_own_step());
    announced_step_ = step;
    if (!carries_on) emit turn_came();
  }
  emit changed();
}

bool LiveBoardView::may_hint() const {
  return !real_time_ && !hint_awaited_ && (board_->accepts_orders() || (!is_settled() && !to_order().empty()));
}

void LiveBoardView::ask_for_hint() {
  if (!may_hint()) return;
  if (!board_->accepts_orders()) skip();
  if (!board_->accepts_orders()) return;  // The screen passes to someone else.
  const std::shared_ptr<AnyMatch> position = match_.shown().clone();
  const std::vector<Bytes> rehearsed = board_->rehearsed_orders();
  for (const Bytes& order : rehearsed) {
    if (!position->apply(std::array{SeatOrder{*seat_, Origin::player, order}})) return;
  }
  hint_awaited_ = true;
  in_background(
      this, [position, asker = *seat_] { return position->bot_order(*position->game().find_bot("best"), asker); },
      [this, rehearsed, step = match_.shown().step(), asker = *seat_](const Bytes& order) {
        hint_awaited_ = false;
        if (step == match_.shown().step() && seat() == asker && board_->accepts_orders() &&
            board_->rehearsed_orders() == rehearsed) {
          board_->show_hint(order);
          if (!std::exchange(hint_noted_, true)) emit hint_shown(asker);
        }
        emit changed();
      });
  emit changed();
}

}  // namespace ludo
