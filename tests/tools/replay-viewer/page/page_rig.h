#pragma once

#include "tests/replays/analysis/sample/sample_match.h"
#include "tests/tools/replay-viewer/browser/browser.h"
#include "tests/ui/boards/support/board_rig.h"
#include "tools/replay-viewer/export/web_page.h"
#include "ui/app/language.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {

inline constexpr QSize kPhone(390, 844);

/// Pages of replays, and a browser that starts when it is first needed.
class Page : public testing::Test {
 protected:
  ~Page() override { speak("en", true); }

  static void speak(const QString& language, bool dark) {
    use_language(language);
    apply_theme(dark);
  }

  SharedReplay replay_of(const Bytes& bytes) const { return must(open_replay(folder_.write("R&D #1.replay", bytes))); }

  static Bytes page_of(const SharedReplay& replay, Viewpoint viewpoint = Viewpoint::everything(),
                       std::size_t bytes_max = kPageBytesMax) {
    Bytes page = must(web_page(*replay, 0, viewpoint, bytes_max));
    speak("en", true);
    return page;
  }

  Browser& browser() { return browser_ ? *browser_ : browser_.emplace(); }

  void open(const Bytes& page, const Device& device = {}, const QString& fragment = {}) {
    browser().open(to_qt(folder_.write("page.html", page)), device, fragment);
    browser().wait_for("$('#picture path')");
  }

  std::string text(const QString& selector) {
    return browser().evaluate("$('" + selector + "').textContent").toString().toStdString();
  }
  bool shows(const QString& selector) { return browser().evaluate("$('" + selector + "').checkVisibility()").toBool(); }
  int step() { return browser().evaluate("Number($('input[type=range]').value)").toInt(); }
  void go_to(std::uint32_t wanted) {
    browser().evaluate(QString("location.hash = 'step=%1'").arg(wanted));
    browser().wait_for(QString("$('input[type=range]').value == %1").arg(wanted));
  }

  ScratchFolder folder_;

 private:
  std::optional<Browser> browser_;
};

}  // namespace ludo
