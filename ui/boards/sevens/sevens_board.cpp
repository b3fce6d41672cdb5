#include "ui/boards/sevens/sevens_board.h"

#include "ui/boards/input.h"
#include "ui/boards/sevens/table_painter.h"
#include "ui/widgets/display.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo::sevens {

SevensBoard::SevensBoard(QWidget* parent)
    : BoardOf(parent), pass_(board_button(this, "pass", {}, tr("Key: P"), [this] { choose({Order::kPass}); })) {
  setAccessibleName(tr("Sevens table"));
  pass_->hide();
  flash_.setStartValue(1.0);
  flash_.setEndValue(0.0);
  flash_.setDuration(600);
  connect(&flash_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void SevensBoard::paint_thumbnail(QPainter& painter, const QRectF& area) const {
  paint_table_thumbnail(painter, area, view().table);
}

QRectF SevensBoard::place_of(Card card) const {
  return place_in_hand(table_layout().hand, view().hand, card, view().playable().contains(card));
}

std::vector<Move> SevensBoard::marked_moves() const {
  const StepAnimation step = animation();
  if (has_played() && view().seat && !step.view.winner) return recent_.since_turn_of(*view().seat, step);
  return step.order ? std::vector{move_in(events())} : std::vector<Move>();
}

QString SevensBoard::message() const {
  if (!view().seat || view().winner) return {};
  if (is_own(*view().seat) && view().players[*view().seat].eliminated)
    return tr("You are out. Your cards join the rows as they fit.");
  if (view().turn != *view().seat) return tr("%1 is to play.").arg(seat_name(view().turn));
  if (!is_choosing()) return hinted() == Order{Order::kPass} ? hint_line(tr("pass.")) : QString();
  if (refused_) return tr("%1 is not next to its row yet.").arg(display(card_face(*refused_)));
  if (view().playable().empty()) return tr("Your turn: no card fits, so you must pass.");
  return hinted() == Order{Order::kPass} ? hint_line(tr("pass.")) : tr("Your turn: play a raised card, or pass.");
}

int SevensBoard::safe_passes() const {
  return view().pass_limit - 1 - view().players[*view().seat].passes;
}

void SevensBoard::begin_scene() {
  selected_ = refused_ = std::nullopt;
  pointed_at_.reset();
  was_choosing_ = false;
  recent_.add(scene().step, events());
}

void SevensBoard::refresh() {
  if (const std::optional<Order> advised = hinted(); std::exchange(advised_, advised) != advised && advised) {
    selected_ = advised->code < kCards ? std::optional(advised->code) : std::nullopt;  // So Enter follows the hint.
  }
  if (is_choosing() && !was_choosing_ && !less_motion()) flash_.start();
  if (!is_choosing()) flash_.stop();
  was_choosing_ = is_choosing();

  const bool playing = view().seat && !view().winner && !view().players[*view().seat].eliminated;
  if (playing) pass_->setText(safe_passes() > 0 ? tr("Pass (%1 left)").arg(safe_passes()) : tr("Pass (puts you out)"));
  if (const bool forced = is_choosing() && view().playable().empty(); pass_->property("primary").toBool() != forced) {
    set_role(*pass_, "primary", forced);
  }
  if (!is_choosing() && pass_->hasFocus()) setFocus();
  pass_->setEnabled(is_choosing());
  pass_->setVisible(playing && has_played());
  const QRect bar = table_layout().bar.toRect();
  const int width = pass_->sizeHint().width() + 12;
  pass_->setGeometry(bar.right() - width, bar.top(), width, bar.height());

  const QString selection = selected_ ? display(card_face(*selected_)) : QString();
  setAccessibleDescription(selected_ ? tr("%1 is selected.").arg(selection) : message());
  update();
}

void SevensBoard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const TableLayout layout = table_layout();
  HandFocus focus{.own = view().seat && is_own(*view().seat),
                  .choosing = is_choosing() && progress() == 1,
                  .hint_title = hint_title()};
  if (focus.choosing) focus.selected = selected_;
  if (const std::optional<Order> order = hinted()) focus.advised = order->code;
  if (flash_.state() == QAbstractAnimation::Running) focus.flash = flash_.currentValue().toDouble();
  QStringList names;
  for (Seat seat = 0; seat < view().player_count; ++seat) names << seat_name(seat);
  TablePainter(painter, layout, animation(), focus, names, seats_with(Outcome::win)).paint(marked_moves());

  if (progress() < 1) return;
  QRectF line = layout.bar.adjusted(6, 0, 0, 0);
  if (!pass_->isHidden()) line.setRight(pass_->x() - 8);
  const QColor color = !is_choosing() ? theme().muted : refused_ ? theme().warning : theme().text;
  draw_label(painter, line, message(), {qMax(13.0, 13 * layout.scale), color, is_choosing()});
}

std::optional<Card> SevensBoard::card_at(QPointF point) const {
  const TableLayout layout = table_layout();
  std::optional<Card> topmost;
  for (const Card card : view().hand) {
    if (place_of(card).contains(point) || layout.grid.place(card).contains(point)) topmost = card;
  }
  return topmost;
}

void SevensBoard::mouseMoveEvent(QMouseEvent* event) {
  std::optional<Card> card = is_choosing() ? card_at(event->position()) : std::nullopt;
  if (card && !view().playable().contains(*card)) card.reset();
  setCursor(card ? Qt::PointingHandCursor : Qt::ArrowCursor);
  if (std::exchange(pointed_at_, card) == card) return;
  // Off the cards, the choice goes back to the hint.
  selected_ = !card && advised_ && advised_->code < kCards ? std::optional(advised_->code) : card;
  refresh();
}

void SevensBoard::mousePressEvent(QMouseEvent* event) {
  if (!is_choosing() || event->button() != Qt::LeftButton) return;
  if (const std::optional<Card> card = card_at(event->position())) play(*card);
}

// The hand closes up after a play, so a second click would land on another card.
void SevensBoard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void SevensBoard::keyPressEvent(QKeyEvent* event) {
  const int key = is_choosing() && (event->modifiers() & ~Qt::KeypadModifier) == 0 ? event->key() : 0;
  if (const QPoint arrow = arrow_of(key); !arrow.isNull()) return select_next(arrow.x() + arrow.y());
  if (!is_enter(key) && key != Qt::Key_Space && key != Qt::Key_P) return event->ignore();
  if (event->isAutoRepeat()) return;
  if (key == Qt::Key_P) return choose({Order::kPass});
  if (selected_) return play(*selected_);
  if (view().playable().empty() || advised_ == Order{Order::kPass}) return choose({Order::kPass});
  select_next(1);
}

void SevensBoard::select_next(int direction) {
  int card = selected_.value_or(direction > 0 ? kCards - 1 : 0);
  for (int tried = 0; tried < kCards; ++tried) {
    card = (card + direction + kCards) % kCards;
    if (view().playable().contains(card)) {
      selected_ = card;
      break;
    }
  }
  refused_.reset();
  refresh();
}

void SevensBoard::play(Card card) {
  if (view().playable().contains(card)) {
    choose({card});
  } else {
    refused_ = card;
    refresh();
  }
}

void SevensBoard::choose(Order order) {
  refused_.reset();
  unsetCursor();
  give(order);
}

Board* make_board(const Game& game, QWidget* parent) {
  return new_board<SevensBoard>(Versions(), game, parent);
}

}  // namespace ludo::sevens
