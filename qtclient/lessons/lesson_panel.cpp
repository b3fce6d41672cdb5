#include "qtclient/lessons/lesson_panel.h"

#include <QAccessible>
#include <QProgressBar>
#include <QScrollBar>
#include <QTimer>

#include "ui/boards/input.h"

namespace ludo {

LessonPanel::LessonPanel(const Lesson& lesson) : lesson_(lesson), progress_(new QProgressBar), words_(make_words()) {
  setProperty("panel", true);
  setFixedWidth(332);
  progress_->setAccessibleName(tr("Steps done"));
  progress_->setRange(0, static_cast<int>(lesson.stages.size()));
  progress_->setTextVisible(false);
  progress_->setFixedHeight(6);
  for (QPushButton* const button : {retry_, play_}) button->installEventFilter(this);
  show_->setShortcut(Qt::Key_F2);
  show_->setToolTip(tr("Draws the next order on the board"));
  back_->setToolTip(tr("Goes back to the start of this step, or to the step before"));
  if (lesson.resolved.game->seats_usual == 1) play_->setText(tr("&Play a real game"));
  const QString title = tr("First lesson: %1").arg(display(lesson.resolved.game->title));
  setLayout(vbox({vbox({new ElidedLabel(title, {.pixels = 12, .muted = true}), headline_}, 0),
                  progress_,
                  {words_, 1},
                  show_,
                  retry_,
                  play_,
                  hbox({back_, restart_, leave_}, 6)},
                 8, {12, 10, 12, 10}));
}

/// An Enter that is still held from the last order must not press the button that has just taken the keyboard.
bool LessonPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress) return false;
  const auto& press = static_cast<QKeyEvent&>(*event);
  return press.isAutoRepeat() && is_enter(press.key());
}

QScrollArea* LessonPanel::make_words() {
  aim_->setText(lesson_.aim.shown());
  text_->setStyleSheet("font-size: 14px");
  task_->setStyleSheet("font-size: 14px; font-weight: bold");
  task_box_->setStyleSheet("QFrame[sunken] { border: 1px solid palette(highlight) }");
  remarks_->layout()->setContentsMargins({});
  moves_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);  // It has what room the words leave.
  moves_->setMinimumHeight(44);
  moves_->setMaximumHeight(130);
  moves_->setFocusPolicy(Qt::NoFocus);
  auto* const area = named(new QScrollArea, "words");
  area->setWidget(make_frame(vbox({aim_, text_, task_box_, remarks_, Stretch{1}, {moves_, 100}}, 10, {})));
  area->widget()->setAutoFillBackground(false);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setProperty("bare", true);
  return area;
}

void LessonPanel::show_stage(std::size_t stage) {
  const std::size_t stages = lesson_.stages.size();
  const bool ended = stage == stages;
  headline_->set_text(ended ? tr("Well played!") : tr("Step %1 of %2").arg(stage + 1).arg(stages));
  progress_->setValue(static_cast<int>(stage));
  text_->setText(ended ? lesson_.ending.shown() : lesson_.stages[stage].text.shown());
  if (!ended) {
    const LessonStage& shown = lesson_.stages[stage];
    task_->setText(shown.task.shown());
    mouse_->setText(tr("Mouse: %1").arg(shown.mouse.shown()));
    mouse_->setHidden(shown.mouse.by_language.empty());
    keys_->setText(tr("Keyboard: %1").arg(shown.keys.shown()));
    keys_->setHidden(shown.keys.by_language.empty());
  }
  for (QWidget* const part : std::initializer_list<QWidget*>{aim_, task_box_, show_}) part->setHidden(ended);
  retry_->hide();
  play_->setVisible(ended);
  if (ended) play_->setFocus();
  hush();
  words_->verticalScrollBar()->setValue(0);
  for (QLabel* const label : {text_, task_}) {
    QAccessibleEvent alert(label, QAccessible::Alert);
    if (label->isVisible()) QAccessible::updateAccessibility(&alert);
  }
}

void LessonPanel::say(Notice::Tone tone, const QString& words) {
  hush();
  remarks_->post("remark", {.tone = tone, .text = words, .closable = false});
  // In a small window it lies below the fold, once it is laid out.
  QTimer::singleShot(50, this, [this] { words_->ensureWidgetVisible(remarks_, 0, 0); });
}

void LessonPanel::show_defeat() {
  say(Notice::Tone::warning, tr("That did not work out, and here it costs you nothing. Have another go."));
  show_->hide();
  retry_->show();
  retry_->setFocus();
}

void LessonPanel::enable(bool may_show, bool may_go_back) {
  show_->setEnabled(may_show);
  back_->setEnabled(may_go_back);
  restart_->setEnabled(may_go_back);
}

}  // namespace ludo
