#pragma once

#include "tests/ui/boards/support/board_rig.h"
#include "ui/boards/cassebloc/cassebloc_board.h"

namespace ludo::cassebloc {

using Words = std::vector<std::string>;

inline SetupRequest request_for(int seats, std::string map = {}, std::vector<Option> options = {}) {
  return {.game = "cassebloc", .seats = seats, .seed = 3, .map = std::move(map), .options = std::move(options)};
}

inline CasseBlocBoard& board_of(BoardRig& rig) {
  return dynamic_cast<CasseBlocBoard&>(rig.board());
}

inline QPoint point_of(BoardRig& rig, Cell cell) {
  return board_of(rig).places().field.centre(cell).toPoint();
}

inline std::string prompt_of(BoardRig& rig) {
  return rig.board().accessibleDescription().toStdString();
}

/// Shows the step that `change` leads to when `order` is played, for positions that a real game seldom reaches.
inline void stage(BoardRig& rig, const std::function<void(State&)>& change, std::optional<Order> order = {}) {
  SceneOf<CasseBloc> scene{board_of(rig).view(), board_of(rig).view(), {}};
  change(scene.before.state);
  scene.view = scene.before;
  if (order) {
    Dice dice(5);
    Events<Event> events(scene.events);
    const std::array orders{Given<Order>{scene.view.state.turn, *order}};
    CasseBloc::advance({.settings = scene.view.settings}, scene.view.state, orders, dice, events);
  }
  rig.board().show_scene({rig.board().scene().step + 2, rig.board().scene().viewpoint, scene});
}

}  // namespace ludo::cassebloc
