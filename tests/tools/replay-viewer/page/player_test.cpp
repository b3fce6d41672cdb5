#include <fmt/format.h>

#include "core/rules/registry.h"
#include "tests/tools/replay-viewer/page/page_rig.h"
#include "tools/replay-viewer/player/match_details.h"

namespace ludo {
namespace {

using testing::HasSubstr;

SampleMatch match_with_chat(const std::string& words) {
  SampleMatch match(*all_games().front(), 1);
  match.play(3, "best").add(Chat{0, "", words}).play(UINT32_MAX, "best").seal();
  return match;
}

TEST_F(Page, MovesByItsAddressItsKeysAndItsControls) {
  const Bytes file = match_with_chat("hello").bytes();
  const SharedReplay replay = replay_of(file);
  const auto last = static_cast<int>(replay->timeline.steps());
  ASSERT_GT(last, 14);
  const Bytes page = page_of(replay);
  open(page, {}, "step=99999999999999999999");
  EXPECT_EQ(step(), last);
  open(page, {}, "step=2");
  EXPECT_EQ(text("#position"), fmt::format("Step 2 of {}", last));
  EXPECT_EQ(text("#result"), result_in_words(*replay->timeline.verification().state).toStdString());
  EXPECT_THAT(text("#verdict"), testing::EndsWith("Valid"));

  const auto after_key = [&](const char* key, Qt::KeyboardModifiers modifiers = {}) {
    browser().press(key, modifiers);
    return step();
  };
  EXPECT_EQ(after_key("ArrowRight", Qt::ControlModifier), 3);
  EXPECT_THAT(text("#moves .now.marked"), HasSubstr("Ada: hello"));
  EXPECT_EQ(after_key("ArrowRight", Qt::ShiftModifier), 13);
  EXPECT_EQ(after_key("ArrowLeft"), 12);
  browser().wait_for("location.hash === '#step=12' && $('#link').href === location.href");
  EXPECT_EQ(after_key("End"), last);
  EXPECT_EQ(after_key("Home"), 0);

  const auto after_click = [&](const char* selector) {
    browser().click(selector);
    return step();
  };
  EXPECT_EQ(after_click("#next"), 1);
  EXPECT_NEAR(after_click("#slider"), last / 2.0, 1);
  EXPECT_EQ(after_click("#start"), 0);
  browser().click("#marks a[title$=hello]");
  browser().wait_for("$('#slider').value == 3");
  EXPECT_EQ(after_click("#moves li:nth-child(2)"), std::stoi(text("#moves li:nth-child(2) a")));

  browser().click("#play");
  browser().wait_for("$('#slider').value > 4 && $('#play').title === 'Pause'");
  browser().press(" ");
  EXPECT_EQ(browser().evaluate("$('#play').title"), "Play");
  for (int times = 0; times < 9; ++times) browser().press("+");
  EXPECT_EQ(browser().evaluate("$('#speed').value"), "64");
  browser().press(" ");
  browser().wait_for(QString("$('#slider').value == %1 && $('#play').title === 'Play'").arg(last));

  browser().click("#save");
  EXPECT_TRUE(browser().downloaded("R&D #1.replay").toStdString() == file);
  EXPECT_EQ(browser().complaints().join('\n').toStdString(), "");
}

TEST_F(Page, KeepsPeoplesWordsAsTextInEveryLanguage) {
  const std::string words = R"(</script><img src=x onerror="throw 1"> &amp; %1 $& <!--)";
  folder_.write("R&D #1.notes.txt", "2: " + words + "\n");
  const Bytes page = page_of(replay_of(match_with_chat(words).bytes()));
  open(page, {kPhone, false, "de,fr-CA"}, "step=2");
  keep_picture(browser().screenshot(), "page-phone");
  EXPECT_THAT(text("#position"), testing::StartsWith("Étape 2 sur"));
  EXPECT_EQ(text("#comments .now span:last-child"), words);
  EXPECT_THAT(text("#moves"), HasSubstr(words));
  for (const char* const place : {"#players", "#moves", "#board"}) EXPECT_THAT(text(place), HasSubstr("=1+1"));
  EXPECT_THAT(text("#players"), HasSubstr("<b>x</b>"));
  EXPECT_TRUE(browser().evaluate("!$('img, #board b, #players b, #moves b')").toBool());

  browser().evaluate("$('#language').value = 'en'; $('#language').dispatchEvent(new Event('change'))");
  EXPECT_THAT(text("#position"), testing::StartsWith("Step 2 of"));
  EXPECT_EQ(browser().complaints().join('\n').toStdString(), "");
}

TEST_F(Page, FillsInAVeryLongListAsItIsScrolled) {
  std::string notes;
  for (int note = 0; note < 3000; ++note) notes += fmt::format("1: note {}\n", note);
  folder_.write("R&D #1.notes.txt", notes);
  open(page_of(replay_of(SampleMatch(*all_games().front(), 1).play(1).bytes())));
  EXPECT_THAT(text("#comments"), testing::Not(HasSubstr("note 2999")));
  browser().evaluate("$('#comments').scrollTop = $('#comments').scrollHeight");
  browser().wait_for("$('#comments').textContent.endsWith('note 2999')");
}

TEST_F(Page, IsThinnedToFitAndSaysSo) {
  const SharedReplay replay = replay_of(match_with_chat("hello").bytes());
  const Bytes whole = page_of(replay);
  open(whole);
  EXPECT_FALSE(shows("#omissions"));

  const std::size_t room = whole.size() * 9 / 10;
  const Bytes thinned = page_of(replay, Viewpoint::everything(), room);
  EXPECT_LE(thinned.size(), room);
  open(thinned, {}, "step=1");
  keep_picture(browser().screenshot(), "page-thinned");
  EXPECT_THAT(text("#omissions"), HasSubstr("too long for one page, so the board shows one step in"));
  EXPECT_THAT(text("#position"), testing::EndsWith("with the board of step 0"));
  go_to(replay->timeline.steps());
  EXPECT_THAT(text("#position"), testing::Not(HasSubstr("with the board")));

  EXPECT_THAT(refusal(web_page(*replay, 0, Viewpoint::everything(), 1000)), HasSubstr("does not fit in a web page"));
}

}  // namespace
}  // namespace ludo
