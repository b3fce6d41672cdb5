#include <QFileDialog>

#include "platform/files.h"
#include "qtclient/model/plan_file.h"
#include "tests/qtclient/client_rig.h"
#include "ui/boards/galax/galax_board.h"

namespace ludo::galax {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct StandingOrders : testing::Test {
  void start_with_one() {
    client.click("galax/play");
    client.wait_for_turn();
    auto& board = dynamic_cast<GalaxBoard&>(client.board());
    const StarId home = std::ranges::find(board.view().stars, Empire::seat0, &StarView::owner)->id;
    for (const int star : {int{home}, home == 0 ? 1 : 0}) {
      QTest::mouseClick(&board, Qt::LeftButton, {}, board.star_map().centre_of(star).toPoint());
    }
    client.click("one");
    client.find<QCheckBox>("standing").click();
    client.click("done");
  }
  std::filesystem::path replay() { return client.window().status().replay; }
  int orders_after_resuming(const std::filesystem::path& file) {
    client.restart();
    client.window().match().resume(file);
    client.wait_for_turn();
    return client.find<QListWidget>("orders").count();
  }

  ClientRig client{"Zoë"};
};

TEST(GalaxTile, ItsLevelSetsTheEnemiesOfAGamePlayedAlone) {
  ClientRig client{"Zoë"};
  const auto options_at = [&](const char* level) {
    client.pick("galax/level", level);
    client.click("galax/play");
    client.wait_for_turn();
    std::vector<Option> options = client.state().header().setup.options;
    client.click("leave");
    return options;
  };
  EXPECT_THAT(options_at("Hard"), ElementsAre(Option{"level", "hard"}));
  EXPECT_THAT(options_at("Normal"), ElementsAre(Option{"level", "normal"}));
  EXPECT_THAT(options_at("Easy"), IsEmpty());  // The default.
}

TEST(GalaxTakeBack, AYearThatWasPlayedFromAHintComesBackAsItWasSent) {
  ClientRig client{"Zoë"};
  client.window().resize(1366, 740);
  client.host("galax", "open_here");
  client.click("start");
  client.wait_for_turn();
  client.click("hint");
  client.find("follow");
  const Order hint = dynamic_cast<GalaxBoard&>(client.board()).hinted().value();
  ASSERT_FALSE(hint.sends.empty());
  QTest::keyClick(&client.board(), Qt::Key_Return);
  wait_until([&] { return client.state().match().step() == 1 && client.is_to_play(); }, "the next year");
  client.click("take_back_move");
  wait_until([&] { return client.state().match().step() == 0 && client.is_to_play(); }, "the first year");
  keep_picture(client.window(), "galax-hint-taken-back");
  EXPECT_EQ(encode(client.board().findChild<OrderPanel*>()->plan().order()), encode(hint));
}

TEST_F(StandingOrders, AreSavedAtOnceComeBackWithTheGameAndGoWhenItEnds) {
  start_with_one();
  EXPECT_TRUE(file_exists(plans_path(replay())));
  client.click("next");
  wait_until([&] { return client.state().match().step() == 1; }, "the next year");
  client.wait_for_turn();
  ASSERT_EQ(orders_after_resuming(replay()), 1);
  EXPECT_THAT(client.find<QListWidget>("orders").item(0)->text().toStdString(), HasSubstr("every year"));

  client.click("resign");
  client.click("confirm_resign");
  wait_until([&] { return client.state().match().is_over(); }, "the end");
  EXPECT_FALSE(file_exists(plans_path(replay())));
}

TEST_F(StandingOrders, AndThoseOfOneYearComeBackWithEachYearThatIsTakenBack) {
  const auto orders = [&] {
    std::vector<std::string> lines;
    const auto* const list = client.board().findChild<QListWidget*>("orders");
    lines.reserve(list->count());
    for (int row = 0; row < list->count(); ++row) lines.push_back(list->item(row)->text().toStdString());
    return lines;
  };
  const auto go_to_step = [&](const char* button, std::uint32_t step) {
    client.click(button);
    wait_until([&] { return client.state().match().step() == step && client.is_to_play(); }, "the year");
  };
  start_with_one();
  const std::vector<std::string> first_year = orders();
  go_to_step("next", 1);
  auto& list = client.find<QListWidget>("orders");
  emit list.clicked(list.model()->index(0, 0));
  client.find<QCheckBox>("standing").click();
  client.click("done");
  const std::vector<std::string> second_year = orders();
  ASSERT_THAT(second_year, ElementsAre(testing::Not(HasSubstr("every year"))));
  go_to_step("next", 2);
  ASSERT_THAT(orders(), IsEmpty());

  go_to_step("take_back_move", 1);
  EXPECT_EQ(orders(), second_year);
  keep_picture(client.window(), "galax-took-back");
  go_to_step("take_back_move", 0);
  EXPECT_EQ(orders(), first_year);
  ASSERT_EQ(orders_after_resuming(replay()), 1);
  EXPECT_EQ(orders(), first_year);
}

TEST_F(StandingOrders, FollowAReplayThatIsSavedElsewhere) {
  client.folder().write("profile/replays", "a file where the folder should be");
  start_with_one();
  const std::filesystem::path rescued = client.folder() / "rescued.replay";
  client.click("save_elsewhere");
  auto* const dialog = client.window().findChild<QFileDialog*>();
  emit dialog->fileSelected(to_qt(rescued));
  dialog->close();
  wait_until([&] { return replay() == rescued; }, "the new file");
  EXPECT_EQ(orders_after_resuming(rescued), 1);
}

TEST(PlanFile, GivesNothingOfADamagedPlanOrOfAnotherMatch) {
  const ScratchFolder folder;
  const std::filesystem::path replay = folder / "game.replay";
  Header header;
  must(write_plans(replay, header, {"", "plan"}));
  EXPECT_THAT(read_plans(replay, header), ElementsAre("", "plan"));
  const Bytes whole = must(read_file(plans_path(replay), 1000));
  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes changed = whole;
    changed[at] ^= 4;
    for (const Bytes& damaged : {changed, whole.substr(0, at)}) {
      folder.write("game.plans", damaged);
      EXPECT_THAT(read_plans(replay, header), testing::Each(IsEmpty())) << at;
    }
  }
  folder.write("game.plans", whole);
  ++header.setup.seed;
  EXPECT_THAT(read_plans(replay, header), IsEmpty());
}

}  // namespace
}  // namespace ludo::galax
