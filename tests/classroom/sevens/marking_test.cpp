#include "bots/runner/local_match.h"
#include "classroom/grading/gradebook.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

class Marking : public testing::Test {
 protected:
  Marking() { roster_.by_key[student_.key()] = 0; }

  Header header(std::uint64_t seed = 11) const {
    return local_header(assignment_.setup(seed), true, assignment_.entrants({"me", "human"}),
                        {"laptop", student_.key()});
  }

  /// Plays a match whose seats are really those bots, whatever the header claims, with `opening` as its first entries.
  Mark mark(const Header& claimed, const Words& bots = {"best", "random", "random"},
            const std::vector<Entry>& opening = {}) {
    MatchState state = must(MatchState::open(claimed));
    const std::filesystem::path path = folder_ / (std::to_string(++files_) + ".replay");
    SoloRecorder recorder = must(SoloRecorder::create(path, claimed, student_));
    for (const Entry& entry : opening) {
      must(state.apply(entry));
      recorder.add(entry);
    }
    while (!state.match().is_over()) {
      Step step{bot_orders(state.match(), bots)};
      if (claimed.parent && state.match().step() < claimed.parent->steps) step.orders[0].origin = Origin::inherited;
      if (state.bot_stands_in(step.orders[0].seat)) step.orders[0].origin = Origin::stand_in;
      must(state.play(step.orders));
      step.hash = state.match().hash();
      recorder.add(step);
    }
    must(recorder.finish(state));
    return mark_replay(assignment_, &roster_, {path});
  }

  ScratchFolder folder_;
  Assignment assignment_ = must(read_assignment(example("class/assignment.toml")));
  Identity student_ = Identity::generate();
  Roster roster_{{{"Student"}}};
  int files_ = 0;
};

TEST_F(Marking, FlagsABotInTheStudentsSeatWithoutRefusing) {
  const Mark disguised = mark(header());
  EXPECT_THAT(disguised.reasons, IsEmpty());
  EXPECT_EQ(disguised.grade, disguised.achievement.rank == 1 ? 100 : 40);
  EXPECT_THAT(disguised.flags, ElementsAre(HasSubstr("those of the built-in bot:best")));
  const Mark given_up = mark(header(), {"best", "random", "random"}, {SeatChange{.kind = SeatChange::Kind::resigned}});
  EXPECT_THAT(given_up.flags, Contains(HasSubstr("a stand-in gave")));
  EXPECT_FALSE(given_up.achievement.finished);
}

TEST_F(Marking, ASeatWithLittleChoiceIsNotTakenForABot) {
  assignment_.seeds.clear();
  int flagged = 0;
  int spared = 0;
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    const std::unique_ptr<AnyMatch> match = assignment_.resolved.prepared->start(seed);
    int forks = 0;
    while (!match->is_over()) {
      if (match->to_play().contains(0) && match->candidate_orders(0).size() > 2) ++forks;
      must(match->apply(bot_orders(*match, {"random"})));
    }
    const Mark marked = mark(header(seed), {"random"});
    if (forks > 3 && forks < 7) continue;
    EXPECT_EQ(marked.flags.empty(), forks <= 3) << "seed " << seed;
    ++(marked.flags.empty() ? spared : flagged);
  }
  EXPECT_GT(flagged, 0);
  EXPECT_GT(spared, 0);
}

TEST_F(Marking, AnUnsoundFileIsNobodysUnlessAKeyOrMoodleSaysWhose) {
  mark(header());
  Bytes damaged = text_of(folder_ / "1.replay");
  damaged[damaged.size() / 2] ^= 1;
  const auto student_of = [&](const std::string& name, const Bytes& bytes) {
    return mark_replays(assignment_, &roster_, {{folder_.write("d.replay", bytes), name}}, 1).at(0).student;
  };
  roster_.by_spelling["student"] = 0;
  EXPECT_EQ(student_of("d.replay", damaged), "Student");
  roster_.by_key.clear();
  EXPECT_EQ(student_of("d.replay", damaged), "");
  EXPECT_EQ(student_of("all.zip/Student_12_assignsubmission_file_/d.replay", "junk"), "Student");
}

TEST_F(Marking, RefusesOpponentsThatAreNotWhatTheyClaim) {
  EXPECT_THAT(mark(header(), {"best", "random", "lowest"}).reasons,
              ElementsAre(HasSubstr("seat 2 claims to be bot:random")));
  const SeatChange fault{.seat = 1, .kind = SeatChange::Kind::fault, .reason = "so that it ranks last"};
  EXPECT_THAT(mark(header(), {"best", "random", "random"}, {fault}).reasons, ElementsAre(HasSubstr("seat 1 claims")));
  Header friends = header();
  friends.seats[1].player = "human";
  EXPECT_THAT(mark(friends).reasons, ElementsAre(HasSubstr("other opponents")));
}

TEST_F(Marking, RefusesAnotherSetUpABranchAndAFork) {
  EXPECT_THAT(mark(header(14)).reasons, ElementsAre(HasSubstr("another seed")));
  Header easier = header();
  easier.setup.options = {{"passes", "5"}};
  EXPECT_THAT(mark(easier).reasons, ElementsAre(HasSubstr("other options: passes=5")));
  Header branch = header();
  branch.parent = Parent{.steps = 2};
  EXPECT_THAT(mark(branch).reasons, ElementsAre(HasSubstr("branch")));
  Header forked = header();
  forked.machines.push_back({"host", Identity::generate().key()});
  EXPECT_THAT(mark(forked, {"best", "random", "random"}, {Fork{MachineSet::only(0)}}).reasons,
              ElementsAre(HasSubstr("fork")));
}

TEST_F(Marking, AKeyCountsOnlyIfItSealedTheEnd) {
  Header hosted = header();
  hosted.machines.push_back({"teacher", Identity::generate().key()});
  assignment_.host_key = hosted.machines[1].key;
  const Mark unsealed = mark(hosted, {"best", "random", "random"}, {MembershipChange{.machine = 1}});
  EXPECT_EQ(unsealed.verdict, Verdict::valid);
  EXPECT_THAT(unsealed.reasons, ElementsAre(HasSubstr("host did not seal")));
  assignment_.host_key = student_.key();
  EXPECT_THAT(mark(header()).reasons, IsEmpty());
  roster_.by_key.clear();
  EXPECT_THAT(mark(header()).reasons, ElementsAre(HasSubstr("not on the roster")));
}

TEST_F(Marking, AStudentsOwnSeedReplacesTheAssignments) {
  roster_.students[0].seed = 77;
  EXPECT_THAT(mark(header(77)).reasons, IsEmpty());
  EXPECT_THAT(mark(header(11)).reasons, ElementsAre(HasSubstr("must have 77")));
}

TEST_F(Marking, AMeanCountsAMissingSeedAsZero) {
  const std::vector marks{mark(header(11)), mark(header(11)), mark(header(12))};
  const auto grade = [&] { return make_gradebook(assignment_, &roster_, marks, false).students.at(0).grade; };
  EXPECT_EQ(grade(), std::max(marks[0].grade, marks[2].grade));
  assignment_.mean_of_seeds = true;
  EXPECT_NEAR(grade(), (marks[0].grade + marks[2].grade) / 3, 1e-9);
}

TEST_F(Marking, AnAssignmentsMistakesAreNamed) {
  const auto problem = [&](const std::string& from, const std::string& to) {
    std::string text = text_of(example("class/assignment.toml"));
    return refusal(read_assignment(folder_.write("a.toml", text.replace(text.find(from), from.size(), to))));
  };
  EXPECT_THAT(problem("seeds", "seed"), HasSubstr("line 3: unknown key \"seed\"; did you mean \"seeds\"?"));
  EXPECT_THAT(problem("at_most = 1", ""), HasSubstr("needs at_least or at_most"));
  EXPECT_THAT(problem("\"rank\"", "\"rnak\""), HasSubstr("did you mean \"rank\""));
  EXPECT_THAT(problem("60", "nan"), HasSubstr("points must be a number"));
  EXPECT_THAT(problem("bot:random", "bot:nobody"), HasSubstr("line 4"));
  EXPECT_THAT(problem("[11,", "[11"), HasSubstr("line 3: this is not TOML"));
}

}  // namespace
}  // namespace ludo
