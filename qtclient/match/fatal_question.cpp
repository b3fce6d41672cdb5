#include "qtclient/match/fatal_question.h"

#include <QAccessible>

#include "ui/boards/input.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo {

FatalQuestion::FatalQuestion(QWidget* parent) : QWidget(parent) {
  const QString title = tr("This order is fatal");
  named(this, "fatal_question", title);
  forecast_->setStyleSheet("font-weight: bold");
  setFocusPolicy(Qt::StrongFocus);
  // The keyboard stays with the question, or an arrow and Enter, out of habit, would reach the other button.
  QPushButton* const back =
      make_button(tr("Go back (Enter)"), "go_back", this, [this] { emit answered(false); }, {.primary = true});
  QPushButton* const confirm =
      make_button(tr("Play it anyway (Y)"), "play_anyway", this, [this] { emit answered(true); });
  for (QPushButton* const button : {back, confirm}) button->setFocusPolicy(Qt::NoFocus);
  card_ = make_frame(vbox({plain_label(title, "heading"), words_, forecast_, hbox({back, confirm, Stretch()}, 8)}, 8,
                          {52, 14, 18, 14}));
  // At the top, clear of the boards' own buttons, so that a double click confirms nothing.
  setLayout(vbox({hbox({Stretch{1}, card_, Stretch{1}}), Stretch{1}}, 0, {8, 14, 8, 8}));
  hide();
}

void FatalQuestion::ask(std::span<const Text> end, std::span<const std::string> seat_names) {
  QStringList sentences;
  for (const Text& line : end) sentences << sentence(line, seat_names);
  forecast_->setText(end.empty() ? QString() : tr("Forecast: %1").arg(sentences.join(' ')));
  forecast_->setHidden(end.empty());
  setAccessibleDescription(words_->text() + ' ' + forecast_->text());
  setGeometry(parentWidget()->rect());
  show();
  raise();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void FatalQuestion::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), faded(theme().window, 0.35));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().danger, 2));
  painter.setBrush(mix(theme().panel, theme().danger, 0.14));
  painter.drawRoundedRect(card_->geometry(), 10, 10);
  draw_pill(painter, card_->pos() + QPointF(27, 25), "!", 15, theme().danger);
}

void FatalQuestion::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool back = is_enter(key) || key == Qt::Key_Space || key == Qt::Key_Escape || key == Qt::Key_Backspace;
  const bool confirms = key == Qt::Key_Y && !is_chord(*event);
  event->setAccepted(back || confirms);
  if (event->isAccepted() && !event->isAutoRepeat()) emit answered(confirms);
}

}  // namespace ludo
