#include "ui/boards/regatta/logbook.h"

#include "ui/widgets/theme.h"

namespace ludo::regatta {

Logbook::Logbook(QWidget* parent) : QTextEdit(parent) {
  setAccessibleName(tr("The ship's log for this turn"));
  setReadOnly(true);
  setUndoRedoEnabled(false);
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setFont(font_of_size(12));
  setStyleSheet("QTextEdit { border: none; border-radius: 10px; padding: 4px; background: palette(base); }");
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
  if (planner.active() && !planner.touched() && frame.first<Grounded>(seat) != nullptr) {
    add_line(tr("The helm is now at a stop. Turn away from the reef before you speed up."));
  }
  if (frame.begun() && frame.after.turn != frame.before.turn) {
    if (const auto* blow = frame.first<Grounded>(seat)) add_grounding(frame, *blow);
    for (const Acted* acted : frame.all<Acted>()) {
      if (acted->seat == seat && acted->deed.snag != Snag::none)
        add_line(display(snag_text(acted->deed)), theme().warning);
    }
    if (const auto* sailed = frame.first<Sailed>(seat)) {
      const int rudder = qRound(in_degrees(sailed->rudder));
      const QString pattern = rudder == 0  ? tr("Turn %1: port oars %2, starboard oars %3.")
                              : rudder > 0 ? tr("Turn %1: port oars %2, starboard oars %3, rudder %4° to port.")
                                           : tr("Turn %1: port oars %2, starboard oars %3, rudder %4° to starboard.");
      const QString words = pattern.arg(frame.after.turn).arg(sailed->port_oars).arg(sailed->starboard_oars);
      add_line(rudder == 0 ? words : words.arg(qAbs(rudder)), theme().muted);
    }
  }
  const View& shown = frame.begun() ? frame.after : frame.before;
  if (shown.ships[seat].in_sight && shown.ships[seat].at_sea) add_bearings(shown, shown.ships[seat]);
  all.endEditBlock();
  moveCursor(QTextCursor::Start);
}

void Logbook::add_bearings(const View& view, const ShipView& ship) {
  if (ship.checkpoints >= std::ssize(view.course->checkpoints)) return;
  const Vec2 line = view.course->checkpoints[ship.checkpoints].position.point() - ship.position.point();
  const int degrees = qRound(in_degrees(shortest_turn(bearing(line) - ship.position.orientation)));
  const QString pattern = degrees == 0  ? tr("Checkpoint %1 is %2 away, straight ahead.")
                          : degrees > 0 ? tr("Checkpoint %1 is %2 away, %3° to port.")
                                        : tr("Checkpoint %1 is %2 away, %3° to starboard.");
  const QString words = pattern.arg(ship.checkpoints + 1).arg(length(line).round());
  add_line(degrees == 0 ? words : words.arg(qAbs(degrees)), theme().muted);
}

void Logbook::add_draft(const Planner& planner) {
  const Forecast& prediction = planner.prediction();
  if (planner.follows_hint()) add_line(tr("The helm is set to the hint. Enter plays it."), theme().good);
  if (sinks(prediction, planner.view().own())) {
    add_line(tr("These orders hit a reef and sink your ship."), theme().danger);
  } else if (prediction.grounded && prediction.grounded->damage > 0) {
    add_line(tr("These orders hit a reef and cost %1 life.").arg(prediction.grounded->damage), theme().danger);
  }
  if (planner.view().turn == 0) add_line(tr("Click on the sea or use the arrows to steer, then end the turn."));
  if (planner.view().turn == 1) add_line(tr("To order a sailor by hand, click on him, then on a cell."));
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
  if (blow.damage == 0) return add_line(tr("Touched a reef, too gently to take damage."), theme().warning);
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
