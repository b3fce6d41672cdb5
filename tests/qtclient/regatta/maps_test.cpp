#include "qtclient/lobby/host_page.h"
#include "tests/qtclient/client_rig.h"

namespace ludo::regatta {
namespace {

TEST(ClientMaps, TheEasyRaceComesFirstButIsNotTheCommandLinesDefault) {
  ClientRig client("Zoë");
  client.click("regatta/host");
  EXPECT_EQ(client.find<MapPicker>("maps").chosen()->name, "rowing-lesson");
  EXPECT_EQ(must(resolve_setup({.game = "regatta", .seats = 2})).setup.map_name, "parrot-island");
}

}  // namespace
}  // namespace ludo::regatta
