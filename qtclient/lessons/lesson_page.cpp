#include "qtclient/lessons/lesson_page.h"

#include "qtclient/model/match_request.h"

namespace ludo {

Result<LessonPage*> LessonPage::open(const Game& game, const std::string& name, QSettings& store) {
  Result<Lesson> read = lesson_of(game);
  LUDO_TRY(read);
  auto lesson = std::make_unique<const Lesson>(std::move(*read));
  std::vector<std::string> names{name};
  while (names.size() < lesson->resolved.setup.seats) names.push_back(bot_name(names));
  Result<LessonRun> run = LessonRun::start(*lesson, names);
  LUDO_TRY(run);
  return new LessonPage(std::move(lesson), std::move(*run), store);
}

LessonPage::LessonPage(std::unique_ptr<const Lesson> lesson, LessonRun run, QSettings& store)
    : lesson_(std::move(lesson)),
      store_(store),
      run_(std::move(run)),
      starts_{run_},
      panel_(new LessonPanel(*lesson_)) {
  setObjectName("lesson");
  setLayout(hbox({vbox({panel_}, 0, {0, 8, 0, 8})}, 0, {0, 0, 8, 0}));
  connect(panel_, &LessonPanel::show_asked, this, &LessonPage::show_advice);
  connect(panel_, &LessonPanel::back_asked, this, [this] {
    const bool has_moved = run_.steps().size() > starts_.back().steps().size();
    go_back_to(has_moved ? starts_.size() : starts_.size() - 1);
  });
  connect(panel_, &LessonPanel::restart_asked, this, [this] { go_back_to(1); });
  connect(panel_, &LessonPanel::play_asked, this, &LessonPage::play_asked);
  connect(panel_, &LessonPanel::left, this, &LessonPage::left);
  go_back_to(1);
}

void LessonPage::go_back_to(std::size_t starts) {
  starts_.erase(starts_.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(starts, 1)), starts_.end());
  run_ = starts_.back();
  defeat_shown_ = false;
  set_up_board();
  panel_->show_stage(run_.stage());
}

/// A new board has forgotten whatever was drafted on the last.
void LessonPage::set_up_board() {
  delete std::exchange(view_, nullptr);
  match_.emplace(*DisplayedMatch::open(run_.state().header()));
  view_ = new LiveBoardView(*match_);
  static_cast<QBoxLayout*>(layout())->insertWidget(0, view_, 1);
  panel_->moves().clear();
  panel_->moves().follow(*view_);
  // Queued, since the answer may be to replace the board that is giving the order.
  connect(
      view_, &LiveBoardView::order_given, this,
      [this](Seat /*seat*/, std::uint32_t step, const Bytes& order) { take_order(step, order); }, Qt::QueuedConnection);
  connect(view_, &LiveBoardView::changed, this, &LessonPage::refresh);
  update_board();
  view_->skip();
  view_->show();
  setFocusProxy(view_);
  setFocus();
}

void LessonPage::update_board(bool refused) {
  for (const Step& step : std::span(run_.steps()).subspan(match_->live().match().step())) {
    std::ignore = match_->add(step);  // The run has played it.
  }
  // A new stage takes no order until its words are on screen.
  const bool listens = run_.awaits_order() && run_.stage() == starts_.back().stage();
  view_->follow({.phase = NodeStatus::Phase::playing,
                 .machine = 0,
                 .people = SeatSet::only(kLearner),
                 .may_order = listens ? SeatSet::only(kLearner) : SeatSet()},
                refused);
}

void LessonPage::take_order(std::uint32_t step, const Bytes& order) {
  if (step != run_.steps().size() || !run_.awaits_order()) return;
  if (run_.allows(view_->draft_from(order)) && run_.play(order)) {
    panel_->hush();
    return update_board();
  }
  view_->board().rehearsed_orders().empty() ? update_board(true) : set_up_board();
  const QString why = lesson_->stages[run_.stage()].otherwise.shown();
  panel_->say(Notice::Tone::warning, tr("That was not played. %1").arg(why).trimmed());
}

void LessonPage::show_advice() {
  if (!view_->is_settled()) view_->skip();
  if (!view_->board().accepts_orders()) return;
  if (!run_.allows(view_->board().rehearsed_orders())) set_up_board();
  LessonRun ahead = run_;
  for (const Bytes& order : view_->board().rehearsed_orders()) ahead.play(order);
  view_->setFocus();
  if (!ahead.awaits_order() || ahead.state().match().turn() != run_.state().match().turn()) {
    panel_->say(Notice::Tone::news, tr("Your turn is ready. Press Enter to end it."));
  } else if (const std::optional<Bytes> order = ahead.advice()) {
    view_->board().show_hint(*order);
    panel_->say(Notice::Tone::news, tr("Enter gives the order that the board marks. Ask again for the next one."));
  } else {
    panel_->say(Notice::Tone::warning, tr("No order leads on from here. Go back, and try another way."));
  }
}

void LessonPage::refresh() {
  const bool may_show = view_->is_settled() ? view_->board().accepts_orders() : run_.awaits_order();
  panel_->enable(may_show, run_.steps().size() > starts_.front().steps().size());
  if (!view_->is_settled()) return;
  if (run_.stage() != starts_.back().stage()) {
    starts_.push_back(run_);
    panel_->show_stage(run_.stage());
    if (run_.is_finished()) note_lesson_done(store_, *lesson_->resolved.game);
    update_board();
  } else if (run_.is_lost() && !std::exchange(defeat_shown_, true)) {
    panel_->show_defeat();
  }
}

}  // namespace ludo
