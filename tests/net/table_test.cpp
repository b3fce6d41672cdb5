// Real nodes on loopback, which stay at one table from match to match.

#include <condition_variable>
#include <mutex>

#include "formats/maps/setup_request.h"
#include "net/node/node.h"
#include "platform/files.h"
#include "replays/format/verify.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// All that a node has told its listener.
struct Heard {
  NodeStatus status;
  Lobby lobby;
  Table table;
  std::optional<MatchState> match;
  std::vector<std::filesystem::path> finished;
  std::vector<std::string> chat;
  std::vector<std::string> messages;
  int starts = 0;
};

class Attendee {
 public:
  explicit Attendee(const std::string& name) : profile_{folder_ / "profile", name, Identity::generate()} {}

  void open(decltype(NodeConfig::plan) plan, const std::string& password = "", bool offline = false) {
    node_.reset();
    heard_ = {};
    node_ = must(Node::open({.profile = profile_,
                             .plan = std::move(plan),
                             .offline = offline,
                             .bind = Address::kLoopback,
                             .port = offline ? std::nullopt : std::optional<std::uint16_t>(0),
                             .password = password,
                             .stays_open = true},
                            [this](const NodeUpdate& update) { hear(update); }));
  }
  void join(Attendee& host, const PlayerSpec& player = "bot:random", const std::string& password = "") {
    const std::uint16_t port = host.await([](const Heard& heard) { return heard.status.port != 0; }).status.port;
    open(JoinPlan{{Address::kLoopback, port}, {{profile_.name, player}}, false}, password);
    await([&](const Heard& heard) { return !heard.lobby.seats_of(key()).empty() || heard.status.closed(); });
  }
  void leave() { node_.reset(); }

  Node* operator->() { return node_.get(); }
  PublicKey key() const { return profile_.identity.key(); }

  Heard await(const std::function<bool(const Heard&)>& holds, int line = __builtin_LINE()) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, std::chrono::seconds(60), [&] { return holds(heard_); }))
      throw std::runtime_error(profile_.name + " waited in vain at line " + std::to_string(line));
    return heard_;
  }
  Heard await_lobby_after(std::size_t matches, int line = __builtin_LINE()) {
    const auto is_there = [=](const Heard& heard) {
      return heard.finished.size() == matches && heard.status.phase == NodeStatus::Phase::lobby;
    };
    return await(is_there, line);
  }
  Heard await_chat(const std::string& words, int line = __builtin_LINE()) {
    return await([&](const Heard& heard) { return std::ranges::count(heard.chat, words) > 0; }, line);
  }
  /// Gives the best bot's order for the person's seat.
  void move(int line = __builtin_LINE()) {
    const Heard heard = await([](const Heard& now) { return !now.status.may_order.empty(); }, line);
    const AnyMatch& match = heard.match->match();
    const Seat seat = heard.status.may_order.front();
    node_->give_order(seat, match.step(), match.bot_order(*match.game().find_bot("best"), seat));
    await([&](const Heard& now) { return now.match->match().step() > match.step(); }, line);
  }

 private:
  void hear(const NodeUpdate& update) {
    const std::scoped_lock lock(mutex_);
    heard_.status = update.status;
    if (update.lobby) heard_.lobby = *update.lobby;
    if (update.table) heard_.table = *update.table;
    if (update.header) heard_.match = must(MatchState::open(*update.header));
    heard_.starts += update.header ? 1 : 0;
    if (update.cards) heard_.match->learn(*update.cards);
    for (const Entry& entry : update.entries) EXPECT_TRUE(heard_.match->apply(entry));
    for (const ChatLine& said : update.chat) heard_.chat.push_back(said.words().str());
    for (const Text& message : update.messages) heard_.messages.push_back(message.str());
    if (update.status.phase == NodeStatus::Phase::finished) heard_.finished.push_back(update.status.replay);
    changed_.notify_all();
  }

  ScratchFolder folder_;
  Profile profile_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Heard heard_;
  std::unique_ptr<Node> node_;
};

HostPlan table_for(const SetupRequest& request, const PlayerSpec& host = "bot:random") {
  HostPlan plan{.setup = must(resolve_setup(request)).setup, .seats = std::vector<SeatPlan>(request.seats)};
  plan.seats[0].here = {"Ann", host};
  plan.start_when_ready = false;
  return plan;
}

HostPlan short_series(int seats, const PlayerSpec& host = "bot:random") {
  const auto on = [&](const char* map) {
    return table_for({.game = "cassebloc", .seats = seats, .map = map, .options = {{"rounds", "2"}}}, host);
  };
  HostPlan plan = on("crossroads");
  for (const char* const map : {"quarry", "powder-keg"}) plan.series.to_come.push_back({map, on(map).setup.map});
  return plan;
}

void play_match(const std::vector<Attendee*>& everyone, std::size_t number) {
  for (Attendee* const attendee : everyone) (*attendee)->set_ready(true);
  for (Attendee* const attendee : everyone) attendee->await_lobby_after(number);
}

struct OneTable : testing::Test {
  Attendee ann{"Ann"};
  Attendee bo{"Bo"};
  Attendee cy{"Cy"};
};

TEST_F(OneTable, PlaysThreeGamesWithTheSameSeatsChatAndARunningScore) {
  const std::vector<SetupRequest> games{{.game = "sevens", .seats = 2},
                                        {.game = "cassebloc", .seats = 2, .options = {{"rounds", "3"}}},
                                        {.game = "regatta", .seats = 2, .map = "rowing-lesson"}};
  ann.open(table_for(games[0], "bot:lowest"));
  bo.join(ann, "bot:best");
  std::vector<std::string> said;
  std::array<std::uint32_t, 2> half_points{};
  for (std::size_t played = 0; played < games.size(); ++played) {
    SCOPED_TRACE(games[played].game);
    bo->say("before " + games[played].game);
    ann.await_chat(said.emplace_back("Bo: before " + games[played].game));
    if (played > 0) {
      bo->set_ready(true);
      ann.await([](const Heard& heard) { return heard.lobby.can_start(); });
      ann->change_match(table_for(games[played]));
      const Heard changed = bo.await([&](const Heard& heard) { return heard.lobby.setup.game == games[played].game; });
      EXPECT_FALSE(changed.lobby.seats[1].ready) << "it was ready for a rematch, and not for this";
    }
    play_match({&ann, &bo}, played + 1);
    ann->say("after " + games[played].game);
    const Heard heard = bo.await_chat(said.emplace_back("Ann: after " + games[played].game));

    const Verification replay = verify_file(heard.finished.back());
    ASSERT_EQ(replay.verdict, Verdict::valid) << replay.reason_text();
    const Header& header = replay.state->header();
    EXPECT_EQ(header.setup.game, games[played].game);
    EXPECT_TRUE(header.is_face_down());
    EXPECT_THAT(header.seat_names(), ElementsAre("Ann", "Bo"));
    EXPECT_EQ(header.seats[0].player, played == 0 ? "bot:lowest" : "bot:best") << "only Sevens has the first";
    for (const Seat seat : {0, 1}) {
      const Outcome outcome = *replay.state->standings()[seat].outcome;
      half_points[seat] += outcome == Outcome::win ? 2 : outcome == Outcome::draw ? 1 : 0;
      EXPECT_EQ(heard.lobby.table.score_of(header, seat).half_points, half_points[seat]);
    }
  }
  EXPECT_EQ(ann.await_chat(said.back()).chat, said);
  EXPECT_EQ(bo.await_chat(said.back()).chat, said);
}

TEST_F(OneTable, LosesNoLineThatIsSaidAsAMatchStartsOrEnds) {
  ann.open(table_for({.game = "sevens", .seats = 2}));
  bo.join(ann);
  std::vector<std::string> said;
  for (Attendee* const attendee : {&ann, &bo}) (*attendee)->set_ready(true);
  for (int line = 0; line < 30; ++line) {
    bo->say(std::to_string(line));
    said.push_back("Bo: " + std::to_string(line));
  }
  EXPECT_EQ(ann.await_chat(said.back()).chat, said);
  EXPECT_EQ(bo.await_chat(said.back()).chat, said);
}

TEST_F(OneTable, ARematchIsOfferedSeenWithdrawnAndAnsweredOnTheSameMap) {
  HostPlan plan = table_for({.game = "cassebloc", .seats = 3, .map = "quarry", .options = {{"rounds", "2"}}});
  plan.hints = false;
  ann.open(plan);
  bo.join(ann);
  cy.join(ann);
  play_match({&ann, &bo, &cy}, 1);

  bo->set_ready(true);
  cy.await([](const Heard& heard) { return heard.lobby.seats[1].ready; });
  ann->set_ready(true);
  cy.await([](const Heard& heard) { return heard.lobby.host_ready; });
  ann->set_ready(false);
  cy.await([](const Heard& heard) { return !heard.lobby.host_ready; });
  cy->set_ready(true);
  EXPECT_EQ(ann.await([](const Heard& heard) { return heard.lobby.can_start(); }).starts, 1);
  ann->set_ready(true);

  const Heard heard = cy.await_lobby_after(2);
  const Header first = must(read_header(heard.finished[0]));
  Header second = must(read_header(heard.finished[1]));
  EXPECT_NE(first.draw, second.draw);
  EXPECT_NE(std::exchange(second.setup.seed, first.setup.seed), first.setup.seed);
  EXPECT_EQ(second.setup, first.setup);
  EXPECT_EQ(second.seats, first.seats);
  EXPECT_FALSE(allows_hints(second));
}

TEST_F(OneTable, TellsOfALeaverAndPassesToTheNextPlayerWithItsSeriesScoreAndPassword) {
  ann.open(short_series(3), "sésame");
  bo.join(ann, "bot:random", "sésame");
  cy.join(ann, "bot:random", "sésame");
  play_match({&ann, &bo, &cy}, 1);
  ann->say("bye");
  const Table before = cy.await_chat("Ann: bye").lobby.table;
  bo.await_chat("Ann: bye");
  ann.leave();
  const Heard heard = cy.await_chat("Ann has left the table.");
  EXPECT_EQ(heard.lobby.host.name, "Bo");
  EXPECT_EQ(heard.lobby.open_seats(), 1);
  bo.await([&](const Heard& now) { return now.lobby.host.key == bo.key(); });

  ann.join(bo);
  EXPECT_TRUE(ann.await([](const Heard& now) { return now.status.closed(); }).status.password_refused);
  ann.join(bo, "bot:random", "sésame");
  EXPECT_EQ(ann.await_chat("Ann: bye").lobby.table.scores, before.scores);
  EXPECT_THAT(cy.await_chat("Ann is back at the table.").chat,
              ElementsAre("Ann: bye", "Ann has left the table.", "Ann is back at the table."));
  for (Attendee* const attendee : {&ann, &bo, &cy}) (*attendee)->set_ready(true);
  const Header second = cy.await_lobby_after(2).match->header();
  EXPECT_EQ(second.setup.map_name, "quarry");
  EXPECT_THAT(second.seat_names(), ElementsAre("Ann", "Bo", "Cy"));

  cy->say("bye");
  bo.await_chat("Cy: bye");
  cy.leave();
  EXPECT_FALSE(ann.await_chat("Cy has left the table.").lobby.seats[2].occupant);
}

TEST_F(OneTable, SomeoneForWhomThereIsNoSeatWatchesUntilThereIs) {
  HostPlan plan = table_for({.game = "sevens", .seats = 4}, "human");
  plan.seats[1].here = {"Bot", "bot:best"};
  ann.open(plan);
  bo.join(ann);
  cy.join(ann);
  ann->change_match(table_for({.game = "sevens", .seats = 2}));
  const Lobby smaller = bo.await([](const Heard& heard) { return heard.lobby.changes == 1; }).lobby;
  EXPECT_EQ(smaller.seats_of(bo.key()), SeatSet::only(1)) << "the bot gives way";
  EXPECT_THAT(smaller.spectators, ElementsAre("Cy"));
  for (Attendee* const attendee : {&ann, &bo}) (*attendee)->set_ready(true);
  cy.await([](const Heard& heard) { return heard.starts == 1; });
  ann->resign(0);
  cy.await_lobby_after(1);
  ann.await([](const Heard& heard) { return heard.lobby.table.last_match && !heard.lobby.spectators.empty(); });
  ann->change_match(table_for({.game = "sevens", .seats = 3}));
  const Lobby lobby = cy.await([](const Heard& heard) { return heard.lobby.seats.size() == 3; }).lobby;
  EXPECT_EQ(lobby.seats_of(cy.key()), SeatSet::only(2));
  EXPECT_THAT(lobby.spectators, IsEmpty());
}

TEST_F(OneTable, ASavedGameKeepsItsSeriesAndScore) {
  HostPlan plan = short_series(2, "human");
  plan.seats[1].here = {"Bot", "bot:random"};
  plan.start_when_ready = true;
  ann.open(plan, "", true);
  ann.await([](const Heard& heard) { return heard.starts == 1; });
  ann->resign(0);
  ann.await_lobby_after(1);
  ann->set_ready(true);
  const Heard left = ann.await([](const Heard& heard) { return heard.starts == 2; });

  ann.open(ResumePlan{left.status.replay}, "", true);
  EXPECT_EQ(ann.await([](const Heard& heard) { return heard.starts == 1; }).table, left.table);
  ann->resign(0);
  const Heard heard = ann.await_lobby_after(1);
  EXPECT_EQ(heard.lobby.setup.map_name, "powder-keg");
  EXPECT_EQ(heard.lobby.table.score_of(heard.match->header(), 1).words(), "Bot (2)");
}

TEST_F(OneTable, ASeriesThatEveryoneLeavesBetweenTwoMatchesGoesOnOnceAndOnlyForItsPlayers) {
  ann.open(short_series(2), "sésame");
  bo.join(ann, "bot:random", "sésame");
  play_match({&ann, &bo}, 1);
  const std::filesystem::path anns = ann.await_lobby_after(1).finished[0];
  const Heard before = bo.await_lobby_after(1);
  ann.leave();
  bo.leave();

  bo.open(ResumePlan{before.finished[0]});
  const Lobby lobby = bo.await_lobby_after(0).lobby;
  EXPECT_EQ(lobby.table.scores, before.table.scores);
  EXPECT_EQ(lobby.table.series, before.lobby.table.series);
  cy.join(bo);
  EXPECT_THAT(cy.await([](const Heard& now) { return now.status.closed(); }).status.stop_reason.str(),
              HasSubstr("password"));
  ann.join(bo);
  play_match({&ann, &bo}, 1);
  const Header second = ann.await_lobby_after(1).match->header();
  EXPECT_EQ(second.setup.map_name, "quarry");
  EXPECT_THAT(second.seat_names(), ElementsAre("Ann", "Bo"));

  ann.leave();
  try {
    ann.open(ResumePlan{anns});
    ADD_FAILURE() << "the second match can be played again";
  } catch (const std::exception& refused) {
    EXPECT_THAT(refused.what(), HasSubstr("is a finished match"));
  }
}

TEST(Series, IsRefusedWhenItIsTooLongOrTooLargeToSend) {
  EXPECT_EQ(refusal(check_series({}, {0, std::vector<SeriesMap>(kSeriesMatchesMax - 1)})), "accepted");
  EXPECT_THAT(refusal(check_series({}, {0, std::vector<SeriesMap>(kSeriesMatchesMax)})), HasSubstr("at most 100"));
  const Series large{0, {{"large", Bytes(kMapBytesMax - 1, 'a')}}};
  EXPECT_EQ(refusal(check_series({.map = "a"}, large)), "accepted");
  EXPECT_THAT(refusal(check_series({.map = "ab"}, large)), HasSubstr("together"));
}

struct AgainstBots : testing::Test {
  void start(const SetupRequest& request) {
    HostPlan plan = table_for(request, "human");
    plan.seats[1].here = {"Bot", "bot:best"};
    plan.start_when_ready = true;
    ann.open(plan, "", true);
  }
  Heard my_turn(int starts) {
    return ann.await([=](const Heard& heard) { return heard.starts == starts && !heard.status.may_order.empty(); });
  }
  static auto notes_in(const Heard& heard, SeatChange::Kind kind) {
    return std::ranges::count(load_replay(heard.status.replay).entries, Entry(SeatChange{.kind = kind}));
  }

  Attendee ann{"Ann"};
};

TEST_F(AgainstBots, EveryGameTakesMovesBackToTheStartAndItsReplaySaysSo) {
  for (const Game* const game : all_games()) {
    SCOPED_TRACE(game->name);
    start({.game = game->name, .seats = 2, .seed = 3});
    std::vector<Hash> seen;
    for (int move = 0; move < 5; ++move) {
      seen.push_back(my_turn(1).match->match().hash());
      ann.move();
    }
    int taken = 0;
    for (Heard heard = my_turn(1); heard.status.may_take_back;) {
      ann->take_back();
      heard = my_turn(++taken + 1);
      const auto at = std::ranges::find(seen, heard.match->match().hash());
      ASSERT_NE(at, seen.end()) << "a position in which the person had to play, and earlier than the last";
      seen.erase(at, seen.end());
      const Verification saved = verify_file(heard.status.replay);
      EXPECT_EQ(saved.verdict, Verdict::unfinished);
      EXPECT_EQ(saved.state->match().hash(), heard.match->match().hash());
      EXPECT_EQ(notes_in(heard, SeatChange::Kind::took_back), taken);
    }
    EXPECT_THAT(seen, IsEmpty());
    if (!game->traits.long_turns) {
      EXPECT_EQ(taken, 5);
    }
    ann.move();
    ann->resign(0);
    EXPECT_EQ(verify_file(ann.await_lobby_after(1).finished[0]).verdict, Verdict::valid);
  }
}

TEST_F(AgainstBots, TheClockWaitsForTheFirstMoveAndKeepsItsTimeThroughAPause) {
  start({.game = "sevens", .seats = 2, .seed = 3, .options = {{"turn_seconds", "600"}}});
  Heard heard = my_turn(1);
  EXPECT_EQ(heard.status.clock, NodeStatus::Clock::waiting);
  EXPECT_EQ(heard.status.turn_ends_ms, std::nullopt);
  ann->pause_clock(true);
  ann->pause_clock(false);
  ann.move();
  const std::int64_t ends =
      *ann.await([](const Heard& now) { return now.status.turn_ends_ms && !now.status.may_order.empty(); })
           .status.turn_ends_ms;

  ann->pause_clock(true);
  heard = ann.await([](const Heard& now) { return now.status.clock == NodeStatus::Clock::paused; });
  EXPECT_EQ(heard.status.turn_ends_ms, std::nullopt);
  EXPECT_LE(*heard.status.turn_left_ms, 600'000);
  ann->pause_clock(false);
  heard = ann.await([](const Heard& now) { return now.status.turn_ends_ms.has_value(); });
  EXPECT_GE(*heard.status.turn_ends_ms, ends);
  EXPECT_EQ(notes_in(heard, SeatChange::Kind::paused), 1);
}

TEST_F(OneTable, NobodyTakesBackOrPausesWhenAnotherMachinePlays) {
  ann.open(table_for({.game = "sevens", .seats = 2, .options = {{"turn_seconds", "600"}}}, "human"));
  bo.join(ann);
  for (Attendee* const attendee : {&ann, &bo}) (*attendee)->set_ready(true);
  ann.move();
  ann->take_back();
  ann->pause_clock(true);
  ann->say("done");
  const Heard heard = ann.await_chat("Ann: done");
  EXPECT_EQ(heard.starts, 1);
  EXPECT_EQ(heard.status.clock, NodeStatus::Clock::running);
}

}  // namespace
}  // namespace ludo
