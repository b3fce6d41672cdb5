#include "core/games/galax/automatic.h"
#include "core/games/galax/galax.h"
#include "tests/support/support.h"

namespace ludo::galax {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using enum Empire;

/// A hand-made position.
struct Sky {
  Sky(std::vector<Star> stars, galax::Setup rules = {}) : setup(rules), state{.stars = std::move(stars)} {
    for (auto& intel : state.intel) intel.resize(state.stars.size());
  }

  void play(const std::vector<std::string>& words) {
    std::vector<Given<Order>> orders;
    for (const Seat seat : Galax::to_play(setup, state)) {
      orders.push_back({seat, must(Galax::parse_order(words.at(orders.size())))});
      must(Galax::check(setup, state, seat, orders.back().order));
    }
    events.clear();
    Events<Event> sink(events);
    Galax::advance(setup, state, orders, dice, sink);
  }
  StarView star(StarId id, Viewpoint viewpoint = Viewpoint::of(0)) const {
    return Galax::view(setup, state, viewpoint).stars[id];
  }
  std::vector<std::string> notes(Viewpoint viewpoint) const {
    std::vector<std::string> lines;
    for (const Event& event : events) {
      if (const auto seen = Galax::seen(setup, state, event, viewpoint))
        lines.push_back(note_of(*seen).text.str(std::vector<std::string>{"Ann", "Bob"}));
    }
    return lines;
  }
  std::vector<std::string> launched_by(void (*empire)(State&)) {
    const std::size_t before = state.fleets.size();
    empire(state);
    std::vector<std::string> lines;
    for (const Fleet& fleet : std::span(state.fleets).subspan(before))
      lines.push_back(star_name(fleet.from) + star_name(fleet.to) + std::to_string(fleet.ships));
    return lines;
  }
  int rank(Empire empire) const { return rank_of(setup, state, empire); }

  galax::Setup setup;
  State state;
  Dice dice{1};
  std::vector<Event> events;
};

constexpr Star kQuietGubru{{23, 15}, gubru};

TEST(Rules, TheTenthTickLandsBeforeProduction) {
  Sky sky({{{0, 1}, seat0, 0, 9}, {{2, 1}, independent, 4}, {{2, 0}, independent, 4}, kQuietGubru}, {.bonus = 3});
  sky.state.year = 3;
  sky.play({"send A B 5; send A C 2"});
  EXPECT_EQ(sky.state.stars[1], (Star{{2, 1}, seat0, 4, 9, 40}));
  EXPECT_EQ(sky.state.stars[2].ships, 4);
  EXPECT_EQ(sky.state.stars[3].ships, 3);
  EXPECT_EQ(sky.state.fleets.at(0).arrival, 41);
}

TEST(Rules, TheFirstSeatToLandRotates) {
  for (const int year : {0, 1}) {
    Sky sky({{{0, 0}, seat0, 0, 5}, {{4, 0}, seat1, 0, 5}, {{2, 0}}, kQuietGubru}, {.humans = 2});
    sky.state.year = year;
    sky.play({"send A C 5", "send B C 5"});
    EXPECT_EQ(sky.state.stars[2].owner, year == 0 ? seat0 : seat1);
    EXPECT_EQ(sky.state.stars[2].ships, 10);
  }
}

TEST(Rules, BadListsAreRefusedWithTheirCause) {
  const Sky sky({{{0, 0}, seat0, 0, 9}, kQuietGubru});
  const auto verdict = [&](const Order& order) { return refusal(Galax::check(sky.setup, sky.state, 0, order)); };
  EXPECT_EQ(verdict({{{0, 1, 5}, {0, 1, 5}}}), "fleet 2: 10 ships would leave A, which has 9");
  EXPECT_THAT(verdict({{{0, 1, 5}, {0, 1, 2147483647}}}), HasSubstr("2147483652 ships"));
  EXPECT_THAT(verdict({{{1, 0, 1}}}), HasSubstr("not your star"));
  EXPECT_THAT(verdict({{{0, 0, 1}}}), HasSubstr("another star"));
  EXPECT_THAT(verdict({{{0, 255, 1}}}), HasSubstr("A to B"));
  EXPECT_THAT(verdict({{{0, 1, -4}}}), HasSubstr("at least one"));
  EXPECT_THAT(verdict({{{0, 1, 1}}, true}), HasSubstr("resign"));
  EXPECT_THAT(verdict({std::vector<Send>(kSendsMax + 1)}), HasSubstr("at most"));
  EXPECT_EQ(Galax::order_words(must(Galax::parse_order(" SEND a an 20;;send B K 5\r\n"))),
            "send A AN 20; send B K 5; end");
  for (const char* words :
       {"end; send A B 1", "send A B", "send A ZZ 1", "send A B 0", "send A B 4294967297", "send A B 1; resign"})
    EXPECT_FALSE(Galax::parse_order(words)) << words;
}

TEST(Rules, OptionsShapeTheMatch) {
  const auto field = [](const SetupRequest& request, const std::string& name) {
    const Field view = start_match(request)->view_fields(Viewpoint::of(0));
    return *std::ranges::find(view.children, name, &Field::name);
  };
  EXPECT_EQ(field({.game = "galax", .seats = 1}, "bonus").value, "0");
  EXPECT_EQ(field({.game = "galax", .seats = 3, .options = {{"level", "normal"}}}, "bonus").value, "7");
  EXPECT_EQ(field({.game = "galax", .seats = 3, .options = {{"level", "hard"}, {"mode", "versus"}}}, "bonus").value,
            "5");
  EXPECT_EQ(field({.game = "galax", .seats = 1}, "stars").children.size(), 26);
  EXPECT_EQ(field({.game = "galax", .seats = 1, .options = {{"size", "large"}}}, "stars").children.size(), 40);
  const auto match = start_match({.game = "galax", .seats = 1, .options = {{"years", "2"}, {"turn_seconds", "30"}}});
  EXPECT_EQ(match->timing().turn_ms, 30'000);
  play_to_end(*match, {"random"});
  EXPECT_EQ(match->step(), 2);
}

TEST(Ending, AFleetKeepsASideInPlayAndTheLastHumanSideWins) {
  Sky sky({{{0, 0}, seat0, 1, 50}, {{2, 0}, gubru}, {{9, 0}, independent, 0, 99}});
  sky.state.fleets.push_back({gubru, 1, 2, 1, 0, 15});
  sky.play({"send A B 50"});
  EXPECT_FALSE(sky.state.over);
  sky.play({"end"});
  EXPECT_TRUE(sky.state.over);
  EXPECT_THAT((std::array{sky.rank(seat0), sky.rank(gubru), sky.rank(czin)}), ElementsAre(1, 2, 3));
}

TEST(Ending, AtTheCapAlliesPoolFactoriesAndAResignerSharesNothing) {
  Sky sky({{{0, 0}, seat0, 3}, {{4, 0}, seat1, 3}, {{8, 0}, seat2, 9, 7}, {{9, 9}, gubru, 5, 1}, {{0, 9}, czin, 5}},
          {.humans = 3, .years = 1});
  sky.play({"end", "end", "resign"});
  EXPECT_TRUE(sky.state.over);
  EXPECT_EQ(sky.state.stars[2].owner, independent);
  EXPECT_THAT((std::array{sky.rank(seat0), sky.rank(seat1), sky.rank(gubru), sky.rank(czin), sky.rank(seat2)}),
              ElementsAre(1, 1, 2, 3, 4));
}

TEST(Gubru, TheMotherAttacksAndColoniesSendSurplusesHome) {
  const auto fleets = [](int year, int mother, int colony, int since) {
    Sky sky({{{0, 0}, gubru, 0, mother}, {{9, 9}, gubru, 0, colony, since}, {{5, 0}}, {{2, 0}}, {{0, 5}}});
    sky.state.year = year;
    return sky.launched_by(launch_gubru);
  };
  EXPECT_THAT(fleets(0, 100, 0, 1), ElementsAre("AD20", "AC20", "AE20", "AD20"));
  EXPECT_THAT(fleets(2, 30, 25, 10), ElementsAre());
  EXPECT_THAT(fleets(2, 30, 25, 11), ElementsAre("BA25"));
  EXPECT_THAT(fleets(10, 131, 26, 1), ElementsAre("AD60", "AC60", "BA11"));
}

TEST(Czin, TheArmadaGoesToTheBestScoreThenSpreads) {
  Sky sky({{{0, 0}}, {{2, 0}}, {{0, 3}}, {{10, 0}}, {{6, 8}, czin, 0, 179}});
  std::vector<Star>& stars = sky.state.stars;
  for (StarId id = 0; id < 4; ++id) {
    EXPECT_EQ(cluster_value(stars, id), (std::array{130000, 109600, 59600, 0}[id]));
    EXPECT_EQ(armada_score(stars, 4, id), (std::array{-170000, -158600, -174700, 0}[id]));
  }
  sky.state.czin.base = 4;
  sky.state.year = 10;
  EXPECT_THAT(sky.launched_by(launch_czin), ElementsAre());
  stars[4].ships = 180;
  EXPECT_THAT(sky.launched_by(launch_czin), ElementsAre("ED180"));
  stars[3] = {stars[3].place, czin, 0, 170, 134};
  sky.state.year = 15;
  EXPECT_THAT(sky.launched_by(launch_czin), ElementsAre("DB80", "DA80"));
}

TEST(Fog, EachLandingRaisesTheLevel) {
  Sky sky({{{0, 0}, seat0, 0, 9}, {{2, 0}, independent, 6, 50}, {{9, 9}, seat1}, kQuietGubru},
          {.humans = 2, .coop = false});
  EXPECT_FALSE(sky.star(1).ships);
  sky.play({"send A B 1", "end"});
  EXPECT_EQ(sky.star(1).found, 50);
  EXPECT_EQ(sky.star(1).ships, sky.state.stars[1].ships - 6);
  EXPECT_EQ(sky.star(1).seen, 10);
  EXPECT_FALSE(sky.star(1).factories);
  sky.play({"send A B 1", "end"});
  EXPECT_EQ(sky.star(1).factories, 6);
  EXPECT_EQ(sky.star(1).seen, 20);
  sky.play({"send A B 1", "end"});
  EXPECT_EQ(sky.star(1).ships, sky.state.stars[1].ships);
  EXPECT_EQ(sky.star(1, Viewpoint::of(1)).level, 0);
  EXPECT_FALSE(sky.star(0, Viewpoint::spectator()).ships);
  sky.setup.coop = true;
  EXPECT_EQ(sky.star(1, Viewpoint::of(1)).level, 3);
}

TEST(Fog, BystandersLearnOnlyOfNewOwners) {
  Sky sky(
      {{{2, 2}, seat0, 0, 9}, {{4, 2}}, {{0, 2}, independent, 0, 99}, {{9, 9}, seat1}, {{2, 0}, seat0}, kQuietGubru},
      {.humans = 2, .coop = false});
  sky.play({"send A B 7; send A C 1; send A E 1", "end"});
  for (const Viewpoint bystander : {Viewpoint::of(1), Viewpoint::spectator()}) {
    EXPECT_THAT(sky.notes(bystander), ElementsAre("1.0: Ann takes B (Independent)", "Czin is wiped out"));
  }
  EXPECT_EQ(sky.notes(Viewpoint::of(0)).size(), 7);
}

}  // namespace
}  // namespace ludo::galax
