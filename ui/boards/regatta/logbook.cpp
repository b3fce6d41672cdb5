#include "ui/boards/regatta/logbook.h"

#include "ui/widgets/theme.h"

namespace ludo::regatta {

Logbook::Logbook(QWidget* parent) : QTextEdit(parent) {
  setAccessibleName(tr("The ship's log for this turn"));
  setReadOnly(true);
  setUndoRedoEnabled(false);
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setStyleSheet(
      "QTextEdit { border: none; border-radius: 10px; padding: 4px; background: palette(base); font-size: 12px; }");
}

void Logbook::add_line(const QString& text, const QColor& color) {
  QTextCursor end(document());
  end.movePosition(QTextCursor::End);
  QTextBlockFormat paragraph;
  paragraph.setTopMargin(4);
  if (!document()->isEmpty()) end.insertBlock(paragraph);
  QTextCharFormat letters;
  letters.setForeground(color.isValid() ? color : theme().text);
  end.insertText(text, letters);
}

void Logbook::show_turn(const StepAnimation& frame, const Planner& planner) {
  clear();
  QTextCursor all(document());
  all.beginEditBlock();  // One layout, however many actions were skipped.
  if (planner.active()) add_draft(planner);
  const Seat seat = frame.after.seat.value_or(frame.watched);
  if (frame.begun() && frame.after.turn != frame.before.turn) {
    if (const auto* blow = frame.first<Grounded>(seat)) add_grounding(frame, *blow);
    for (const Acted* acted : frame.all<Acted>()) {
      if (acted->seat == seat && acted->deed.snag != Snag::none)
        add_line(display(snag_text(acted->deed)), theme().warning);
    }
    if (const auto* sailed = frame.first<Sailed>(seat)) {
      add_line(tr("Turn %1: port oars %2, starboard oars %3, rudder %4°.")
                   .arg(frame.after.turn)
                   .arg(sailed->port_oars)
                   .arg(sailed->starboard_oars)
                   .arg(qRound(in_degrees(sailed->rudder))),
               theme().muted);
    }
  }
  if (const ShipView& ship = (frame.begun() ? frame.after : frame.before).ships[seat]; ship.in_sight) {
    add_line(tr("Position (%1, %2), heading %3 rad.")
                 .arg(to_double(ship.position.x), 0, 'f', 1)
                 .arg(to_double(ship.position.y), 0, 'f', 1)
                 .arg(to_double(ship.position.orientation), 0, 'f', 3),
             theme().muted);
  }
  all.endEditBlock();
  moveCursor(QTextCursor::Start);
}

void Logbook::add_draft(const Planner& planner) {
  const Forecast& prediction = planner.prediction();
  if (planner.view().turn == 0) add_line(tr("Click on the sea or use the arrows to steer, then end the turn."));
  if (planner.view().turn == 1) add_line(tr("To order a sailor by hand, click on him, then on a cell."));
  if (prediction.grounded)
    add_line(tr("These orders hit a reef and cost %1 life.").arg(prediction.grounded->damage), theme().danger);
  const auto at_guns = std::ranges::count_if(prediction.deeds, [](const Deed& deed) {
    return deed.equipment >= 0 && equipment_for(deed.action.type) == Equipment::Kind::cannon;
  });
  if (at_guns > 0) add_line(tr("Sailors at the guns: %1 of %2.").arg(at_guns).arg(planner.design().crew));
  if (open_sails(planner.design(), prediction.deck) != planner.settings().sails && planner.settings().by_hand.empty()) {
    add_line(tr("No free sailor can reach the mast this turn."), theme().warning);
  }
  if (planner.settings().watch && !prediction.work.watch)
    add_line(tr("No free sailor can reach the crow's nest this turn."), theme().warning);
  for (const Deed& deed : prediction.deeds) {
    if (deed.snag != Snag::none) add_line(tr("Your orders: %1").arg(display(snag_text(deed))), theme().warning);
  }
}

void Logbook::add_grounding(const StepAnimation& frame, const Grounded& blow) {
  add_line(tr("Struck a reef %1% of the way through the turn, at speed %2, and lost %3 life.")
               .arg(100 * blow.sub_step / kSubSteps)
               .arg(blow.speed.round())
               .arg(blow.damage),
           theme().danger);
  const std::optional<Thrust> thrust = frame.thrust_at(blow);
  if (!thrust) return;
  const Vec2 ahead = direction(thrust->pose.orientation);
  if (dot(thrust->oars + thrust->wind, ahead) < Wide())
    add_line(tr("The wind in the sails was driving the ship astern."));
  if (const auto sideways = abs(in_frame(thrust->stream, ahead).y).round(); sideways > 0) {
    add_line(tr("A stream was carrying the ship sideways at speed %1.").arg(sideways));
  }
}

}  // namespace ludo::regatta
