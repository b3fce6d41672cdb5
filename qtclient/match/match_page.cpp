#include "qtclient/match/match_page.h"

#include <QFileDialog>
#include <QProgressBar>

#include "platform/clock.h"
#include "replays/sidecars/desync_report.h"
#include "ui/app/desync_table.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/display.h"

namespace ludo {
namespace {

constexpr int kClockMs = 250;
constexpr int kSkipOfferedFrom = 16;  // Steps behind.

}  // namespace

MatchPage::MatchPage(DisplayedMatch match, Node& table, NoticeBar& notices, bool offline)
    : match_(std::move(match)),
      table_(table),
      notices_(notices),
      stage_(new LiveBoardView(match_)),
      timer_bar_(new QProgressBar),
      seats_(new SeatList(match_.shown().seats())),
      moves_(new LineLog(tr("Moves"), "moves")) {
  setObjectName("table");
  auto* const row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 8, 0);
  row->setSpacing(0);
  row->addWidget(stage_, 1);
  auto* const side = new QVBoxLayout;
  side->setContentsMargins(0, 8, 0, 8);
  row->addLayout(side);
  add_side_panel(*side);
  if (offline) chat_->hide();
  setFocusProxy(stage_);
  connect_stage();

  clock_.setInterval(kClockMs);
  connect(&clock_, &QTimer::timeout, this, &MatchPage::refresh);
  connect(chat_, &ChatBox::said, this, [this](const std::string& text) { table_.say(text); });
  connect(chat_, &ChatBox::done_typing, stage_, qOverload<>(&QWidget::setFocus));
}

void MatchPage::add_side_panel(QBoxLayout& row) {
  QVBoxLayout* const panel = add_panel(row);
  panel->parentWidget()->setFixedWidth(284);
  panel->setContentsMargins(10, 8, 10, 8);
  panel->setSpacing(5);

  const MatchSetup& setup = state().header().setup;
  const QString title = game_title(setup.game);
  QPushButton* const guide = make_button("?", "guide");
  guide->setAccessibleName(tr("How to play"));
  guide->setToolTip(tr("How to play (F1)"));
  guide->setProperty("compact", true);
  guide->setFocusPolicy(Qt::TabFocus);
  connect(guide, &QPushButton::clicked, this, &MatchPage::guide_asked);
  auto* const words = new QVBoxLayout;
  words->setSpacing(0);
  words->addWidget(new ElidedLabel(setup.map_name.empty() ? title : title + " · " + map_title(setup.map_name),
                                   {.pixels = 12, .muted = true}));
  words->addWidget(headline_);
  auto* const top = new QHBoxLayout;
  top->setContentsMargins(4, 0, 0, 0);
  top->addLayout(words, 1);
  top->addWidget(guide, 0, Qt::AlignTop);
  panel->addLayout(top);

  timer_bar_->setAccessibleName(tr("Time left in this turn"));
  timer_bar_->setRange(0, match_.shown().timing().turn_ms);
  timer_bar_->setTextVisible(false);
  timer_bar_->setFixedHeight(6);
  timer_words_->setObjectName("turn_timer");
  timer_words_->setMinimumWidth(42);
  timer_words_->setAlignment(Qt::AlignRight);
  auto* const timer = new QHBoxLayout;
  timer->setContentsMargins(4, 0, 4, 0);
  timer->addWidget(timer_bar_, 1);
  timer->addWidget(timer_words_);
  panel->addLayout(timer);

  headline_->setObjectName("headline");
  sync_->setObjectName("sync");
  seats_->setAccessibleName(tr("Players"));
  moves_->setPlaceholderText(tr("Moves"));
  panel->addWidget(seats_, 20);
  panel->addWidget(moves_, 3);
  panel->addWidget(chat_, 2);
  panel->addLayout(make_buttons());
  panel->addWidget(sync_);
}

QLayout* MatchPage::make_buttons() {
  hint_->setToolTip(tr("What the best bot would do (F2). The replay notes it."));
  skip_->setToolTip(tr("Go straight to the latest position"));
  auto* const row = new QHBoxLayout;
  row->setSpacing(5);
  for (QPushButton* const button : {hint_, skip_, resign_, replay_, leave_}) {
    button->setFocusPolicy(Qt::TabFocus);  // A click leaves the keyboard with the board.
    row->addWidget(button);
  }
  auto* const column = new QVBoxLayout;
  column->setSpacing(5);
  column->addWidget(rematch_);
  column->addLayout(row);
  connect(hint_, &QPushButton::clicked, stage_, &LiveBoardView::ask_for_hint);
  connect(skip_, &QPushButton::clicked, stage_, &LiveBoardView::skip);
  connect(resign_, &QPushButton::clicked, this, &MatchPage::ask_to_resign);
  connect(leave_, &QPushButton::clicked, this, &MatchPage::left);
  connect(replay_, &QPushButton::clicked, this, &MatchPage::replay_asked);
  connect(rematch_, &QPushButton::clicked, this, &MatchPage::rematch_asked);
  return column;
}

void MatchPage::connect_stage() {
  connect(stage_, &LiveBoardView::order_given, this,
          [this](Seat seat, std::uint32_t step, const Bytes& order) { table_.give_order(seat, step, order); });
  connect(stage_, &LiveBoardView::hint_shown, this, [this](Seat seat) { table_.note_hint(seat); });
  connect(stage_, &LiveBoardView::lines_shown, this, &MatchPage::add_moves);
  connect(stage_, &LiveBoardView::turn_came, this, &MatchPage::turn_came);
  connect(stage_, &LiveBoardView::changed, this, &MatchPage::refresh);
}

void MatchPage::take(const NodeUpdate& update) {
  const bool failed_before = status_.write_failed;
  const bool stops = update.status.phase == NodeStatus::Phase::stopped && status_.phase != update.status.phase;
  status_ = update.status;
  people_ = people_ | status_.people;
  for (const Entry& entry : update.entries) {
    if (const Result<void> added = match_.add(entry); !added) {
      notices_.post("stopped", {Notice::Tone::danger,
                                tr("This screen cannot follow the match: %1").arg(display(added.error().text()))});
      break;
    }
    if (std::holds_alternative<Chat>(entry)) chat_->log().add_line(display(describe_entry(state().header(), entry)));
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

  stage_->follow(status_, !update.messages.empty());
}

void MatchPage::add_moves(const std::vector<MoveLine>& lines) {
  const std::vector<std::string>& names = stage_->board().seat_names();
  for (const MoveLine& line : std::span(lines).last(qMin<std::size_t>(lines.size(), LineLog::kLinesMax))) {
    moves_->add_line(display(line.text, names), line.seat, line.mark != MoveLine::Mark::none);
  }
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
  const std::optional<Seat> seat = stage_->seat();
  if (!seat || !resign_->isEnabled()) return;
  const auto resign = [this, seat] {
    notices_.withdraw("resign");
    resigning_.insert(*seat);
    table_.resign(*seat);
    refresh();
  };
  notices_.withdraw("resign");
  notices_.post(
      "resign",
      {.tone = Notice::Tone::warning,
       .text = tr("%1, do you give up this game? You can stay and watch.").arg(stage_->board().seat_name(*seat)),
       .choices = {{tr("&Yes, resign"), "confirm_resign", resign},
                   {tr("&Keep playing"), "keep_playing", [this] { notices_.withdraw("resign"); }}},
       .closable = false});
}

void MatchPage::show_write_failure(const std::vector<Text>& messages) {
  QStringList words;
  for (const Text& message : messages) words << sentence(message);
  if (words.isEmpty()) words << tr("The replay is not being saved.");
  notices_.post("write", {.tone = Notice::Tone::danger,
                          .text = words.join(' '),
                          .choices = {{tr("Save elsewhere…"), "save_elsewhere", [this] { ask_where_to_save(); }}},
                          .closable = false});
}

void MatchPage::ask_where_to_save() {
  auto* const dialog = new QFileDialog(this, tr("Save the replay"), QDir::homePath(), tr("Replays (*.replay)"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setOption(QFileDialog::DontConfirmOverwrite);  // The table never replaces a file, and says so.
  dialog->setDefaultSuffix("replay");
  dialog->selectFile(to_qt(status_.replay.filename()));
  connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { table_.save_as(to_path(file)); });
  dialog->open();
}

void MatchPage::show_absences(const StatusText& situation) {
  const auto show_notice = [this](const char* topic, const QString& words, Notice::Choice choice) {
    if (words.isEmpty()) return notices_.withdraw(topic);
    Notice notice{.tone = Notice::Tone::warning, .text = words, .closable = false};
    if (status_.machine) notice.choices.push_back(std::move(choice));
    notices_.post(topic, notice);
  };
  show_notice("away", situation.away_words(),
              {tr("Let a &bot stand in now"), "stand_in", [this] { table_.stand_in_now(); }});
  show_notice("paused", situation.pause_words(),
              {tr("&Continue without them"), "continue_alone", [this] { table_.continue_without_them(); }});
}

void MatchPage::show_buttons(const StatusText& situation) {
  const bool over = state().match().is_over();
  const bool done = situation.shows_result() || status_.phase == NodeStatus::Phase::stopped;
  const bool plays = !people_.empty() && !done;
  const bool far_behind = match_.steps_behind() >= (skip_->isHidden() ? kSkipOfferedFrom : 1);
  const std::optional<Seat> seat = stage_->seat();
  skip_->setVisible(far_behind);
  hint_->setVisible(plays && !far_behind && match_.shown().timing().tick_ms == 0);
  hint_->setEnabled(stage_->may_hint());
  resign_->setVisible(plays);
  resign_->setEnabled(!over && seat && !resigning_.contains(*seat) && !state().seat(*seat).resigned &&
                      (match_.shown().timing().tick_ms == 0 || state().match().to_play().contains(*seat)));
  replay_->setVisible(done);
  rematch_->setVisible(situation.shows_result());
  rematch_->setEnabled(status_.closed());
  leave_->setToolTip(over ? QString() : tr("The game is saved, and you can come back to it."));
  if (over) notices_.withdraw("resign");
}

void MatchPage::refresh() {
  const StatusText situation(match_, status_, people_, stage_->is_settled(), steady_ms());
  headline_->set_text(situation.headline());
  seats_->set_lines(situation.seat_lines());
  sync_->set_text(situation.sync_words());
  sync_->setToolTip(tr("The hash of the whole game, which all machines compare at every step: %1")
                        .arg(to_qt(to_string(state().match().hash()))));

  const Timing timing = match_.shown().timing();
  const std::optional<std::int64_t> left_ms = situation.turn_left_ms();
  for (QWidget* const part : std::initializer_list<QWidget*>{timer_bar_, timer_words_}) {
    part->setVisible(timing.turn_ms > 0 && timing.tick_ms == 0 && !situation.shows_result());
  }
  timer_bar_->setValue(static_cast<int>(left_ms.value_or(0)));
  timer_words_->setText(left_ms ? duration_words((*left_ms + 999) / 1000) : QString());

  show_buttons(situation);
  show_absences(situation);
  if (!situation.is_ticking()) {
    clock_.stop();
  } else if (!clock_.isActive()) {
    clock_.start();
  }
}

}  // namespace ludo
