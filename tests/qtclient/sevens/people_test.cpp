#include <QFileDialog>
#include <QProcess>

#include "qtclient/app/sign_in.h"
#include "tests/qtclient/sevens/play.h"

namespace ludo::sevens {
namespace {

using testing::HasSubstr;

template <class Widget>
Widget& shown_in(const std::function<QWidget&()>& window, const QString& name) {
  Widget* found = nullptr;
  wait_until(
      [&] {
        for (Widget* const child : window().findChildren<Widget*>(name)) {
          if (child->isVisible() && child->isEnabled()) found = child;
        }
        return found != nullptr;
      },
      name.toStdString());
  return *found;
}

void answer_file_dialog(QWidget& window, const std::filesystem::path& file) {
  auto& dialog = shown_in<QFileDialog>([&]() -> QWidget& { return window; }, {});
  emit dialog.fileSelected(to_qt(file));
  dialog.close();
}

struct SharedComputer : testing::Test {
  SharedComputer() { qputenv("XDG_DATA_HOME", home.path().c_str()); }
  ~SharedComputer() override { qputenv("XDG_DATA_HOME", usual_home); }

  template <class Widget = QLineEdit>
  Widget& part(const QString& name) {
    return shown_in<Widget>([this]() -> QWidget& { return sign_in.window(); }, name);
  }
  void press(const QString& name) { part<QAbstractButton>(name).click(); }
  void wait_for_words(const QString& name, const QString& words) {
    wait_until([&] { return part<QLabel>(name).text().contains(words); }, words.toStdString());
  }

  QByteArray usual_home = qgetenv("XDG_DATA_HOME");
  ScratchFolder home;
  SignIn sign_in{0x7f000001, {}};
};

TEST_F(SharedComputer, AChosenLanguageShowsAtOnceOnTheHomeScreen) {
  sign_in.open(must(read_card(must(create_profile({"Zoë"}, "")).folder)), false);
  for (const auto& [language, join] : {std::pair("language_fr", "Rejoindre"), std::pair("language_en", "Join")}) {
    sign_in.window().findChild<QAction*>(language)->trigger();
    const QString label = join;
    wait_until([&] { return sign_in.window().findChild<QAbstractButton*>("join_address")->text() == label; }, join);
  }
}

TEST_F(SharedComputer, ALockedProfileOpensOnlyWithItsPassphrase) {
  sign_in.open(must(read_card(must(create_profile({"Zoë"}, "sesame")).folder)), false);
  part("passphrase").setText("barley");
  press("sign_in");
  wait_for_words("news", "not this profile's passphrase");
  part("passphrase").setText("sesame");
  press("sign_in");
  EXPECT_EQ(part("player_name").text(), "Zoë");
}

TEST_F(SharedComputer, CreatesExportsImportsAndSwitches) {
  sign_in.open(must(read_card(must(create_profile({"Ann"}, {})).folder)), false);
  press("profiles");
  press("new_profile");
  part("profile_name").setText("<b>Bo");
  press("lock");
  part("new_passphrase").setText("one");
  part("again").setText("two");
  press("save");
  wait_for_words("problem", "differ");
  press("lock");
  press("save");
  EXPECT_EQ(part("player_name").text(), "<b>Bo");
  const ProfileCard bo = must(open_card());
  EXPECT_EQ(bo.details.name, "<b>Bo");

  press("profiles");
  press("export");
  answer_file_dialog(sign_in.window(), home / "bo.ludoprofile");
  wait_for_words("news", "Keep it private");
  press("profile_1");
  press("sign_in");
  EXPECT_EQ(part("player_name").text(), "Ann");

  remove_all(bo.folder);
  press("profiles");
  press("import");
  answer_file_dialog(sign_in.window(), home / "bo.ludoprofile");
  press("sign_in");
  EXPECT_EQ(part("player_name").text(), "<b>Bo");
  EXPECT_EQ(must(open_card()).key, bo.key);
}

TEST(KnownPlayersInALobby, AreMarkedAndANamesakeIsAWarning) {
  ClientRig host("Ann");
  ClientRig guest("Bo");
  host.host("sevens");
  guest.join(host);
  host.wait_for_text("seat_1/known", "New to you");
  guest.click("ready");
  host.click("start");
  host.table();
  guest.table();
  for (ClientRig* const client : {&guest, &host}) client->window().go_home();

  ClientRig namesake("Bo");
  host.host("sevens");
  guest.join(host);
  host.wait_for_text("seat_1/known", "Known");
  guest.wait_for_text("seat_0/known", "Known");
  guest.click("leave");
  wait_until([&] { return host.look_for("seat_1/known") == nullptr; }, "the seat to open");
  namesake.join(host);
  host.wait_for_text("seat_1/known", "Another key");
  EXPECT_THAT(host.text_of("other_key/notice"), HasSubstr("not the key that you know for Bo"));
  keep_picture(host.window(), "client-other-key");
  host.click("other_key/trust");
  host.wait_for_text("seat_1/known", "Known");
  EXPECT_EQ(host.look_for("other_key"), nullptr);
}

constexpr const char* kWeekOne = R"(game = "sevens"
seeds = [11, 12]
opponents = ["bot:random", "OPPONENT"]
[[criteria]]
name = "Plays to the end"
measure = "finished"
points = 40
)";

std::filesystem::path week_one(const ClientRig& client, const QString& opponent) {
  return client.folder().write("week1.toml", QString(kWeekOne).replace("OPPONENT", opponent).toStdString());
}

TEST(AssignmentInTheClient, SurvivesARestartAndIsAcceptedByTheGrader) {
  ClientRig client("Zoë");
  const std::filesystem::path file = week_one(client, "bot:best");
  client.window().open_assignment(file);
  client.pick("seeds", "12");
  client.click("play_assignment");
  client.play_best_order();
  client.restart();
  client.click("saved_games/resume");
  click_to_the_end({&client});
  EXPECT_THAT(client.text_of("rematch"), HasSubstr("Save for hand-in"));
  client.click("rematch");
  const std::filesystem::path saved = client.folder() / "hand-in.replay";
  answer_file_dialog(client.window(), saved);
  client.wait_for_text("hand_in/notice", "40 of 40 points");
  client.find("attempts/hand_in");
  keep_picture(client.window(), "client-hand-in");

  const std::filesystem::path roster = client.folder().write(
      "roster.csv", "name,email,public key\nZoë Roy,zoe@example.org," + to_hex(client.profile().identity.key()) + "\n");
  QProcess grader;
  grader.start(to_qt(built_programs() / "ludostep"),
               {"grade", to_qt(file), to_qt(saved), "--roster", to_qt(roster), "--format", "json"});
  ASSERT_TRUE(grader.waitForFinished());
  EXPECT_THAT(grader.readAll().toStdString(),
              testing::AllOf(HasSubstr(R"("accepted":true)"), HasSubstr(R"("grade":40)"), HasSubstr("Zoë Roy")));
}

TEST(AssignmentInTheClient, LeavesAProgramsSeatOpenAndNamesAMistake) {
  ClientRig client("Zoë");
  client.window().open_assignment(week_one(client, "bot:bets"));
  EXPECT_THAT(client.text_of("assignment/notice"), HasSubstr("week1.toml"));
  client.window().open_assignment(week_one(client, "cmd:true"));
  client.click("play_assignment");
  client.wait_for_text("seat_2/state", "Waiting");
}

}  // namespace
}  // namespace ludo::sevens
