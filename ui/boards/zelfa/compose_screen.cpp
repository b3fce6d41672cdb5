#include "ui/boards/zelfa/compose_screen.h"

#include "ui/boards/input.h"
#include "ui/boards/zelfa/field_painter.h"
#include "ui/boards/zelfa/panels.h"
#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

namespace ludo::zelfa {
namespace {

QRectF column_of(const QRectF& row, int index, int count) {
  constexpr double kGap = 6;
  const double width = (row.width() + kGap) / count;
  return {row.left() + index * width, row.top(), width - kGap, row.height()};
}

}  // namespace

ComposeScreen::ComposeScreen(QWidget* parent)
    : QWidget(parent), ready_(board_button(this, "ready", tr("To battle"), tr("Key: Enter"), [this] {
        emit composed(Order::compose(lineup_));
      })) {
  setAccessibleName(tr("Team composition"));
  setMouseTracking(true);
  ready_->setProperty("primary", true);
}

void ComposeScreen::show_view(const View& view, bool choosing, double scale, const QString& hint) {
  if (view.seat != view_.seat || view.setup.free_teams != view_.setup.free_teams) {
    lineup_ = kUsualLineup;
    selected_ = kTeamSize - 1;
  }
  view_ = view;
  hint_ = hint;
  choosing_ = choosing;
  scale_ = scale;
  update_controls();
}

void ComposeScreen::suggest(const Lineup& lineup) {
  lineup_ = lineup;
  update_controls();
}

void ComposeScreen::update_controls() {
  const QRect team = team_part().toRect();
  const int height = qRound(38 * scale_);
  ready_->setGeometry(team.left(), team.bottom() - height, team.width(), height);
  ready_->setVisible(choosing_);
  ready_->setEnabled(choosing_ && is_allowed_lineup(view_.setup, lineup_));
  setAccessibleDescription(display(character_name(view_.seat.value_or(0) * kTeamSize + selected_, lineup_[selected_])));
  update();
}

QRectF ComposeScreen::class_card(Class role) const {
  const QRectF row(10, 58 * scale_, width() - 20, lower_part().top() - 68 * scale_);
  return column_of(row, static_cast<int>(role), kClasses.size());
}

QRectF ComposeScreen::lower_part() const {
  return {10, height() * 0.63, width() - 20.0, height() * 0.37 - 10};
}

QRectF ComposeScreen::team_part() const {
  return lower_part().adjusted(0, 0, -width() * 0.36, 0);
}

QRectF ComposeScreen::member_card(int member) const {
  return column_of(team_part().adjusted(0, 0, 0, -48 * scale_), member, kTeamSize);
}

QString ComposeScreen::instruction() const {
  if (!choosing_) return tr("Both teams are revealed once both captains have chosen.");
  if (!is_allowed_lineup(view_.setup, lineup_)) return tr("A team cannot be five Medics.");
  return view_.setup.free_teams ? tr("Pick a place below, then its class. Any team but five Medics will do.")
                                : tr("Pick a place below, then its class. A team is one of each class, plus one.");
}

void ComposeScreen::assign(Class role) {
  const Class replaced = std::exchange(lineup_[selected_], role);
  // A standard team keeps one of each class, so the last of a class trades places.
  for (int member = kTeamSize - 1; member >= 0 && !view_.setup.free_teams; --member) {
    if (member != selected_ && lineup_[member] == role && !is_allowed_lineup(view_.setup, lineup_)) {
      lineup_[member] = replaced;
    }
  }
}

bool ComposeScreen::press(int key) {
  if (!choosing_) return false;
  constexpr int kCount = kClasses.size();
  if (const QPoint arrow = arrow_of(key); arrow.x() != 0) {
    selected_ = (selected_ + kTeamSize + arrow.x()) % kTeamSize;
  } else if (arrow.y() != 0) {
    assign(kClasses[(static_cast<int>(lineup_[selected_]) + kCount + arrow.y()) % kCount]);
  } else if (key >= Qt::Key_1 && key < Qt::Key_1 + kCount) {
    assign(kClasses[key - Qt::Key_1]);
  } else if (is_enter(key)) {
    ready_->click();
  } else {
    return false;
  }
  update_controls();
  return true;
}

void ComposeScreen::mousePressEvent(QMouseEvent* event) {
  if (!choosing_ || event->button() != Qt::LeftButton) return;
  for (const Class role : kClasses) {
    if (class_card(role).contains(event->position())) assign(role);
  }
  for (int member = 0; member < kTeamSize; ++member) {
    if (member_card(member).contains(event->position())) selected_ = member;
  }
  update_controls();
}

void ComposeScreen::mouseMoveEvent(QMouseEvent* event) {
  const bool on_card = (class_card(kClasses.front()) | class_card(kClasses.back())).contains(event->position()) ||
                       (member_card(0) | member_card(kTeamSize - 1)).contains(event->position());
  setCursor(choosing_ && on_card ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ComposeScreen::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const int team = team_of_seat(view_.seat.value_or(0));
  const QString title =
      choosing_ ? tr("Compose team %1").arg(display(team_letter(team))) : tr("The captains are composing their teams");
  draw_label(painter, {12, 6 * scale_, width() - 24.0, 28 * scale_}, title, {19 * scale_, {}, true});
  Panels::write_line(painter, {12, 31 * scale_, width() - 24.0, 27 * scale_}, hint_.isEmpty() ? instruction() : hint_,
                     {12.5 * scale_, hint_.isEmpty() ? theme().muted : theme().good, !hint_.isEmpty()});
  Panels panels(painter, view_, {}, scale_);
  for (const Class role : kClasses) {
    draw_plate(painter, class_card(role), choosing_ && lineup_[selected_] == role);
    panels.paint_class(class_card(role), role, team);
  }

  QRectF map_area = lower_part();
  if (is_captains()) map_area.setLeft(team_part().right() + 10);
  FieldPainter field(painter, view_.map(), fit_field(view_.map(), map_area));
  field.paint_ground();
  for (int id = 0; id < kCharacters; ++id) {
    const QRectF start = square_around(field.grid().centre(view_.map().starts[id]), field.grid().side * 0.7);
    painter.fillPath(team_shape(team_of(id), start), team_color(team_of(id)));
  }
  if (!is_captains()) return;
  const SmallSet team_a = SmallSet::first(kTeamSize);
  field.paint_start(lineup_, team == 0 ? team_a : SmallSet::first(kCharacters) - team_a);
  if (choosing_) field.paint_cursor(view_.map().starts[team * kTeamSize + selected_], theme().accent);
  paint_team(painter, team);
}

void ComposeScreen::paint_team(QPainter& painter, int team) const {
  for (int member = 0; member < kTeamSize; ++member) {
    const QRectF card = member_card(member);
    draw_plate(painter, card, choosing_ && member == selected_);
    const QRectF face = card.adjusted(0, 0, 0, -22 * scale_);
    draw_portrait(painter, square_around(face.center(), qMin(face.width(), face.height()) * 0.7), team,
                  lineup_[member]);
    Panels::write_line(painter, {card.left() + 3, face.bottom() - 8 * scale_, card.width() - 6, 27 * scale_},
                       display(character_name(team * kTeamSize + member, lineup_[member])),
                       {11.5 * scale_, theme().text, false, Qt::AlignHCenter});
  }
}

}  // namespace ludo::zelfa
