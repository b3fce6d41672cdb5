#include <QJsonArray>

#include "core/rules/registry.h"
#include "tests/tools/replay-viewer/page/page_rig.h"
#include "tools/replay-viewer/export/exports.h"
#include "tools/replay-viewer/export/offscreen_board.h"
#include "tools/replay-viewer/export/page_pictures.h"

namespace ludo {
namespace {

constexpr int kAlike = 40;  // Of 255.

/// The greatest difference of a colour between two pictures, in squares of 10 pixels. That forgives how edges and
/// letters are smoothed, but not a piece that is missing, moved or of another colour.
int difference(const QImage& first, const QImage& second) {
  const auto blurred = [&](const QImage& picture) {
    return picture.scaled(first.size() / 10, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  };
  const QImage left = blurred(first);
  const QImage right = blurred(second);
  int most = 0;
  for (int y = 0; y < left.height(); ++y) {
    for (int x = 0; x < left.width(); ++x) {
      const QRgb one = left.pixel(x, y);
      const QRgb other = right.pixel(x, y);
      most = std::max(
          {most, qAbs(qRed(one) - qRed(other)), qAbs(qGreen(one) - qGreen(other)), qAbs(qBlue(one) - qBlue(other))});
    }
  }
  return most;
}

QImage qt_picture(const Timeline& timeline, std::uint32_t step, Viewpoint viewpoint, QSize size) {
  OffscreenBoard board(timeline, size);
  board.show(timeline.match_at(step)->scene(viewpoint));
  return board.image(1);
}

QImage board_on_screen(Browser& browser, QSize size) {
  const QJsonValue place = browser.evaluate("const to = $('#board').getScreenCTM(); [to.e, to.f, to.a]");
  return browser.screenshot({QPointF(place[0].toDouble(), place[1].toDouble()), QSizeF(size) * place[2].toDouble()},
                            size);
}

TEST_F(Page, ShowsEveryGameAsItsQtBoardDoesOnEveryDevice) {
  constexpr std::uint32_t kSteps = 12;
  for (const Game* game : all_games()) {
    const SharedReplay replay = replay_of(SampleMatch(*game, 1).play(kSteps, "best").bytes());
    const std::uint32_t last = replay->timeline.steps();
    const Bytes page = page_of(replay);
    for (const Device& device :
         {Device{}, Device{.dark = false, .language = "fr"}, Device{kPhone, false, "en"}, Device{kPhone, true, "fr"}}) {
      const QString name = QString("page-%1-%2-%3").arg(to_qt(game->name), device.language).arg(device.window.width());
      SCOPED_TRACE(name.toStdString());
      speak(device.language, device.dark);
      const QSize size = device.is_phone() ? kNarrowBoard : kWideBoard;
      // From another step, so that the player has a picture to change.
      open(page, device, "step=1");
      go_to(last);
      const QImage shown = board_on_screen(browser(), size);
      const QImage wanted = qt_picture(replay->timeline, last, Viewpoint::everything(), size);
      keep_picture(shown, name);
      keep_picture(wanted, name + "-qt");
      EXPECT_LE(difference(shown, wanted), kAlike);
      EXPECT_GT(difference(shown, qt_picture(replay->timeline, 1, Viewpoint::everything(), size)), kAlike);
      EXPECT_EQ(browser().evaluate("document.documentElement.scrollWidth").toInt(), device.window.width());
      EXPECT_TRUE(browser().evaluate("$('#play').getBoundingClientRect().bottom < innerHeight").toBool());
      EXPECT_TRUE(browser().evaluate("!$('#board image')").toBool());
      EXPECT_EQ(browser().complaints().join('\n').toStdString(), "");
    }
  }
}

TEST_F(Page, ShowsASeatWhatItsQtBoardDoes) {
  for (const Game* game : all_games()) {
    if (!game->traits.secrets) continue;
    SCOPED_TRACE(game->name);
    const SharedReplay replay = replay_of(SampleMatch(*game, 1).play(3).bytes());
    open(page_of(replay, Viewpoint::of(1)), {}, "step=3");
    const QImage shown = board_on_screen(browser(), kWideBoard);
    EXPECT_LE(difference(shown, qt_picture(replay->timeline, 3, Viewpoint::of(1), kWideBoard)), kAlike);
    EXPECT_GT(difference(shown, qt_picture(replay->timeline, 3, Viewpoint::everything(), kWideBoard)), kAlike);
    EXPECT_THAT(text("#subtitle"), testing::EndsWith("as seen by =1+1"));
    EXPECT_FALSE(shows("#save"));
  }
}

TEST_F(Page, AnSvgOfEverySampleLooksLikeItsPng) {
  constexpr QSize kSize(1200, 800);
  for (const auto& file : std::filesystem::directory_iterator(source_folder() / "replays/samples")) {
    const Result<SharedReplay> replay = open_replay(file.path());
    if (!replay) continue;  // The script that makes them, or a game that is left out.
    SCOPED_TRACE(file.path().filename());
    const std::uint32_t step = std::min((*replay)->timeline.steps(), 20U);
    must(export_file(folder_ / "position.svg", **replay, step, Viewpoint::everything()));
    browser().open(to_qt(folder_ / "position.svg"), {kSize});
    const QImage shown = browser().screenshot();
    EXPECT_LE(difference(shown, qt_picture((*replay)->timeline, step, Viewpoint::everything(), kSize)), kAlike);
    EXPECT_TRUE(browser().evaluate("!$('image')").toBool());
  }
}

}  // namespace
}  // namespace ludo
