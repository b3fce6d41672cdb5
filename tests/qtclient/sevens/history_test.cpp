#include <QProcess>
#include <iostream>

#include "qtclient/history/history.h"
#include "qtclient/history/replay_index.h"
#include "tests/qtclient/client_rig.h"
#include "tests/qtclient/recorded_match.h"

namespace ludo::sevens {
namespace {

struct MyGames : testing::Test {
  /// The best bot gives everyone's orders. Returns the ranks by seat.
  std::vector<int> record(std::uint64_t seed, const std::vector<SeatRequest>& seats_wanted, const Identity& identity) {
    const MatchState state =
        record_match(file_of(seed), {"sevens", static_cast<int>(seats_wanted.size()), seed}, seats_wanted, identity);
    std::vector<int> ranks;
    for (const Standing& standing : state.standings()) ranks.push_back(standing.rank);
    return ranks;
  }
  void record_duels(int count) {
    for (int seed = 1; seed <= count; ++seed) record(seed, {person("Zoë"), {"Bot", "bot:best"}}, profile.identity);
  }
  std::filesystem::path file_of(std::uint64_t seed) const {
    return profile.replays_folder() / (std::to_string(seed) + ".replay");
  }
  Bytes index_bytes() const { return must(read_file(history_file(profile), 1 << 24)); }

  ScratchFolder folder;
  Profile profile = must(open_profile(folder / "it's mine?"));
};

TEST_F(MyGames, CountsWinsByGameAndAgainstEachOpponent) {
  const std::string odd_name = "Bo'); DROP TABLE seats;--";
  int won = 0, ahead_of_bo = 0, behind_bots = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const std::vector<int> ranks =
        record(seed, {person(odd_name), {"Bot", "bot:best"}, person("Zoë"), {"Bot 2", "bot:best"}},
               profile.identity.derive(1));
    won += ranks[2] == 1 ? 1 : 0;
    ahead_of_bo += ranks[2] < ranks[0] ? 1 : 0;
    behind_bots += ranks[2] > std::min(ranks[1], ranks[3]) ? 1 : 0;
  }
  ASSERT_GT(won, 0);
  record(21, {person("Zoë"), person("Cy")}, Identity::generate());
  copy_file(file_of(1), profile.replays_folder() / "copy.replay");

  const History history = must(read_history(profile, {.matches_max = 5}));
  EXPECT_EQ(history.storage, History::Storage::on_disk);
  EXPECT_EQ(history.match_count, 21);
  ASSERT_EQ(history.matches.size(), 5);
  EXPECT_EQ(history.matches[0].outcome, std::nullopt) << "another key played it";
  EXPECT_THAT(history.matches[1].others, testing::ElementsAre(odd_name, "Bot", "Bot 2"));
  ASSERT_EQ(history.by_game.size(), 1);
  EXPECT_EQ(history.by_game[0].played(), 20);
  EXPECT_EQ(history.by_game[0].won, won);
  ASSERT_EQ(history.by_opponent.size(), 2);
  EXPECT_EQ(history.by_opponent[0].name, odd_name);
  EXPECT_EQ(history.by_opponent[0].won, ahead_of_bo);
  EXPECT_EQ(history.by_opponent[1].played(), 20);
  EXPECT_EQ(history.by_opponent[1].lost, behind_bots);
  EXPECT_EQ(must(read_history(profile, {.game = "another"})).match_count, 0);
}

TEST_F(MyGames, FollowsTheFilesAndReadsEachOnce) {
  record_duels(4);
  int read = 0;
  const HistoryQuery one_by_one{.out_of_time = [&] { return ++read > 0; }};
  for (const int waiting : {3, 2, 1, 0, 0}) EXPECT_EQ(must(read_history(profile, one_by_one)).files_waiting, waiting);
  EXPECT_EQ(read, 4);

  remove(file_of(1));
  must(replace_file(file_of(2), "not a replay"));
  resize_file(file_of(4), file_size(file_of(4)) / 2);
  const History history = must(read_history(profile));
  EXPECT_EQ(history.files_unusable, 1);
  ASSERT_EQ(history.match_count, 2);
  EXPECT_FALSE(history.matches[0].finished);
  EXPECT_EQ(history.by_game.at(0).played(), 1);
}

TEST_F(MyGames, ALostOrDamagedIndexIsMadeAgain) {
  record_duels(3);
  must(read_history(profile));
  const Bytes sound = index_bytes();
  const auto expect_whole = [&](const char* after) {
    const History history = must(read_history(profile));
    EXPECT_EQ(history.storage, History::Storage::on_disk) << after;
    EXPECT_EQ(history.match_count, 3) << after;
  };
  remove(history_file(profile));
  expect_whole("removal");
  for (const Bytes& damaged :
       {Bytes("hello, this is no database"), sound.substr(0, 5000), Bytes(sound).replace(4096, 8192, 8192, 'x')}) {
    must(replace_file(history_file(profile), damaged));
    expect_whole("damage");
  }
  for (const char* const change : {"DROP TABLE results", "PRAGMA user_version = 0", "PRAGMA user_version = 1"}) {
    Database(to_qt(history_file(profile))).run(change);
    expect_whole(change);
  }
}

TEST_F(MyGames, ANewerIndexIsLeftUntouched) {
  record_duels(2);
  {
    Database later(to_qt(history_file(profile)));
    later.run(QString("PRAGMA user_version = %1").arg(kHistorySchema + 1));
    later.run("CREATE TABLE files (name)");
    later.run("PRAGMA writable_schema = ON");
    later.run("UPDATE sqlite_master SET sql = sql || ' IN WORDS THAT ONLY A LATER SQLITE KNOWS'");
  }
  const Bytes before = index_bytes();
  const History history = must(read_history(profile));
  EXPECT_EQ(history.storage, History::Storage::newer_schema);
  EXPECT_EQ(history.match_count, 2);
  EXPECT_EQ(index_bytes(), before);
}

/// The test starts copies of its own program, which find the profile's folder in a variable and act as the clients.
TEST_F(MyGames, SeveralProcessesFillOneIndexAtOnce) {
  constexpr const char* kFolderVariable = "TEST_SHARED_PROFILE";
  constexpr int kMatches = 40;
  if (qEnvironmentVariableIsSet(kFolderVariable)) {
    profile = must(open_profile(to_path(qEnvironmentVariable(kFolderVariable))));
    std::cerr << "ready\n";
    std::cin.get();  // So that all start together.
    History history;
    do {
      history = must(read_history(profile, {.out_of_time = [] { return true; }}));
      ASSERT_EQ(history.storage, History::Storage::on_disk);
    } while (history.files_waiting > 0);
    EXPECT_EQ(history.match_count, kMatches);
    return;
  }

  record_duels(kMatches);
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert(kFolderVariable, to_qt(profile.folder));
  const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
  std::array<QProcess, 3> clients;
  for (QProcess& client : clients) {
    client.setProcessEnvironment(environment);
    client.setReadChannel(QProcess::StandardError);
    client.start(QCoreApplication::applicationFilePath(), {to_qt("--gtest_filter=MyGames." + name)});
    while (!client.readAll().contains("ready")) ASSERT_TRUE(client.waitForReadyRead());
  }
  for (QProcess& client : clients) client.closeWriteChannel();
  for (QProcess& client : clients) {
    ASSERT_TRUE(client.waitForFinished());
    EXPECT_THAT(client.readAllStandardOutput().toStdString(), testing::HasSubstr("[  PASSED  ] 1 test."));
  }
  EXPECT_EQ(Database(to_qt(history_file(profile))).value("SELECT count(*) FROM seats").toInt(), 2 * kMatches);
}

TEST_F(MyGames, AClickResumesAGame) {
  ClientRig client("Zoë");
  profile = client.profile();
  record_duels(7);
  for (const int seed : {8, 9, 10}) record(seed, {person("Zoë"), person("Bo"), person("Cy")}, profile.identity);
  client.click("sevens/play");
  client.play_best_order();
  const Header header = client.state().header();
  client.click("leave");
  client.find("saved_games/resume");
  client.click("my_games");
  client.wait_for_text("by_game/tally", " of 10");
  keep_picture(client.window(), "client-my-games");
  client.click("matches/resume");
  EXPECT_EQ(client.state().header(), header);
}

}  // namespace
}  // namespace ludo::sevens
