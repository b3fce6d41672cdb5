#include "platform/clock.h"
#include "tests/qtclient/client_rig.h"

namespace ludo {
namespace {

using testing::ElementsAre;

/// A board view whose orders are played at once, while the other seats do nothing.
struct QuestionRig : BoardViewRig {
  explicit QuestionRig(const SetupRequest& request) : BoardViewRig(request) {
    view.resize(1074, 700);
    QObject::connect(
        &view, &LiveBoardView::order_given, &view,
        [this](Seat /*seat*/, std::uint32_t /*step*/, const Bytes& order) {
          given.push_back(must(match.live().match().order_words(order)));
          play(order);
        },
        Qt::QueuedConnection);
    QObject::connect(&view, &LiveBoardView::warned, [this](const Text& message) { warning = message.str(); });
    view.follow(status, false);
    view.setFocus();
  }

  void play(const Bytes& order) {
    const std::unique_ptr<AnyMatch> next = match.live().match().clone();
    std::optional<Bytes> own = order;
    while (!next->is_over() && (own || !next->to_play().contains(0))) {
      std::vector<SeatOrder> orders;
      for (const Seat seat : next->to_play()) {
        orders.push_back({.seat = seat, .order = seat == 0 ? *std::exchange(own, {}) : next->timeout_order(seat)});
      }
      must(next->apply(orders));
      must(match.add(Step{orders, next->hash()}));
    }
    view.follow(status, false);
    view.skip();
  }

  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(view.focusWidget(), key, modifiers);
    for (int round = 0; round < 20; ++round) QCoreApplication::processEvents();
  }
  bool asks() { return view.findChild<FatalQuestion*>()->isVisible(); }
  std::string forecast() { return view.findChild<QLabel*>("forecast")->text().toStdString(); }

  std::vector<std::string> given;
  std::string warning;
};

/// A ship with little life, one turn away from a reef.
SetupRequest doomed_course(const ScratchFolder& folder) {
  const std::filesystem::path map = folder.write("reef.json", R"({
    "goal": {"mode": "REGATTA", "checkpoints": [{"position": {"x": 900, "y": 0}, "shape": {"type": "circle", "radius": 90}}]},
    "ship": {"name": "Raft", "life": 89, "deck": {"length": 1, "width": 2},
             "entities": [{"type": "oar", "x": 0, "y": 0}, {"type": "oar", "x": 0, "y": 1}]},
    "minumumCrewSize": 2, "maxRound": 80, "wind": {"orientation": 0, "strength": 0},
    "startingPositions": [{"x": 0, "y": 0, "orientation": 0}],
    "seaEntities": [{"type": "reef", "position": {"x": 400, "y": 0}, "shape": {"type": "circle", "radius": 300}}]})");
  return {.game = "regatta", .seats = 1, .map = map.string(), .options = {{"turn_seconds", "3600"}}};
}

TEST(FatalQuestion, KeepsAShipFromSinkingByHabitAndLetsItSinkOnPurpose) {
  const ScratchFolder folder;
  QuestionRig rig(doomed_course(folder));
  for (int habit = 0; habit < 2; ++habit) {
    rig.press(Qt::Key_Return);
    ASSERT_TRUE(rig.asks());
    EXPECT_FALSE(rig.view.board().accepts_orders());
    EXPECT_THAT(rig.forecast(), testing::MatchesRegex("Forecast: Zoë hits a reef at speed .* Zoë sinks."));
    keep_picture(rig.view, "fatal-regatta");
    rig.press(Qt::Key_Right);
    rig.press(Qt::Key_Return);
    EXPECT_FALSE(rig.asks());
    EXPECT_TRUE(rig.view.board().accepts_orders());
  }
  EXPECT_THAT(rig.given, ElementsAre());
  rig.press(Qt::Key_Return);
  rig.press(Qt::Key_Y);
  EXPECT_EQ(rig.given.size(), 1);
  EXPECT_EQ(rig.match.live().standings()[0].outcome, Outcome::loss);
}

TEST(FatalQuestion, LetsASafeOrderThrough) {
  const ScratchFolder folder;
  QuestionRig rig(doomed_course(folder));
  rig.press(Qt::Key_Down);
  rig.press(Qt::Key_Return);
  EXPECT_FALSE(rig.asks());
  EXPECT_THAT(rig.given, ElementsAre("wait"));
}

TEST(FatalQuestion, GivesNothingWhenTheTimeRunsOut) {
  const ScratchFolder folder;
  QuestionRig rig(doomed_course(folder));
  rig.press(Qt::Key_Up);  // A draft that was touched is given at the last call.
  rig.status.turn_ends_ms = steady_ms();
  rig.view.follow(rig.status, false);
  wait_until([&] { return rig.asks(); }, "the question");
  rig.status.turn_ends_ms.reset();
  rig.play(rig.match.live().match().timeout_order(0));
  EXPECT_FALSE(rig.asks());
  EXPECT_TRUE(rig.view.board().accepts_orders());
  EXPECT_THAT(rig.given, ElementsAre());
  EXPECT_THAT(rig.warning, testing::HasSubstr("Time ran out"));
}

TEST(FatalQuestion, AsksOnceAboutATurnWhoseBombTrapsItsOwnerAndKeepsTheDraft) {
  const ScratchFolder folder;
  const std::filesystem::path map = folder.write("alley.txt", "1\n9 3\nxxxxxxxxx\nx.p....px\nxxxxxxxxx\n");
  QuestionRig rig({.game = "cassebloc", .seats = 2, .map = map.string()});
  rig.press(Qt::Key_Left);
  rig.press(Qt::Key_Right, Qt::ShiftModifier);
  const std::vector<Bytes> draft = rig.view.board().rehearsed_orders();
  ASSERT_EQ(draft.size(), 2);
  rig.press(Qt::Key_Return);
  ASSERT_TRUE(rig.asks());
  EXPECT_THAT(rig.forecast(), testing::EndsWith("Zoë is blown up by their own bomb."));
  keep_picture(rig.view, "fatal-cassebloc");
  QTest::mouseClick(rig.view.findChild<QWidget*>("go_back"), Qt::LeftButton);
  EXPECT_THAT(rig.given, ElementsAre()) << "not even the harmless step has left";
  EXPECT_EQ(rig.view.board().rehearsed_orders(), draft);

  rig.press(Qt::Key_Return);
  QTest::mouseClick(rig.view.findChild<QWidget*>("play_anyway"), Qt::LeftButton);
  wait_until([&] { return rig.given.size() == 3 || rig.asks(); }, "the rest of the turn");
  EXPECT_THAT(rig.given, ElementsAre("move left", "bomb right", "end"));
}

TEST(FatalQuestion, AsksAboutTheLastPass) {
  QuestionRig rig({.game = "sevens", .seats = 2, .seed = 3, .options = {{"passes", "1"}}});
  rig.press(Qt::Key_P);
  ASSERT_TRUE(rig.asks());
  EXPECT_THAT(rig.forecast(), testing::MatchesRegex("Forecast: Zoë passes.* Zoë is out.*"));
  rig.press(Qt::Key_Escape);
  EXPECT_TRUE(rig.view.board().accepts_orders());
  EXPECT_THAT(rig.given, ElementsAre());
}

}  // namespace
}  // namespace ludo
