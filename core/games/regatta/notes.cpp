#include "core/games/regatta/regatta.h"

namespace ludo::regatta {
namespace {

Text missing_equipment(Equipment::Kind kind, int sailor, Cell cell) {
  switch (kind) {
    case Equipment::Kind::oar:
      return i18n("sailor %1 stands at (%2, %3), where there is no oar", sailor, cell.x, cell.y);
    case Equipment::Kind::sail:
      return i18n("sailor %1 stands at (%2, %3), where there is no sail", sailor, cell.x, cell.y);
    case Equipment::Kind::rudder:
      return i18n("sailor %1 stands at (%2, %3), where there is no rudder", sailor, cell.x, cell.y);
    case Equipment::Kind::watch:
      return i18n("sailor %1 stands at (%2, %3), where there is no crow's nest", sailor, cell.x, cell.y);
    default:
      return i18n("sailor %1 stands at (%2, %3), where there is no cannon", sailor, cell.x, cell.y);
  }
}

Text snag_reason(const Deed& deed) {
  const int sailor = deed.action.sailor;
  switch (deed.snag) {
    case Snag::unknown_sailor:
      return i18n("there is no sailor %1 on this ship", sailor);
    case Snag::too_far:
      return i18n("sailor %1 can walk at most %2 cells", sailor, kWalkMax);
    case Snag::overboard:
      return i18n("sailor %1, at (%2, %3), would walk off the deck", sailor, deed.from.x, deed.from.y);
    case Snag::already_moved:
      return i18n("sailor %1 has already moved this turn", sailor);
    case Snag::already_worked:
      return i18n("sailor %1 has already worked this turn", sailor);
    case Snag::no_equipment:
      return missing_equipment(equipment_for(deed.action.type), sailor, deed.from);
    case Snag::equipment_taken:
      return i18n("the equipment at (%1, %2) has already been used this turn", deed.from.x, deed.from.y);
    case Snag::out_of_range:
      return i18n("the angle must be a number from -π/4 to π/4");
    case Snag::sail_open:
      return i18n("the sail is already open");
    case Snag::sail_lowered:
      return i18n("the sail is already lowered");
    case Snag::cannon_loaded:
      return i18n("the cannon is already loaded");
    case Snag::cannon_empty:
      return i18n("the cannon is empty");
    case Snag::none:
      break;
  }
  return {};
}

Text ending_text(const Ended& ended) {
  const SeatName who{ended.seat};
  const char* const code = outcome_code(ended.outcome);
  switch (ended.outcome) {
    case ShipStatus::finished:
      return i18n("%1 finishes, with a score of %2", who, ended.score);
    case ShipStatus::survived:
      return i18n("%1 is still afloat", who);
    case ShipStatus::not_finished:
      return i18n("%1 runs out of turns", who);
    case ShipStatus::destroyed:
      return i18n("%1 sinks", who);
    case ShipStatus::resigned:
      return i18n("%1 resigns", who);
    case ShipStatus::never_started:
      return i18n("%1 is out: the program did not start (%2)", who, code);
    case ShipStatus::out_of_time:
      return i18n("%1 is out: the program ran out of time (%2)", who, code);
    case ShipStatus::bad_reply:
      return i18n("%1 is out: the program's reply could not be read (%2)", who, code);
    default:
      return i18n("%1 is out: the program crashed (%2)", who, code);
  }
}

struct Narrator {
  MoveLine operator()(const Acted& acted) const {
    const SeatName who{acted.seat};
    if (acted.deed.snag != Snag::none) {
      return {i18n("%1: %2", who, snag_text(acted.deed)), acted.seat, MoveLine::Mark::none, true};
    }
    if (acted.deed.action.type == Action::Kind::lift_sail) return {i18n("%1 hoists a sail", who), acted.seat};
    if (acted.deed.action.type == Action::Kind::lower_sail) return {i18n("%1 lowers a sail", who), acted.seat};
    return {};
  }
  MoveLine operator()(const Fired& shot) const {
    const SeatName who{shot.seat};
    const bool to_port = course.ship.equipment[shot.cannon].to_port();
    return {to_port ? i18n("%1 fires to port", who) : i18n("%1 fires to starboard", who), shot.seat};
  }
  MoveLine operator()(const Hit& hit) const {
    if (hit.damage == 0) return {i18n("%1 hits %2 but does no damage", SeatName{hit.by}, SeatName{hit.seat}), hit.by};
    return {i18n("%1 hits %2 for %3", SeatName{hit.by}, SeatName{hit.seat}, hit.damage), hit.by, MoveLine::Mark::hit};
  }
  MoveLine operator()(const Sailed& sailed) const {
    const SeatName who{sailed.seat};
    const std::int64_t distance = length(sailed.track.back().point() - sailed.track.front().point()).round();
    const Fixed turned = sailed.drive.rotation * static_cast<int>(sailed.track.size() - 1) / kSubSteps;
    const std::int64_t degrees = (turned * 180 / kPi).round();
    if (distance == 0 && degrees > 0) return {i18n("%1 turns %2° to port", who, degrees), sailed.seat};
    if (distance == 0 && degrees < 0) return {i18n("%1 turns %2° to starboard", who, -degrees), sailed.seat};
    if (degrees > 0) return {i18n("%1 sails %2, turning %3° to port", who, distance, degrees), sailed.seat};
    if (degrees < 0) return {i18n("%1 sails %2, turning %3° to starboard", who, distance, -degrees), sailed.seat};
    return distance > 0 ? MoveLine{i18n("%1 sails %2", who, distance), sailed.seat} : MoveLine();
  }
  MoveLine operator()(const Grounded& blow) const {
    if (blow.damage == 0) return {i18n("%1 touches a reef", SeatName{blow.seat}), blow.seat};
    return {i18n("%1 hits a reef at speed %2 and loses %3", SeatName{blow.seat}, blow.speed.round(), blow.damage),
            blow.seat, MoveLine::Mark::hit};
  }
  MoveLine operator()(const Collided& blow) const {
    if (blow.damage == 0) return {i18n("%1 and %2 touch", SeatName{blow.seat}, SeatName{blow.other}), blow.seat};
    return {i18n("%1 and %2 collide, and each loses %3", SeatName{blow.seat}, SeatName{blow.other}, blow.damage),
            blow.seat, MoveLine::Mark::hit};
  }
  MoveLine operator()(const TookCheckpoint& taken) const {
    return {i18n("%1 takes checkpoint %2 of %3", SeatName{taken.seat}, taken.checkpoint + 1, course.checkpoints.size()),
            taken.seat, MoveLine::Mark::checkpoint};
  }
  MoveLine operator()(const Ended& ended) const {
    const bool eliminated = ended.outcome >= ShipStatus::destroyed;
    return {ending_text(ended), ended.seat, eliminated ? MoveLine::Mark::elimination : MoveLine::Mark::none};
  }
  MoveLine operator()(const Won& won) const {
    return {i18n("%1 wins", SeatName{won.seat}), won.seat, MoveLine::Mark::victory};
  }

  const Course& course;
};

}  // namespace

Text snag_text(const Deed& deed) {
  return i18n("\"%1\" is skipped: %2", action_words(deed.action), snag_reason(deed));
}

MoveLine Regatta::move_line(const Setup& setup, const Event& event) {
  return std::visit(Narrator{*setup.course}, event);
}

}  // namespace ludo::regatta
