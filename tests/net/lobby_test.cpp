#include "tests/net/lan_checks.h"

namespace ludo {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

const std::vector<SeatRequest> kOneSeat{{"Guest", "bot:random"}};

std::string fate_of(SimulatedLan& lan, int node) {
  lan.run_until([&] { return !lan[node].running(); });
  return lan[node].session->stop_reason().str();
}

TEST(Lobby, EveryGamePlaysAsItDoesOnOneMachineThroughLossAndReordering) {
  for (const Game* game : all_games()) {
    SCOPED_TRACE(game->name);
    LanPlan plan{.setup = {.game = game->name, .seats = std::min(4, game->seats_max), .seed = 5},
                 .weather = {20, 10, 5, 30},
                 .resign_from_step = 30};
    SimulatedLan lan(plan);
    ASSERT_TRUE(lan.play_to_end());
    for (int guest = 1; guest < lan.size(); ++guest) expect_one_valid_replay(lan, {0, guest});
    EXPECT_THAT(entries_in<MembershipChange>(lan[0].file), ElementsAre());

    const std::unique_ptr<AnyMatch> alone = start_match(plan.setup);
    for (const Step& step : entries_in<Step>(lan[0].file)) {
      if (alone->step() == plan.resign_from_step) break;
      must(alone->apply(bot_orders(*alone, {"random"})));
      ASSERT_EQ(step.hash, alone->hash());
    }
  }
}

TEST(Lobby, OneMachineMayHoldSeveralSeatsOrNone) {
  LanPlan plan = cards_for(4);
  plan.machines = 3;
  plan.seatless_host = true;
  SimulatedLan lan(plan);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, 2});
  EXPECT_TRUE(lan[0].header->seats_of(0).empty());
  EXPECT_EQ(lan[0].header->seats_of(1).size(), 2);
}

TEST(Lobby, RefusesAWrongOrMissingPasswordAndPlaysOn) {
  LanPlan plan = cards_for(2);
  plan.password = "sésame";
  SimulatedLan lan(plan);
  const int wrong = lan.add_guest(0, kOneSeat, "sesame");
  const int none = lan.add_guest(0, {});
  EXPECT_EQ(fate_of(lan, wrong), "the password is wrong");
  EXPECT_EQ(fate_of(lan, none), "this table needs a password");
  EXPECT_TRUE(lan[wrong].session->password_refused());

  ASSERT_TRUE(lan.play_until_step(3));
  const int late = lan.add_guest(1, {}, "guess");
  const int watcher = lan.add_guest(1, {}, "sésame");
  EXPECT_EQ(fate_of(lan, late), "the password is wrong");
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1, watcher});
}

TEST(Lobby, RefusesMoreSeatsThanAreFreeAndBadNames) {
  SimulatedLan lan(cards_for(2));
  lan.freeze(1, true);
  EXPECT_THAT(fate_of(lan, lan.add_guest(0, {kOneSeat[0], kOneSeat[0]})), HasSubstr("the table is full"));
  EXPECT_THAT(fate_of(lan, lan.add_guest(0, {{"two\nlines", "human"}})), HasSubstr("on one line"));
  EXPECT_THAT(fate_of(lan, lan.add_guest(0, {{"Guest", "bot:psychic"}})), HasSubstr("has no bot:psychic"));
  lan.freeze(1, false);
  ASSERT_TRUE(lan.play_until_step(2));
  EXPECT_THAT(fate_of(lan, lan.add_guest(0, kOneSeat, "", "M1")), HasSubstr("holds no seat"));
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {0, 1});
}

TEST(Lobby, NamesBothVersionsOfOtherRules) {
  SimulatedLan lan(cards_for(2));
  lan[1].tamper = [](Message& message, auto&) {
    for (RulesVersion& rules : std::get<JoinRequest>(message).rules) rules.version = 7;
  };
  EXPECT_THAT(fate_of(lan, 1), HasSubstr("version 1 of the rules of sevens, and your program has version 7"));
}

TEST(Lobby, AGuestNeverQuotesAGamesNameThatIsNotText) {
  SimulatedLan lan(cards_for(2));
  lan[0].tamper = [](Message& message, auto&) {
    LobbyNews* const news = std::get_if<LobbyNews>(&message);
    if (news != nullptr && news->lobby) news->lobby->setup.game = "\x1b[2J";
  };
  EXPECT_EQ(fate_of(lan, 1), "a name must be UTF-8 text on one line, without control characters");
}

TEST(Lobby, NamesBothVersionsOfAnotherProtocol) {
  SimulatedLan lan(cards_for(2));
  lan.freeze(0, true);
  lan.inject(0, 1, Bytes{9, 0});
  EXPECT_THAT(fate_of(lan, 1), HasSubstr("version 9 of the protocol, and this program version 2"));

  const Endpoint newer{lan[1].identity.key(), lan[1].address};
  lan[0].session->receive(lan.now(), newer, Bytes{9, 0, 1, 2, 3});
  EXPECT_EQ(lan[0].session->advance(lan.now()).send.at(0).bytes, version_message());
}

TEST(Lobby, SharesChatHidesTheSeedAndFreesTheSeatOfAGuestWhoVanishes) {
  LanPlan plan = cards_for(3, 99);
  plan.weather.loss_percent = 30;
  SimulatedLan lan(plan);
  lan.crash(2);
  lan.act(1, [](Session& session) { must(session.say("<b>hello</b>")); });
  lan.act(1, [](Session& session) { must(session.say("again")); });
  lan.run_for(3000);
  const Lobby seen = *lan[1].session->lobby();
  EXPECT_EQ(seen, *lan[0].session->lobby());
  EXPECT_EQ(seen.setup.seed, 0);
  EXPECT_THAT(seen.table.chat, ElementsAre(ChatLine{"M1", "<b>hello</b>"}, ChatLine{"M1", "again"}));
  EXPECT_EQ(seen.open_seats(), 1);

  lan.crash(1);
  lan.run_for(kLobbySilenceMs + 200);
  EXPECT_EQ(lan[0].session->lobby()->open_seats(), 2);
}

TEST(Lobby, AKeyThatComesBackForOtherSeatsGetsThose) {
  SimulatedLan lan(cards_for(3));
  lan.crash(2);
  lan.run_for(500);
  ASSERT_EQ(lan[0].session->lobby()->open_seats(), 1);
  lan.rejoin(1, 0);
  lan.run_for(2000);
  EXPECT_EQ(lan[0].session->lobby()->open_seats(), 2);
  EXPECT_THAT(lan[0].session->lobby()->spectators, ElementsAre("M1"));
}

TEST(Lobby, ACopyOfAProfileIsRefusedWhileTheFirstIsAtTheTable) {
  SimulatedLan lan(cards_for(3));
  lan.crash(2);
  lan.run_for(500);
  for (const int original : {0, 1}) {
    EXPECT_THAT(fate_of(lan, lan.add_twin(original, 0)), HasSubstr("this profile is already at the table"));
    EXPECT_TRUE(lan[original].running());
  }
  EXPECT_EQ(lan[0].session->lobby()->open_seats(), 1);
}

TEST(Lobby, OtherMachinesNeverGetAProgramsArguments) {
  SimulatedLan lan(cards_for(3));
  lan.crash(1);
  lan.crash(2);
  lan.act(0,
          [](Session& host) { host.set_seat(0, {SeatRequest{"Host", "cmd:/opt/own/python3 bot.py --key secret"}}); });
  const int guest = lan.add_guest(0, {{"A", "cmd:./run secret"}, {"B", "jar:/home/secret/team.jar"}});
  for (const int node : {0, guest}) {
    lan[node].tamper = [](Message& sent, auto&) { EXPECT_THAT(encode_message(sent), Not(HasSubstr("secret"))); };
  }
  ASSERT_TRUE(lan.play_until_step(1));
  std::vector<std::string> players;
  for (const SeatInfo& seat : lan[guest].header->seats) players.push_back(seat.player.text());
  EXPECT_THAT(players, ElementsAre("cmd:python3", "cmd:run", "jar:team.jar"));
}

TEST(Lobby, AGuestIsToldWhenNobodyAnswersOrTheHostCloses) {
  SimulatedLan lan(cards_for(3));
  lan.cut(2, 0);
  lan.run_for(500);
  lan.act(0, [&](Session& session) { session.leave(lan.now()); });
  EXPECT_EQ(fate_of(lan, 1), "the host has closed the table");
  EXPECT_THAT(fate_of(lan, 2), HasSubstr("no table answers at 10.0.0.1:1"));
}

TEST(Spectators, JoinAtAnyStepChatOutliveTheirMachineAndHoldNobodyUp) {
  LanPlan plan = cards_for(3);
  plan.think_ms = 400;
  SimulatedLan lan(plan);
  const int early = lan.add_guest(0, {}, "", "Early");
  ASSERT_TRUE(lan.play_until_step(10));
  const int late = lan.add_guest(0, {}, "", "Late");
  const int asleep = lan.add_guest(1, {}, "", "Asleep");
  lan.run_for(1000);
  lan.act(late, [](Session& session) { must(session.say("well played")); });
  lan.act(2, [](Session& session) { must(session.say("thanks")); });
  lan.run_for(1000);
  lan.crash(asleep);
  lan.crash(0);
  ASSERT_TRUE(lan.play_to_end());
  expect_one_valid_replay(lan, {1, 2, early, late});
  EXPECT_THAT(entries_in<Chat>(lan[1].file),
              ::testing::UnorderedElementsAre(Chat{0, "Late", "well played"}, Chat{machine_of(lan, 2), "", "thanks"}));
}

}  // namespace
}  // namespace ludo
