#include "qtclient/match/match_page.h"

#include <QDir>
#include <QKeyEvent>
#include <QProgressBar>

#include "platform/clock.h"
#include "qtclient/model/table_text.h"
#include "replays/sidecars/desync_report.h"
#include "ui/app/desync_table.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/file_choice.h"

namespace ludo {
namespace {

constexpr int kClockMs = 250;
constexpr int kSkipOfferedFrom = 16;  // Steps behind.

}  // namespace

MatchPage::MatchPage(DisplayedMatch match, Node& node, NoticeBar& notices, ChatBox& chat)
    : match_(std::move(match)),
      node_(node),
      notices_(notices),
      chat_(chat),
      board_view_(new LiveBoardView(match_)),
      plans_(match_.live(), board_view_->board(), notices),
      timer_bar_(new QProgressBar),
      seats_(new SeatList(match_.shown().seats())),
      moves_(new MoveLog(tr("Moves"), [this](std::uint32_t step) { show_past(step); })) {
  setObjectName("table");
  boards_->addWidget(board_view_);
  setLayout(hbox({{boards_, 1}, vbox({make_side_panel()}, 0, {0, 8, 0, 8})}, 0, {0, 0, 8, 0}));
  setFocusProxy(board_view_);
  connect_board_view();

  clock_.setInterval(kClockMs);
  connect(&clock_, &QTimer::timeout, this, &MatchPage::refresh);
  connect(&chat_, &ChatBox::done_typing, this, [this] { setFocus(); });
  connect(ending_, &EndingPanel::replay_asked, this, &MatchPage::replay_asked);
  connect(ending_, &EndingPanel::left, this, &MatchPage::left);
}

QWidget* MatchPage::make_side_panel() {
  const MatchSetup& setup = state().header().setup;
  const QString title = game_title(setup.game) + (setup.map_name.empty() ? "" : " · " + map_title(setup.map_name));
  QPushButton* const guide =
      make_button("?", "guide", this, &MatchPage::guide_asked, {.compact = true, .click_takes_focus = false});
  guide->setAccessibleName(tr("How to play"));
  guide->setToolTip(tr("How to play (F1)"));
  timer_bar_->setAccessibleName(tr("Time left in this turn"));
  timer_bar_->setRange(0, match_.shown().timing().turn_ms);
  timer_bar_->setTextVisible(false);
  timer_bar_->setFixedHeight(6);
  timer_words_->setMinimumWidth(42);
  timer_words_->setAlignment(Qt::AlignRight);
  seats_->setAccessibleName(tr("Players"));
  standing_->setContentsMargins(6, 0, 0, 0);
  take_back_->setToolTip(tr("Go back to before your last move (Ctrl+Z). The replay notes it."));
  hint_->setToolTip(tr("What the best bot would do (F2). The replay notes it."));
  skip_->setToolTip(tr("Go straight to the latest position"));

  QLayout* const words = vbox({new ElidedLabel(title, {.pixels = 12, .muted = true}), headline_}, 0);
  QLayout* const top = hbox({{words, 1}, {guide, 0, Qt::AlignTop}}, 5, {4, 0, 0, 0});
  QLayout* const timer = hbox({{timer_bar_, 1}, timer_words_}, 5, {4, 0, 4, 0});
  QWidget* const panel = make_panel({top,
                                     timer,
                                     {seats_, 20},
                                     standing_,
                                     fair_play_,
                                     ending_,  // Not where the match's buttons were, for a click that comes late.
                                     {moves_, 3},
                                     {&chat_, 2},
                                     hbox({take_back_, pause_}),
                                     hbox({hint_, skip_, resign_, replay_, leave_}),
                                     sync_},
                                    5, {10, 8, 10, 8});
  panel->setFixedWidth(284);
  // Shown all at once, even for a moment, they would make the window grow for good.
  for (QWidget* const later :
       std::initializer_list<QWidget*>{standing_, fair_play_, take_back_, pause_, skip_, replay_, ending_})
    later->hide();
  return panel;
}

void MatchPage::connect_board_view() {
  moves_->follow(*board_view_);
  connect(board_view_, &LiveBoardView::order_given, this, [this](Seat seat, std::uint32_t step, const Bytes& order) {
    if (paused_) set_paused(false);
    node_.give_order(seat, step, order);
  });
  connect(board_view_, &LiveBoardView::hint_shown, this, [this](Seat seat) { node_.note_hint(seat); });
  connect(board_view_, &LiveBoardView::turn_came, this, [this] {
    if (status_.turn_ends_ms) show_present();
  });
  connect(board_view_, &LiveBoardView::turn_came, this, &MatchPage::turn_came);
  connect(board_view_, &LiveBoardView::warned, this,
          [this](const Text& message) { notices_.remark(sentence(message)); });
  connect(board_view_, &LiveBoardView::changed, this, &MatchPage::refresh);
}

void MatchPage::take_status(const NodeStatus& status) {
  if (status_.phase != NodeStatus::Phase::finished) {
    status_ = status;
    return;
  }
  // The rest is about the table's next match.
  status_.replay = status.replay;
  status_.write_failed = status.write_failed;
  status_.stop_reason = status.stop_reason;
}

void MatchPage::take(const NodeUpdate& update) {
  const bool failed_before = status_.write_failed;
  const bool stops = update.status.phase == NodeStatus::Phase::stopped && status_.phase != update.status.phase;
  take_status(update.status);
  if (update.header && update.table) standing_before_ = TableText::standing(*update.table, false);
  if (update.table) standing_after_ = TableText::standing(*update.table, status_.phase == NodeStatus::Phase::finished);
  if (update.status.closed()) {
    ending_->show_lobby(nullptr, {});
  } else if (update.lobby && !update.header) {
    ending_->show_lobby(&*update.lobby, update.status.key);
  }
  people_ = people_ | status_.people;
  if (update.cards) match_.learn(*update.cards);
  for (const Entry& entry : update.entries) {
    if (const Result<void> added = match_.add(entry); !added) {
      notices_.post("stopped", {Notice::Tone::danger,
                                tr("This screen cannot follow the match: %1").arg(display(added.error().text()))});
      break;
    }
  }
  for (const DesyncNote& note : update.reports) report_desync(note);

  const std::vector<std::string> names = state().header().seat_names();
  if (status_.write_failed && !failed_before) {
    show_write_failure(update.messages);
  } else if (!update.messages.empty()) {
    notices_.remark(sentence(update.messages.back(), names));
  }
  if (!status_.write_failed) notices_.withdraw("write");
  if (stops && !status_.stop_reason.empty()) {
    notices_.post("stopped", {Notice::Tone::danger, sentence(status_.stop_reason, names)});
  }

  plans_.follow(status_);
  board_view_->follow(status_, !update.messages.empty());
}

void MatchPage::show_past(std::uint32_t step) {
  if (step >= match_.shown().step()) return show_present();
  if (past_ == nullptr) {
    past_ = new PastBoardView(match_);
    boards_->addWidget(past_);
    connect(past_, &PastBoardView::step_asked, this, &MatchPage::show_past);
    connect(past_, &PastBoardView::left, this, &MatchPage::show_present);
  }
  past_->show_step(step, board_view_->board().scene().viewpoint);
  moves_->mark(step);
  boards_->setCurrentWidget(past_);
  setFocusProxy(past_);
  setFocus();
}

void MatchPage::show_present() {
  if (!shows_past()) return;
  moves_->mark(std::nullopt);
  boards_->setCurrentWidget(board_view_);
  setFocusProxy(board_view_);
  setFocus();
}

void MatchPage::look_back() {
  const std::uint32_t step = shows_past() ? past_->board().scene().step : match_.shown().step();
  if (step > 0) show_past(step - 1);
}

void MatchPage::ask_for_hint() {
  if (!allows_hints(state().header())) return notices_.remark(tr("Hints are not allowed at this table."));
  show_present();
  board_view_->ask_for_hint();
}

void MatchPage::take_back() {
  if (status_.alone) return node_.take_back();
  notices_.remark(tr("A move can be taken back only when no other computer plays or watches."));
}

/// A board that holds moves which it has not yet sent takes those back first, by itself.
bool MatchPage::event(QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
    return QWidget::event(event);
  const Board& board = board_view_->board();
  event->setAccepted(board.accepts_orders() && (!board.rehearsed_orders().empty() || !status_.may_take_back));
  return true;
}

void MatchPage::toggle_pause() {
  if (status_.may_pause) set_paused(!paused_);
}

void MatchPage::set_paused(bool paused) {
  paused_ = paused;
  node_.pause_clock(paused_ || rules_open_);
  refresh();
}

void MatchPage::set_rules_open(bool open) {
  if (std::exchange(rules_open_, open) != open) set_paused(paused_);
}

void MatchPage::report_desync(const DesyncNote& note) {
  const QString footer =
      tr("Every machine has saved this report. Yours is %1").arg(to_qt(desync_report_path(status_.replay, note.step)));
  const auto show_report = [this, note, footer] { show_desync(state().header(), note, footer, window()); };
  notices_.withdraw("remark");
  notices_.post("desync", {note.repaired == note.minority ? Notice::Tone::warning : Notice::Tone::danger,
                           sentence(describe_entry(state().header(), note)),
                           {{tr("Show the report"), "show_desync", show_report}}});
}

void MatchPage::ask_to_resign() {
  const std::optional<Seat> seat = board_view_->seat();
  if (!seat || !resign_->isEnabled()) return;
  const auto resign = [this, seat] {
    notices_.withdraw("resign");
    resigning_.insert(*seat);
    node_.resign(*seat);
    if (match_.shown().timing().tick_ms == 0 && !board_view_->to_order().contains(*seat)) {
      notices_.post("resigning",
                    {.text = tr("Your resignation takes effect at your next turn. Stay at the table until then.")});
    }
    refresh();
  };
  notices_.withdraw("resign");
  notices_.post(
      "resign",
      {.tone = Notice::Tone::warning,
       .text = tr("%1, do you give up this game? You can stay and watch.").arg(board_view_->board().seat_name(*seat)),
       .choices = {{tr("&Yes, resign"), "confirm_resign", resign},
                   {tr("&Keep playing"), "keep_playing", [this] { notices_.withdraw("resign"); }}},
       .closable = false});
}

bool MatchPage::awaits_resignation() const {
  SeatSet resigned = state().match().resigned();
  for (const Seat seat : resigning_) {
    if (state().seat(seat).resigned) resigned.insert(seat);
  }
  return !resigned.contains_all(resigning_);
}

void MatchPage::show_write_failure(const std::vector<Text>& messages) {
  QStringList words;
  for (const Text& message : messages) words << sentence(message);
  if (words.isEmpty()) words << tr("The replay is not being saved.");
  const auto save_elsewhere = [this] {
    ask_for_new_file(*this, tr("Save the replay"), QDir::home().filePath(to_qt(status_.replay.filename())),
                     tr("Replays (*.replay)"), [this](const std::filesystem::path& file) { node_.save_as(file); });
  };
  notices_.post("write", {.tone = Notice::Tone::danger,
                          .text = words.join(' '),
                          .choices = {{tr("Save elsewhere…"), "save_elsewhere", save_elsewhere}},
                          .closable = false});
}

void MatchPage::show_absences(const StatusText& text) {
  const auto show_notice = [this](const char* topic, const QString& words, Notice::Choice choice) {
    if (words.isEmpty()) return notices_.withdraw(topic);
    Notice notice{.tone = Notice::Tone::warning, .text = words, .closable = false};
    if (status_.machine) notice.choices.push_back(std::move(choice));
    notices_.post(topic, notice);
  };
  show_notice("away", text.away_words(), {tr("Let a &bot stand in now"), "stand_in", [this] { node_.stand_in_now(); }});
  show_notice("paused", text.pause_words(),
              {tr("&Continue without them"), "continue_alone", [this] { node_.continue_without_them(); }});
}

void MatchPage::show_buttons(const StatusText& text) {
  const bool over = state().match().is_over();
  const bool done = text.shows_result() || status_.phase == NodeStatus::Phase::stopped;
  const bool plays = !people_.empty() && !done;
  const bool far_behind = match_.steps_behind() >= (skip_->isHidden() ? kSkipOfferedFrom : 1);
  const std::optional<Seat> seat = board_view_->seat();
  skip_->setVisible(far_behind);
  take_back_->setVisible(plays && status_.alone);
  take_back_->setEnabled(status_.may_take_back);
  pause_->setVisible(plays && status_.may_pause);
  pause_->setEnabled(!rules_open_);
  pause_->setText(paused_ ? tr("Resume") : tr("Pause"));
  pause_->setToolTip(rules_open_ ? tr("The clock stands still while the guide is open.")
                                 : tr("Stop the clock, or start it again (Ctrl+P). The replay notes it."));
  hint_->setVisible(plays && !far_behind && match_.shown().timing().tick_ms == 0 && allows_hints(state().header()));
  hint_->setEnabled(board_view_->may_hint());
  resign_->setVisible(plays);
  resign_->setEnabled(!over && seat && !resigning_.contains(*seat) && !state().seat(*seat).resigned &&
                      (match_.shown().timing().tick_ms == 0 || state().match().to_play().contains(*seat)));
  replay_->setVisible(done && !text.shows_result());
  leave_->setVisible(!text.shows_result());
  ending_->setVisible(text.shows_result());
  ending_->set_sealed(status_.phase == NodeStatus::Phase::finished || status_.closed());
  leave_->setToolTip(over ? QString() : tr("The game is saved, and you can come back to it."));
  if (over) notices_.withdraw("resign");
  if (over || !awaits_resignation()) notices_.withdraw("resigning");
}

void MatchPage::refresh() {
  const StatusText text(match_, status_, people_, board_view_->is_settled(), steady_ms());
  const bool waits_for_rules = rules_open_ && status_.clock == NodeStatus::Clock::paused;
  headline_->set_text(waits_for_rules ? tr("Paused for the guide") : text.headline());
  seats_->set_lines(text.seat_lines());
  standing_->setText(text.shows_result() ? standing_after_ : standing_before_);
  standing_->setVisible(!standing_->text().isEmpty());
  // On a shared screen, the next person must not find the last one's secrets.
  if (shows_past() && past_->board().scene().viewpoint != board_view_->board().scene().viewpoint) show_present();
  fair_play_->setText(text.fair_play_words());
  fair_play_->setVisible(!fair_play_->text().isEmpty());
  sync_->set_text(text.sync_words());
  sync_->setToolTip(tr("The hash of the whole game, which all machines compare at every step: %1")
                        .arg(to_qt(to_string(state().public_match().hash()))));

  const Timing timing = match_.shown().timing();
  const std::optional<std::int64_t> left_ms = text.turn_left_ms();
  for (QWidget* const part : std::initializer_list<QWidget*>{timer_bar_, timer_words_}) {
    part->setVisible(timing.turn_ms > 0 && timing.tick_ms == 0 && !text.shows_result());
  }
  timer_bar_->setValue(static_cast<int>(left_ms.value_or(0)));
  timer_words_->setText(left_ms ? duration_words((*left_ms + 999) / 1000) : QString());

  show_buttons(text);
  show_absences(text);
  if (!text.is_ticking()) {
    clock_.stop();
  } else if (!clock_.isActive()) {
    clock_.start();
  }
}

}  // namespace ludo
