#pragma once

#include "tests/ui/boards/support/board_rig.h"
#include "ui/boards/regatta/regatta_board.h"

namespace ludo::regatta {

struct RegattaRig : BoardRig {
  explicit RegattaRig(const std::string& map, int seats = 1, const char* rivals = "random")
      : BoardRig({.game = "regatta", .seats = seats, .seed = 1, .map = map}, 0, rivals) {}

  RegattaBoard& regatta() { return dynamic_cast<RegattaBoard&>(board()); }
  const View& view() { return regatta().view(); }
  const Planner& planner() { return regatta().planner(); }
  template <class Part>
  Part& part(const char* name = nullptr) {
    return *board().findChild<Part*>(name);
  }
  Camera camera() { return part<SeaView>().camera(); }

  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(&board(), key, modifiers); }
  void click_sea(Vec2 point) { QTest::mouseClick(&part<SeaView>(), Qt::LeftButton, {}, camera()(point).toPoint()); }
  void click_cell(Cell cell, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(&part<DeckView>(), button, {}, part<DeckView>().centre_of(cell).toPoint());
  }
  void click_sailor(int sailor) { click_cell(planner().prediction().deck.sailors[sailor]); }
  void end_turn() {
    QTest::mouseClick(&part<QPushButton>("commit"), Qt::LeftButton);
    settle();
  }
  void look_from(Viewpoint viewpoint) {
    board().set_accepts_orders(false);
    board().show_scene(match().scene(viewpoint));
    QCoreApplication::processEvents();
  }

  std::string logbook() { return part<Logbook>().toPlainText().toStdString(); }
};

/// A four-oared ship at the origin, heading north towards a checkpoint at (900, 500), on a sea of these entities.
inline std::string practice_map(const ScratchFolder& folder, const std::string& entities = "") {
  return folder.write("practice.json", R"({
    "goal": {"mode": "REGATTA", "checkpoints": [{"position": {"x": 900, "y": 500}, "shape": {"type": "circle", "radius": 30}}]},
    "ship": {"name": "Dory", "life": 3000, "deck": {"width": 3, "length": 8}, "entities": [
      {"type": "oar", "x": 1, "y": 0}, {"type": "oar", "x": 1, "y": 2}, {"type": "oar", "x": 2, "y": 0},
      {"type": "oar", "x": 2, "y": 2}, {"type": "sail", "x": 3, "y": 1}, {"type": "watch", "x": 0, "y": 1},
      {"type": "rudder", "x": 5, "y": 1}]},
    "startingPositions": [{"x": 0, "y": 0, "orientation": 0}], "wind": {"orientation": 0, "strength": 40},
    "maxRound": 40, "minumumCrewSize": 7, "maximumCrewSize": 7, "seaEntities": [)" +
                                           entities + "]}");
}

/// Two ships side by side, 100 apart, with a cannon on each side.
inline std::string duel_map(const ScratchFolder& folder) {
  return folder.write("duel.json", R"({
    "goal": {"mode": "BATTLE"},
    "ship": {"name": "Sloop", "life": 700, "deck": {"width": 3, "length": 4}, "entities": [
      {"type": "oar", "x": 1, "y": 0}, {"type": "oar", "x": 1, "y": 2},
      {"type": "canon", "x": 2, "y": 0}, {"type": "canon", "x": 2, "y": 2}]},
    "startingPositions": [{"x": 0, "y": 0, "orientation": 0}, {"x": 0, "y": 100, "orientation": 0}],
    "wind": {"orientation": 0, "strength": 0},
    "maxRound": 40, "minumumCrewSize": 4, "maximumCrewSize": 4, "seaEntities": []})");
}

}  // namespace ludo::regatta
