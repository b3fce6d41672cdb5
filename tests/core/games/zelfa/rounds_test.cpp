#include "core/serialize/byte_archive.h"
#include "tests/core/games/zelfa/skirmish.h"

namespace ludo::zelfa {
namespace {

using enum Class;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<int> ranks_in(const Skirmish& fight) {
  std::vector<int> ranks;
  for (const Standing& standing : Zelfa::standings(fight.setup, fight.state)) ranks.push_back(standing.rank);
  return ranks;
}

TEST(Composition, BothCaptainsChooseInOneStep) {
  const auto match = start_match({.game = "zelfa", .seats = 6});
  EXPECT_EQ(match->to_play(), SeatSet::first(2));
  EXPECT_EQ(must(match->order_words(match->timeout_order(1))), "compose warrior sorcerer archer medic warrior");
  EXPECT_THAT(refusal(play_words(*match, {"compose WWWWS", "compose WSAMW"})), HasSubstr("one of each class"));
  EXPECT_THAT(refusal(play_words(*match, {"end", "compose WSAMW"})), HasSubstr("compose your team first"));
  must(play_words(*match, {"compose M a S w Archer", "compose WSAMW"}));
  const State state = view_of(*match).state;
  EXPECT_EQ(state.characters[0].role, medic);
  EXPECT_EQ(state.characters[4].hp, 9);
  EXPECT_THAT(refusal(play_words(*match, {"compose WSAMW"})), HasSubstr("already composed"));
}

TEST(Composition, FreeTeamsAreAnythingButFiveMedics) {
  const auto match = start_match({.game = "zelfa", .seats = 2, .options = {{"teams", "free"}}});
  EXPECT_EQ(match->candidate_orders(0).size(), 1023);
  EXPECT_THAT(refusal(play_words(*match, {"compose MMMMM", "compose WWWWW"})), HasSubstr("five Medics"));
  EXPECT_EQ(refusal(play_words(*match, {"compose MMMMS", "compose WWWWW"})), "accepted");
}

TEST(Control, CharactersAreDealtRoundTheirTeamsSeatsUnlessListed) {
  const auto control = [](int seats, const char* list = "") {
    return view_of(*start_match({.game = "zelfa", .seats = seats, .options = {{"control", list}}})).setup.control;
  };
  EXPECT_THAT(control(2), ElementsAre(0, 0, 0, 0, 0, 1, 1, 1, 1, 1));
  EXPECT_THAT(control(5), ElementsAre(0, 2, 4, 0, 2, 1, 3, 1, 3, 1));
  EXPECT_THAT(control(10), ElementsAre(0, 2, 4, 6, 8, 1, 3, 5, 7, 9));
  EXPECT_THAT(control(3, "2,2,2, 2,0,1 1 1 1 1"), ElementsAre(2, 2, 2, 2, 0, 1, 1, 1, 1, 1));

  const auto fault = [](const char* list) {
    return refusal(resolve_setup({.game = "zelfa", .seats = 3, .options = {{"control", list}}}));
  };
  EXPECT_THAT(fault("0,1"), HasSubstr("lists 2 seats"));
  EXPECT_THAT(fault("0,0,0,0,0,1,1,1,1,3"), HasSubstr("the seats are 0 to 2"));
  EXPECT_THAT(fault("0,0,0,0,1,1,1,1,1,1"), HasSubstr("character 4 to seat 1"));
}

TEST(Rounds, TheOrderIsAShuffleOfTheLivingById) {
  const auto match = start_match({.game = "zelfa", .seats = 2, .seed = 7});
  must(play_words(*match, {"compose WSAMW", "compose WSAMW"}));
  Dice dice(7);
  for (int round = 1; round <= 2; ++round) {
    std::array<int, kCharacters> order{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int i = kCharacters - 1; i >= 1; --i) std::swap(order[i], order[dice.draw(i + 1)]);
    for (const int id : order) {
      EXPECT_EQ(view_of(*match).state.active_id(), id);
      EXPECT_EQ(view_of(*match).state.round, round);
      must(play_words(*match, {"end"}));
    }
  }
}

TEST(Rounds, ATurnAllowsEachOrderOnceAndSkipsTheFallen) {
  Skirmish fight({{0, warrior, {1, 4}}, {5, archer, {2, 4}, Facing::east, 3}, {6, archer, {9, 9}}});
  EXPECT_THAT(fight.play("rotate E"), HasSubstr("already faces"));
  for (const char* order : {"attack", "rotate W", "move 2 4"}) EXPECT_EQ(fight.play(order), "accepted") << order;
  for (const char* order : {"attack", "rotate N", "move 3 4"}) EXPECT_THAT(fight.play(order), HasSubstr("has already"));
  EXPECT_EQ(Zelfa::turn(fight.state), 0);
  EXPECT_THAT(Zelfa::legal_orders(fight.view()), ElementsAre(Zelfa::timeout_order(fight.view())));
  fight.play("end");
  EXPECT_EQ(Zelfa::turn(fight.state), 1);
  EXPECT_EQ(fight.state.active_id(), 6);
}

TEST(Rounds, TheTimerIsAnOption) {
  EXPECT_EQ(start_match({.game = "zelfa", .seats = 2})->timing().turn_ms, 45'000);
  EXPECT_EQ(start_match({.game = "zelfa", .seats = 2, .options = {{"turn_seconds", "off"}}})->timing().turn_ms, 0);
  EXPECT_FALSE(resolve_setup({.game = "zelfa", .seats = 2, .options = {{"turn_seconds", "9"}}}));
}

TEST(Ending, ATeamOfMedicsHasLostAndEverySeatSharesItsRank) {
  Skirmish fight({{5, warrior, {1, 4}, Facing::east, 1}, {0, archer, {2, 4}, Facing::east, 3}, {1, medic, {9, 9}}},
                 {.seats = 5});
  fight.play("attack");
  EXPECT_TRUE(Zelfa::to_play(fight.setup, fight.state).empty());
  EXPECT_THAT(ranks_in(fight), ElementsAre(2, 1, 2, 1, 2));
}

TEST(Ending, TheCapCountsSurvivorsThenHp) {
  const auto ranks_at_cap = [](const std::vector<Placed>& placed) {
    Skirmish fight(placed, {.seats = 2, .options = {{"rounds", "1"}}});
    for (std::size_t i = 0; i < placed.size(); ++i) fight.play("end");
    EXPECT_EQ(fight.state.phase, Phase::over);
    return ranks_in(fight);
  };
  EXPECT_THAT(
      ranks_at_cap({{0, archer, {0, 0}, Facing::east, 3}, {1, archer, {0, 1}, Facing::east, 2}, {5, warrior, {9, 9}}}),
      ElementsAre(1, 2));
  EXPECT_THAT(ranks_at_cap({{0, archer, {0, 0}}, {5, warrior, {9, 9}}}), ElementsAre(2, 1));
  EXPECT_THAT(ranks_at_cap({{0, archer, {0, 0}}, {5, warrior, {9, 9}, Facing::east, 9}}), ElementsAre(1, 1));
}

TEST(Ending, OnlyACaptainResigns) {
  Skirmish fight({{1, archer, {0, 0}}, {0, archer, {0, 1}}, {5, archer, {9, 9}}}, {.seats = 4});
  EXPECT_THAT(fight.play("resign"), HasSubstr("only a captain"));
  fight.play("end");
  EXPECT_EQ(fight.play("resign"), "accepted");
  EXPECT_THAT(ranks_in(fight), ElementsAre(2, 1, 2, 1));

  const auto match = start_match({.game = "zelfa", .seats = 2});
  must(play_words(*match, {"resign", "resign"}));
  EXPECT_TRUE(match->is_over());
  EXPECT_THAT(match->standings(), ElementsAre(Standing{.side = 0}, Standing{.side = 1}));
}

TEST(HandOver, ACaptainGivesInItsOwnTurnWithEffectFromTheNextRound) {
  Skirmish fight({{0, archer, {0, 0}}, {2, archer, {0, 1}}, {1, archer, {0, 2}}, {5, archer, {9, 9}}}, {.seats = 4});
  EXPECT_THAT(fight.play("give 5 2"), HasSubstr("not a living character of your team"));
  EXPECT_THAT(fight.play("give 3 0"), HasSubstr("not a living character of your team"));
  EXPECT_THAT(fight.play("give 2 1"), HasSubstr("not in your team"));
  EXPECT_THAT(fight.play("give 2 4"), HasSubstr("not in your team"));
  EXPECT_THAT(fight.play("give 2 0"), HasSubstr("already controls"));
  EXPECT_EQ(fight.play("give 2 2"), "accepted");
  EXPECT_THAT(fight.play("give 2 2"), HasSubstr("already handed over"));
  fight.play("end");
  EXPECT_EQ(Zelfa::to_play(fight.setup, fight.state), SeatSet::only(0));
  fight.play("end");
  EXPECT_THAT(fight.play("give 0 2"), HasSubstr("only a captain"));
  fight.play("end");
  fight.play("end");
  EXPECT_EQ(fight.state.round, 2);
  EXPECT_EQ(fight.state.characters[2].seat, 2);
}

/// Seat 2 has just lost its only character, the round is over, and its captain has two.
Skirmish after_a_loss() {
  Skirmish fight({{5, warrior, {1, 4}}, {1, archer, {2, 4}, Facing::east, 3}, {0, archer, {0, 0}}, {2, archer, {0, 1}}},
                 {.seats = 4});
  for (const char* order : {"attack", "end", "end", "end"}) fight.play(order);
  return fight;
}

TEST(HandOver, ACaptainIsAskedOnceWhenATeamMateHasLostItsLastCharacter) {
  Skirmish fight = after_a_loss();
  ASSERT_EQ(fight.state.phase, Phase::hand_over);
  EXPECT_EQ(Zelfa::to_play(fight.setup, fight.state), SeatSet::only(0));
  EXPECT_THAT(fight.play("move 1 1"), HasSubstr("between rounds"));
  EXPECT_EQ(fight.play(Zelfa::order_words(Zelfa::timeout_order(fight.view()))), "accepted");
  for (int turn = 0; turn < 3; ++turn) fight.play("end");
  EXPECT_EQ(fight.state.round, 3);
}

TEST(HandOver, TheBestBotSharesASpareCharacterAndPlayGoesOn) {
  Skirmish fight = after_a_loss();
  EXPECT_EQ(fight.play(Zelfa::order_words(Zelfa::bots().back().choose(fight.view(), fight.dice))), "accepted");
  EXPECT_EQ(fight.state.phase, Phase::turn);
  EXPECT_EQ(fight.state.characters[0].seat, 2);
  EXPECT_EQ(fight.state.characters[2].seat, 0);
}

TEST(Orders, WildNumbersAndWordsAreRefused) {
  for (const char* words : {"", "move 1", "move -1 2", "move 1 99999999999", "rotate up", "compose WSAMX", "end now"}) {
    EXPECT_FALSE(Zelfa::parse_order(words)) << words;
  }
  const Skirmish fight({{0, sorcerer, {4, 4}}, {5, archer, {14, 0}}});
  for (const Cell cell : {Cell{INT32_MIN, INT32_MIN}, Cell{INT32_MAX, 4}, Cell{4, -1}}) {
    for (const Order& order : {Order::move(cell), Order::fireball(cell), Order::give(255, 255), Order::heal(255)}) {
      EXPECT_FALSE(Zelfa::check(fight.setup, fight.state, 0, must(decode<Order>(encode(order)))));
    }
  }
}

TEST(Views, BotProgramsReadNamedFields) {
  const auto match = start_match({.game = "zelfa", .seats = 2});
  must(play_words(*match, {"compose WSAMW", "compose MASWW"}));
  EXPECT_THAT(list_fields(match->view_fields(Viewpoint::of(1))),
              ::testing::IsSupersetOf(Listing{{"team", "B"},
                                              {"phase", "turn"},
                                              {"map[5]", "......#.#......"},
                                              {"characters[5].class", "medic"},
                                              {"characters[5].facing", "W"},
                                              {"characters[5].y", "9"}}));
}

}  // namespace
}  // namespace ludo::zelfa
