#include "tests/classroom/sevens/homework.h"
#include "tests/classroom/term.h"

namespace ludo {
namespace {

std::string moodle_week(const std::string& name, const std::string& keys = "") {
  return event_table(name, "sevens",
                     "seeds = [1]\nhand_ins = '" + name + ".zip'\nroster = '" + name + ".csv'\n" + keys);
}

TEST(ClassEntries, EachStudentHasOneNameForTheWholeTerm) {
  const Term term;
  const std::string heading = "Identifier,Full name,Email address,Grade\n";
  term.folder.write("one.csv", heading +
                                   "Participant 1,Jo Li,jo1@example.org,\nParticipant 2,Bo,bo@example.org,\n"
                                   "Participant 3,Cy,cy@example.org,\nParticipant 4,Di,di@example.org,\n");
  put_files(term.folder, "one.zip",
            {{"Jo Li_1_assignsubmission_file/bot.sh", kAlwaysPasses},
             {"Bo_2_assignsubmission_file/bot.sh", kFailsAtOnce},
             {"Cy_3_assignsubmission_file/Bot.java", ""},
             {"Ed_9_assignsubmission_file/bot.sh", kAlwaysPasses}});
  term.folder.write("t.toml", moodle_week("one"));
  EXPECT_THAT(term.run().err, AllOf(HasSubstr("Cy is not entered"), HasSubstr("Bot.java"),
                                    HasSubstr("nothing handed in: Di"), HasSubstr("Ed_9 is not entered")));
  const Term::Standings before = term.standings();
  const Term::Files evidence = term.replay_files();
  EXPECT_EQ(before.at("Bo")["faults"], 2);

  // New numbers, a namesake, a change of name and a mended program. The first download is gone.
  std::filesystem::remove(term.folder / "one.zip");
  term.folder.write("two.csv", heading +
                                   "Participant 11,Jo Li,jo2@example.org,\nParticipant 12,Jo Li,JO1@example.org,\n"
                                   "Participant 13,Bo Married,bo@example.org,\n");
  put_files(term.folder, "two.zip",
            {{"Jo Li_11_assignsubmission_file/bot.sh", kFailsAtOnce},
             {"Jo Li_12_assignsubmission_file/bot.sh", kAlwaysPasses},
             {"Bo Married_13_assignsubmission_file/bot.sh", kAlwaysPasses}});
  term.folder.write("t.toml", moodle_week("one") + moodle_week("two"));
  const Term::Standings after = term.standings();
  ASSERT_EQ(after.size(), 3U);
  EXPECT_EQ(after.at("Jo Li")["played"], 6);
  EXPECT_EQ(after.at("Jo Li")["faults"], 0);
  EXPECT_EQ(after.at("Bo")["played"], 6);
  EXPECT_EQ(after.at("Bo")["faults"], 2);
  EXPECT_EQ(after.at("Jo Li (jo2)")["faults"], 4);
  EXPECT_THAT(term.replay_files(), testing::IsSupersetOf(evidence));
  EXPECT_THAT(text_of(term.folder / "out/events.json"), Not(HasSubstr("example.org")));
  EXPECT_EQ(term.standings(), after);
}

TEST(ClassEntries, AGroupIsOnePlayerAndAnonymousStudentsAreNone) {
  const Term term;
  term.folder.write("w.csv", "Identifier,Group,Grade\nParticipant 1,Red,\nParticipant 2,Red,\nParticipant 3,Blue,\n");
  put_files(term.folder, "w.zip", {{"Red_3_assignsubmission_file/bot.sh", kAlwaysPasses}});
  term.write("house = 'bot:best'", moodle_week("w", "players = ['Red', 'Blue', 'house']"));
  EXPECT_THAT(term.to_do(), ElementsAre(HasSubstr("-red-house-"), HasSubstr("-house-red-")));

  term.folder.write("w.csv", "Identifier,Grade\nParticipant 1,\nParticipant 2,\n");
  put_files(term.folder, "w.zip", {{"Participant_1_assignsubmission_file/bot.sh", kAlwaysPasses}});
  EXPECT_THAT(term.run().err, HasSubstr("anonymous marking"));
}

}  // namespace
}  // namespace ludo
