#include "ui/boards/zelfa/panels.h"

#include <QFontMetricsF>

#include "ui/boards/shapes.h"
#include "ui/widgets/display.h"

namespace ludo::zelfa {
namespace {

constexpr double kRoundShare = 0.16;  // Of a long strip's width.
constexpr double kTitleShare = 0.2;   // Of a short one's height.

bool is_long(const QRectF& strip) {
  return strip.width() > 4 * strip.height();
}

/// Cuts a band off the top of `area`.
QRectF take_top(QRectF& area, double height) {
  const QRectF band(area.topLeft(), QSizeF(area.width(), height));
  area.setTop(band.bottom());
  return band;
}

/// Cuts a square off the left of `area`.
QRectF take_square(QRectF& area, double gap) {
  const QRectF square(area.topLeft(), QSizeF(area.height(), area.height()));
  area.setLeft(square.right() + gap);
  return square;
}

QRectF inside(const QRectF& area, double margin) {
  return area.adjusted(margin, margin, -margin, -margin);
}

double hp_share(const Character& character) {
  return static_cast<double>(character.hp) / facts_of(character.role).hp;
}

}  // namespace

void Panels::write_line(QPainter& painter, const QRectF& area, const QString& text, const LabelStyle& style) {
  const bool fits = text_width(text, style.pixels, style.bold) <= area.width();
  painter.setFont(font_of_size(style.pixels * (fits ? 1 : 0.87), style.bold));
  painter.setPen(style.color);
  painter.drawText(area, static_cast<int>(style.alignment | Qt::AlignVCenter) | Qt::TextWordWrap | Qt::TextDontClip,
                   text);
}

QString Panels::name_of(const State& state, int id) {
  return display(character_name(id, state.characters[id].role));
}

QString Panels::verdict(SeatSet winners, SeatSet drawers) {
  if (!winners.empty()) return tr("Team %1 wins").arg(display(team_letter(team_of_seat(winners.front()))));
  return drawers.empty() ? tr("Neither team wins") : tr("The battle is a draw");
}

QString Panels::describe(const State& state, const Hit& hit) {
  if (hit.may_block) return tr("Front: −%1, blocks 1 in %2").arg(hit.damage).arg(kBlockOdds);
  if (hit.side == Side::front) return tr("Front: −%1").arg(hit.damage);
  if (hit.side == Side::flank) return tr("Flank: −%1").arg(hit.damage);
  return (state.characters[hit.victim].role == Class::sorcerer ? tr("Back ×2: −%1") : tr("Back: −%1")).arg(hit.damage);
}

QString Panels::action_of(Class role) const {
  const int damage = view_.setup.damage_of(role);
  const int range = facts_of(role).range;
  if (role == Class::warrior) return tr("Sword: %1 damage to the cell in front.").arg(damage);
  if (role == Class::archer) return tr("Arrow: %1 damage, up to %2 cells straight ahead.").arg(damage).arg(range);
  if (role == Class::medic) return tr("Heal: 1 to %1 HP for an ally within %2 cells.").arg(kHealMax).arg(range);
  return tr("Fireball: %1 damage in a cross, %2 to %3 cells away.").arg(damage).arg(kFireballRangeMin).arg(range);
}

QString Panels::trait_of(Class role) {
  if (role == Class::warrior) return tr("Blocks 1 attack in %1 from the front.").arg(kBlockOdds);
  if (role == Class::sorcerer) return tr("Takes double damage from the back.");
  return role == Class::archer ? tr("Obstacles stop arrows.") : tr("Cannot attack.");
}

void Panels::write(QRectF& area, const QString& text, const QColor& color, Qt::Alignment alignment) {
  painter_.setFont(font_of_size(11.5 * scale_));
  const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
  const double height = QFontMetricsF(painter_.font()).boundingRect(area, flags, text).height();
  if (height > area.height()) return;
  painter_.setPen(color);
  painter_.drawText(take_top(area, height + 4 * scale_), flags, text);
}

QRectF Panels::place_in_strip(const QRectF& area, int place) {
  if (!is_long(area)) {
    const QSizeF slot(area.width() / kTeamSize, area.height() * (1 - kTitleShare) / kTeams);
    const int row = place / kTeamSize;
    return {
        area.topLeft() + QPointF(place % kTeamSize * slot.width(), area.height() * kTitleShare + row * slot.height()),
        slot};
  }
  const double width = area.width() * (1 - kRoundShare) / kCharacters;
  return {area.left() + area.width() * kRoundShare + place * width, area.top(), width, area.height()};
}

void Panels::paint_strip(const QRectF& area) {
  const QString round = tr("Round %1").arg(state_.round);
  QRectF first(area.left() + 2, area.top(), area.width() - 4, area.height() * kTitleShare * 0.9);
  QRectF second = first.adjusted(text_width(round, 14 * scale_) + 5 * scale_, 0, 0, 0);
  if (is_long(area)) {
    first = {area.left(), area.top() + area.height() * 0.14, area.width() * kRoundShare - 2, area.height() * 0.38};
    second = first.translated(0, first.height());
  }
  draw_label(painter_, first, round,
             {std::floor(qMin(14 * scale_, 13 * first.width() / text_width(round, 14))), {}, true});
  draw_label(painter_, second, tr("of %1").arg(view_.setup.rounds), {12 * scale_, theme().muted});
  for (int place = 0; place < state_.order_size; ++place) {
    const int id = state_.order[place];
    const Character& one = state_.characters[id];
    const QRectF slot = place_in_strip(area, place);
    const bool playing = state_.phase == Phase::turn;
    draw_plate(painter_, slot, playing && place == state_.place);
    const double side = qMin(slot.height() * 0.62, slot.width() * 0.72);
    const QRectF face = square_around(slot.center(), side);
    painter_.setOpacity(one.hp == 0 ? 0.32 : playing && place < state_.place ? 0.6 : 1);
    draw_portrait(painter_, face, team_of(id), one.role);
    painter_.setOpacity(1);
    if (one.hp == 0) {
      painter_.setPen(QPen(theme().muted, 2, Qt::SolidLine, Qt::RoundCap));
      painter_.drawLines(QList<QLineF>{{face.topLeft(), face.bottomRight()}, {face.topRight(), face.bottomLeft()}});
      continue;
    }
    draw_hp_bar(painter_, {face.left(), face.bottom() + scale_, side, 5 * scale_}, hp_share(one));
    draw_id(painter_, slot.topLeft() + QPointF(2, 2) * scale_, 9.5 * scale_, id);
    if (view_.seat == one.seat) {
      const QRectF mark = square_around(slot.topRight() + QPointF(-8, 8) * scale_, 11 * scale_);
      painter_.fillPath(symbol_path(Symbol::star, mark), theme().accent);
    }
  }
}

void Panels::paint_character(const QRectF& area, int id) {
  const Character& one = state_.characters[id];
  const ClassFacts& facts = facts_of(one.role);
  draw_plate(painter_, area);
  QRectF rest = inside(area, 10 * scale_);
  QRectF head = take_top(rest, 50 * scale_);
  draw_portrait(painter_, take_square(head, 9 * scale_), team_of(id), one.role);
  draw_label(painter_, take_top(head, 18 * scale_), name_of(state_, id), {13.5 * scale_, {}, true});
  draw_label(painter_, take_top(head, 16 * scale_), tr("Team %1").arg(display(team_letter(team_of(id)))),
             {11.5 * scale_, theme().muted});
  draw_label(painter_, head, display(SeatName{one.seat}, seat_names_), {11.5 * scale_, theme().muted});
  take_top(rest, 8 * scale_);
  draw_hp_bar(painter_, take_top(rest, 9 * scale_), hp_share(one));
  const QRectF figures = take_top(rest, 24 * scale_);
  draw_label(painter_, figures, tr("%1/%2 HP").arg(one.hp).arg(facts.hp), {11.5 * scale_, {}, true});
  draw_label(painter_, figures, tr("%1 steps").arg(facts.move), {11.5 * scale_, {}, false, Qt::AlignRight});
  if (one.next_seat != one.seat) {
    write(rest, tr("Next round: %1").arg(display(SeatName{one.next_seat}, seat_names_)), theme().accent);
  }
  write(rest, action_of(one.role), theme().text);
  write(rest, trait_of(one.role), theme().muted);
}

void Panels::paint_forecast(const QRectF& area, const Preview& preview) {
  draw_plate(painter_, area);
  QRectF rest = inside(area, 9 * scale_);
  draw_label(painter_, take_top(rest, 22 * scale_), preview.patient ? tr("This heal") : tr("This attack"),
             {13.5 * scale_, {}, true});
  if (!preview.patient && preview.hits.empty()) write(rest, tr("It would hit nobody."), theme().muted);
  const double height = qMin(52 * scale_, rest.height() / qMax<double>(1, static_cast<double>(preview.hits.size())));
  const double line = qMin(height / 2, 15 * scale_);
  const auto paint_row = [&](int id, const QString& title, const QString& detail, const QString& outcome,
                             const QColor& color) {
    QRectF row = take_top(rest, height);
    QRectF head = take_top(row, line * 1.25);
    draw_portrait(painter_, take_square(head, 5 * scale_), team_of(id), state_.characters[id].role);
    draw_label(painter_, head, title, {11.5 * scale_, color, true});
    draw_label(painter_, take_top(row, line * 0.85), detail, {11 * scale_, color});
    if (row.height() >= line) draw_label(painter_, take_top(row, line), outcome, {11 * scale_, theme().muted});
  };
  for (const Hit& hit : preview.hits) {
    const bool ally = team_of(hit.victim) == team_of(state_.active_id());
    const QString name = name_of(state_, hit.victim);
    const int hp = state_.characters[hit.victim].hp;
    paint_row(hit.victim, ally ? tr("Ally! %1").arg(name) : name, describe(state_, hit),
              hp <= hit.damage ? tr("%1 HP → falls").arg(hp) : tr("%1 HP → %2").arg(hp).arg(hp - hit.damage),
              ally ? theme().warning : theme().text);
  }
  if (preview.patient) {
    const Character& patient = state_.characters[*preview.patient];
    const int most = qMin(kHealMax, facts_of(patient.role).hp - patient.hp);
    paint_row(*preview.patient, name_of(state_, *preview.patient),
              most == 1 ? tr("+1 HP") : tr("+1 to +%1 HP").arg(most),
              tr("%1/%2 HP").arg(patient.hp).arg(facts_of(patient.role).hp), theme().good);
  }
}

void Panels::paint_teams(const QRectF& area) {
  draw_plate(painter_, area);
  QRectF rest = inside(area, 6 * scale_).adjusted(4 * scale_, 0, -4 * scale_, 0);
  const bool in_a_row = is_long(area);
  const double height = rest.height() / (in_a_row ? 1 : kTeams);
  for (int team = 0; team < kTeams; ++team) {
    QRectF row = in_a_row ? rest.adjusted(team * rest.width() * 0.54, 0, (team - 1) * rest.width() * 0.54, 0)
                          : take_top(rest, height);
    painter_.fillPath(team_shape(team, inside(take_square(row, 2 * scale_), height / 5)), team_color(team));
    draw_label(painter_, row, display(team_letter(team)), {11.5 * scale_, {}, true});
    draw_label(painter_, row.adjusted(18 * scale_, 0, 0, 0),
               tr("%1 left · %2 HP").arg(state_.living(team).size()).arg(state_.total_hp(team)),
               {11.5 * scale_, theme().muted, false, in_a_row ? Qt::AlignLeft : Qt::AlignRight});
  }
}

void Panels::paint_class(const QRectF& area, Class role, int team) {
  QRectF rest = inside(area, 9 * scale_);
  const QRectF top = take_top(rest, qMax(24.0, rest.height() - 140 * scale_));
  draw_portrait(painter_, square_around(top.center(), qMin(top.height(), top.width()) * 0.86), team, role);
  draw_label(painter_, take_top(rest, 24 * scale_), display(class_name(role)),
             {15 * scale_, {}, true, Qt::AlignHCenter});
  draw_label(painter_, take_top(rest, 22 * scale_),
             tr("%1 HP · %2 steps").arg(facts_of(role).hp).arg(facts_of(role).move),
             {12 * scale_, theme().accent, true, Qt::AlignHCenter});
  write(rest, action_of(role), theme().text, Qt::AlignHCenter);
  write(rest, trait_of(role), theme().muted, Qt::AlignHCenter);
}

void Panels::paint_summary_row(const QRectF& row, const QString& name, const std::array<QString, 3>& figures,
                               LabelStyle style) {
  const double column = 58 * scale_;
  draw_label(painter_, row.adjusted(0, 0, -3 * column, 0), name, style);
  style.alignment = Qt::AlignRight;
  for (int i = 0; i < 3; ++i) {
    draw_label(painter_, {row.right() - (3 - i) * column, row.top(), column, row.height()}, figures[i], style);
  }
}

void Panels::paint_summary(const QRectF& area, const QString& verdict) {
  draw_plate(painter_, area);
  QRectF rest = inside(area, 12 * scale_);
  draw_label(painter_, take_top(rest, 30 * scale_), verdict, {19 * scale_, theme().accent, true, Qt::AlignHCenter});
  const double height = rest.height() / (kCharacters + kTeams);
  for (int id = 0; id < kCharacters; ++id) {
    if (id % kTeamSize == 0) {
      const QRectF heading = take_top(rest, height);
      paint_summary_row(heading, tr("Team %1").arg(display(team_letter(team_of(id)))),
                        {tr("Dealt"), tr("Taken"), tr("Healed")}, {11.5 * scale_, theme().muted, true});
      painter_.fillRect(QRectF(heading.left(), heading.bottom() - 2, heading.width(), 1), team_color(team_of(id)));
    }
    const Character& one = state_.characters[id];
    QRectF row = take_top(rest, height).adjusted(0, 1, 0, -1);
    painter_.setOpacity(one.hp > 0 ? 1 : 0.55);
    draw_portrait(painter_, take_square(row, 8 * scale_), team_of(id), one.role);
    painter_.setOpacity(1);
    const QString name = name_of(state_, id);
    paint_summary_row(row, one.hp > 0 ? tr("%1 (%2 HP)").arg(name).arg(one.hp) : tr("%1 (fell)").arg(name),
                      {QString::number(one.dealt), QString::number(one.taken), QString::number(one.healed)},
                      {12 * scale_, one.hp > 0 ? theme().text : theme().muted});
  }
}

}  // namespace ludo::zelfa
