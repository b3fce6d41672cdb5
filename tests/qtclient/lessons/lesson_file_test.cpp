#include <QRegularExpression>

#include "qtclient/lessons/lesson_run.h"
#include "tests/support/support.h"
#include "ui/widgets/qt_text.h"

namespace ludo {
namespace {

using testing::HasSubstr;

LessonRun start_lesson(const Lesson& lesson) {
  std::vector<std::string> names{"Zoë"};
  while (names.size() < lesson.resolved.setup.seats) names.push_back(unused_name("Bot", names));
  return must(LessonRun::start(lesson, names));
}

TEST(LessonFiles, SayEverythingInEnglishAndInFrench) {
  const QRegularExpression bad_french(R"( [:;?!»]|« |\w[?!»]|["'])");
  for (const Game* const game : all_games()) {
    const Lesson lesson = must(lesson_of(*game));
    std::vector<LessonText> texts{lesson.aim, lesson.ending};
    for (const LessonStage& stage : lesson.stages) {
      texts.insert(texts.end(), {stage.text, stage.task, stage.mouse, stage.keys, stage.otherwise});
    }
    for (LessonText& text : texts) {
      if (text.by_language.empty()) continue;
      SCOPED_TRACE(text.by_language["en"]);
      EXPECT_NE(text.by_language["fr"], "");
      EXPECT_NE(text.by_language["fr"], text.by_language["en"]);
      EXPECT_FALSE(to_qt(text.by_language["fr"]).contains(bad_french)) << text.by_language["fr"];
    }
  }
}

/// Tries every way of each stage, and follows the advice where a way is a pattern or stops short.
void expect_every_way_to_win(const Lesson& lesson, const LessonRun& start) {
  if (start.is_finished()) {
    EXPECT_EQ(start.state().standings()[kLearner].outcome, Outcome::win);
    return;
  }
  const LessonStage& stage = lesson.stages[start.stage()];
  SCOPED_TRACE(stage.task.by_language.at("en"));
  for (const std::vector<std::string>& way : stage.ways) {
    LessonRun run = start;
    for (const std::string& words : way) {
      const QString order = to_qt(words).replace('*', '1');
      ASSERT_TRUE(run.play(must(run.state().match().parse_order(order.toStdString())))) << words;
    }
    while (stage.free_play && run.stage() == start.stage() && run.advice()) run.play(*run.advice());
    ASSERT_EQ(run.stage(), start.stage() + 1);

    std::vector<std::string> replies;
    for (const Step& step : std::span(run.steps()).subspan(start.steps().size())) {
      for (const SeatOrder& order : step.orders) {
        if (order.seat != kLearner) replies.push_back(must(run.state().match().order_words(order.order)));
      }
    }
    replies.resize(stage.replies.size());
    EXPECT_EQ(replies, stage.replies);
    expect_every_way_to_win(lesson, run);
  }
}

TEST(LessonFiles, LeadToAWinByEveryWayThatTheyAllow) {
  for (const Game* const game : all_games()) {
    const Lesson lesson = must(lesson_of(*game));
    expect_every_way_to_win(lesson, start_lesson(lesson));
  }
}

TEST(LessonFiles, AlwaysHaveAdviceForALearnerWhoPlaysAtRandom) {
  for (const Game* const game : all_games()) {
    const Lesson lesson = must(lesson_of(*game));
    for (const std::uint64_t seed : test_seeds(3)) {
      TRACE_SEED(seed);
      Dice dice(seed);
      LessonRun run = start_lesson(lesson);
      for (int order = 0; order < 40 && run.awaits_order(); ++order) {
        const std::optional<Bytes> advice = run.advice();
        ASSERT_TRUE(advice) << game->name << ", stage " << run.stage();
        const std::vector<Bytes> orders = run.state().match().candidate_orders(kLearner);
        const Hash before = run.state().match().hash();
        if (run.play(orders[dice.draw(orders.size())])) continue;
        ASSERT_EQ(run.state().match().hash(), before) << "a refused order is not played";
        ASSERT_TRUE(run.play(*advice));
      }
    }
  }
}

TEST(LessonFiles, AreRefusedWithTheLineAndTheCause) {
  const ScratchFolder folder;
  const auto with_stage = [&](const std::string& lines) {
    folder.write("lesson.toml",
                 "seats = 2\nseed = 1\naim.en = 'a'\nending.en = 'e'\n[[stage]]\ntext.en = 't'\n" + lines);
    return refusal(read_lesson(*must(find_game("sevens")), to_qt(folder.path())));
  };
  EXPECT_EQ(with_stage("task.en = 't'\norders = ['PASS']"), "accepted");
  EXPECT_THAT(with_stage("task.en = 't'"), HasSubstr("line 5: a stage needs orders or a goal"));
  EXPECT_THAT(with_stage("task.fr = 't'\ngoal = 'win'"), HasSubstr(R"(line 7: the key "en" is missing)"));
  EXPECT_THAT(with_stage("task.en = 't'\norders = ['dance']"), HasSubstr("line 8: "));
  EXPECT_THAT(with_stage("task.en = 't'\norder = ['pass']"), HasSubstr(R"(did you mean "orders")"));
  EXPECT_THAT(with_stage("task.en = 't'\ngoal = {trun = 1}"), HasSubstr("line 8: the view has no field trun"));
  EXPECT_THAT(with_stage("task.en = 't'\ngoal = 'won'"), HasSubstr(R"(did you mean "win")"));
}

}  // namespace
}  // namespace ludo
