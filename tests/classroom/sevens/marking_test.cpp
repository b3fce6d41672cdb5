#include "bots/runner/local_match.h"
#include "classroom/grading/gradebook.h"
#include "tests/support/example_files.h"

namespace ludo {
namespace {

class Marking : public testing::Test {
 protected:
  Marking() { roster_.by_key[student_.key()] = 0; }

  Header header(std::uint64_t seed = 11) const {
    const std::vector<SeatRequest> seats{{"me", "human"}, {"left", "bot:random"}, {"right", "bot:random"}};
    return local_header(assignment_.setup(seed), true, seats, {"laptop", student_.key()});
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
  Assignment assignment_ = must(read_assignment(example("class/by-hand.toml")));
  Identity student_ = Identity::generate();
  Roster roster_{{{"Student"}}};
  int files_ = 0;
};

TEST_F(Marking, FlagsABotInTheStudentsSeatWithoutRefusing) {
  const Mark disguised = mark(header());
  EXPECT_THAT(disguised.reason_lines(), IsEmpty());
  EXPECT_EQ(disguised.grade, disguised.achievement.standing.rank == 1 ? 100 : 40);
  EXPECT_THAT(disguised.flags, ElementsAre(HasSubstr("those of the built-in bot:best")));
  EXPECT_THAT(mark(header(), {"search", "random", "random"}).flags, ElementsAre(HasSubstr("built-in bot:search")));
  const Mark given_up = mark(header(), {"best", "random", "random"}, {SeatChange{.kind = SeatChange::Kind::resigned}});
  EXPECT_THAT(given_up.flags, Contains(HasSubstr("a stand-in gave")));
  EXPECT_EQ(given_up.grade, 0);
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
  const auto student_of = [&](const Bytes& bytes, const Submitter& submitter = {}) {
    return mark_replay(assignment_, &roster_, {folder_.write("d.replay", bytes)}, submitter).student;
  };
  roster_.by_name.emplace("student", 0);
  EXPECT_EQ(student_of(damaged), "Student");
  roster_.by_key.clear();
  EXPECT_EQ(student_of(damaged), "");
  EXPECT_EQ(student_of("junk", moodle_submitter("Student_12", &roster_)), "Student");
}

TEST_F(Marking, AReplayOfEarlierRulesStillCounts) {
  const Header played = header();
  assignment_.earlier = {assignment_.resolved.setup};
  ++assignment_.resolved.setup.rules_version;
  assignment_.resolved.setup.options = {{"passes", "5"}};
  EXPECT_THAT(mark(played).reason_lines(), IsEmpty());
  assignment_.earlier.clear();
  EXPECT_THAT(mark(played).reason_lines(), Contains(HasSubstr("other rules")));
}

TEST_F(Marking, TwoKeysWithOneNameAreTwoStudents) {
  mark(header());
  student_ = Identity::generate();
  mark(header());
  const HandIns hand_ins = must(find_hand_ins(Words{folder_.path()}, {}));
  const std::vector<Mark> marks = mark_replays(assignment_, nullptr, hand_ins.list, 1);
  const Gradebook book = make_gradebook(assignment_, nullptr, marks);
  ASSERT_EQ(book.students.size(), 2U);
  EXPECT_THAT(book.students[0].remarks(), Contains("the same orders as me"));
  EXPECT_THAT(book.feedback(book.students[0]), Not(HasSubstr("same orders")));
}

TEST_F(Marking, BeingPutOutDoesNotCountAsHavingFewCardsLeft) {
  assignment_.criteria = {{.conditions = {{.measure = Condition::Measure::score, .at_most = 2}}, .points = 1}};
  assignment_.seeds.clear();
  int put_out = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const Mark marked = mark(header(seed), {"random"});
    const Standing& standing = marked.achievement.standing;
    EXPECT_EQ(marked.grade, !standing.failed && standing.score <= 2 ? 1 : 0) << "seed " << seed;
    put_out += standing.failed && standing.score <= 2 ? 1 : 0;
  }
  EXPECT_GT(put_out, 0);
}

TEST_F(Marking, RefusesOpponentsThatAreNotWhatTheyClaim) {
  EXPECT_THAT(mark(header(), {"best", "random", "lowest"}).reason_lines(),
              ElementsAre(HasSubstr("seat 2 claims to be bot:random")));
  const SeatChange fault{.seat = 1, .kind = SeatChange::Kind::fault, .reason = "so that it ranks last"};
  EXPECT_THAT(mark(header(), {"best", "random", "random"}, {fault}).reason_lines(),
              ElementsAre(HasSubstr("seat 1 claims")));
  Header friends = header();
  friends.seats[1].player = "human";
  EXPECT_THAT(mark(friends).reason_lines(), ElementsAre(HasSubstr("other opponents")));
}

TEST_F(Marking, RefusesAnotherSetUpABranchAndAFork) {
  EXPECT_THAT(mark(header(14)).reason_lines(), ElementsAre(HasSubstr("another seed")));
  Header easier = header();
  easier.setup.options = {{"passes", "5"}};
  EXPECT_THAT(mark(easier).reason_lines(), ElementsAre(HasSubstr("other options: passes=5")));
  Header branch = header();
  branch.parent = Parent{.steps = 2};
  EXPECT_THAT(mark(branch).reason_lines(), ElementsAre(HasSubstr("branch")));
  Header forked = header();
  forked.machines.push_back({"host", Identity::generate().key()});
  EXPECT_THAT(mark(forked, {"best", "random", "random"}, {Fork{MachineSet::only(0)}}).reason_lines(),
              ElementsAre(HasSubstr("fork")));
}

TEST_F(Marking, AKeyCountsOnlyIfItSealedTheEnd) {
  Header hosted = header();
  hosted.machines.push_back({"teacher", Identity::generate().key()});
  assignment_.host_key = hosted.machines[1].key;
  const Mark unsealed = mark(hosted, {"best", "random", "random"}, {MembershipChange{.machine = 1}});
  EXPECT_EQ(unsealed.verdict, Verdict::valid);
  EXPECT_THAT(unsealed.reason_lines(), ElementsAre(HasSubstr("host did not seal")));
  assignment_.host_key = student_.key();
  EXPECT_THAT(mark(header()).reason_lines(), IsEmpty());
  roster_.by_key.clear();
  EXPECT_THAT(mark(header()).reason_lines(), ElementsAre(HasSubstr("not on the roster")));
}

TEST_F(Marking, AStudentsOwnSeedReplacesTheAssignments) {
  roster_.students[0].seed = 77;
  EXPECT_THAT(mark(header(77)).reason_lines(), IsEmpty());
  EXPECT_THAT(mark(header(11)).reason_lines(), ElementsAre(HasSubstr("must have 77")));
}

TEST_F(Marking, AMeanCountsAMissingSeedAsZero) {
  const std::vector marks{mark(header(11)), mark(header(11)), mark(header(12))};
  const auto grade = [&] { return make_gradebook(assignment_, &roster_, marks).students.at(0).grade; };
  EXPECT_EQ(grade(), std::max(marks[0].grade, marks[2].grade));
  assignment_.mean_of_seeds = true;
  EXPECT_NEAR(grade(), (marks[0].grade + marks[2].grade) / 3, 1e-9);
}

TEST_F(Marking, WithACountOfSeedsAMeanIsOverTheBestOfAnySeeds) {
  assignment_.seeds.clear();
  assignment_.seed_count = 2;
  assignment_.mean_of_seeds = true;
  std::vector marks{mark(header(1)), mark(header(1))};
  EXPECT_EQ(make_gradebook(assignment_, &roster_, marks).students.at(0).grade, marks[0].grade / 2);
  for (std::uint64_t seed = 2; seed < 12; ++seed) marks.push_back(mark(header(seed)));
  ASSERT_GT(std::ranges::count(marks, 40, &Mark::grade), 0);
  EXPECT_EQ(make_gradebook(assignment_, &roster_, marks).students.at(0).grade, 100);
}

TEST_F(Marking, RemarksThatDifferOnlyInFiguresAreSaidOnce) {
  const std::vector marks{mark(header(1)), mark(header(2)), mark(header(3))};
  EXPECT_THAT(make_gradebook(assignment_, &roster_, marks).students.at(0).remarks(),
              ElementsAre(AllOf(HasSubstr("1.replay is refused: another seed"), HasSubstr("2 more like it"))));
}

TEST_F(Marking, AnAssignmentsMistakesAreNamed) {
  const auto problem = [&](const std::string& from, const std::string& to) {
    std::string text = text_of(example("class/by-hand.toml"));
    return refusal(read_assignment(folder_.write("a.toml", text.replace(text.find(from), from.size(), to))));
  };
  EXPECT_THAT(problem("seeds", "seed"), HasSubstr("line 3: unknown key \"seed\"; did you mean \"seeds\"?"));
  EXPECT_THAT(problem("\"won\"", "\"rank\""), HasSubstr("needs at_least or at_most"));
  EXPECT_THAT(problem("\"won\"", "\"rnak\""), HasSubstr("did you mean \"rank\""));
  EXPECT_THAT(problem("measure = \"won\"", "all = [{measure = 'won'}, {measure = 'steps'}]"),
              HasSubstr("needs at_least"));
  EXPECT_THAT(problem("[11, 12, 13]", "0"), HasSubstr("seeds takes whole numbers from 1 to 10000"));
  EXPECT_THAT(problem("60", "nan"), HasSubstr("points must be a number"));
  EXPECT_THAT(problem("bot:random", "bot:nobody"), HasSubstr("line 4"));
  EXPECT_THAT(problem("[11,", "[11"), HasSubstr("line 3: this is not TOML"));
}

}  // namespace
}  // namespace ludo
