#include "qtclient/match/fatal_question.h"

#include <QAccessible>

#include "core/search/fatal.h"
#include "ui/boards/input.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo {

bool holds_fatal_order(const AnyMatch& match, Seat seat, std::span<const Bytes> orders) {
  if (is_fatal(match, seat, orders.front())) return true;
  if (orders.size() == 1) return false;
  const std::unique_ptr<AnyMatch> position = match.imagine(Viewpoint::of(seat), 0);
  for (std::size_t next = 1; next < orders.size(); ++next) {
    // What follows a roll of the dice is judged when its own moment comes.
    const SeatOrder last{seat, Origin::player, orders[next - 1]};
    if (!position->apply({&last, 1}) || position->has_rolled()) return false;
    if (is_fatal(*position, seat, orders[next])) return true;
  }
  return false;
}

FatalQuestion::FatalQuestion(QWidget* parent) : QWidget(parent) {
  const QString title = tr("This order is fatal");
  const QString words = tr("It would put you out of the game, and you still have a way to stay in.");
  named(this, "fatal_question", title)->setAccessibleDescription(words);
  setFocusPolicy(Qt::StrongFocus);
  // The keyboard stays with the question, or an arrow and Enter, out of habit, would reach the other button.
  QPushButton* const back =
      make_button(tr("Go back (Enter)"), "go_back", this, [this] { emit answered(false); }, {.primary = true});
  QPushButton* const confirm =
      make_button(tr("Play it anyway (Y)"), "play_anyway", this, [this] { emit answered(true); });
  for (QPushButton* const button : {back, confirm}) button->setFocusPolicy(Qt::NoFocus);
  card_ = make_frame(vbox({plain_label(title, "heading"), wrapped_label(words), hbox({back, confirm, Stretch()}, 8)}, 8,
                          {52, 14, 18, 14}));
  // At the top, clear of the boards' own buttons, so that a double click confirms nothing.
  setLayout(vbox({hbox({Stretch{1}, card_, Stretch{1}}), Stretch{1}}, 0, {8, 14, 8, 8}));
  hide();
}

void FatalQuestion::ask() {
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
