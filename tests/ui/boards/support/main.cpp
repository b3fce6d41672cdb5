#include <gmock/gmock.h>

#include <QApplication>

#include "tests/support/support.h"
#include "ui/widgets/theme.h"

int main(int argc, char** argv) {
  // Tests need no display, and leave the user's own settings and profiles alone.
  const ludo::ScratchFolder home;
  qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TEST_QT_PLATFORM", "offscreen").toUtf8());
  for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
    qputenv(variable, home.path().c_str());
  for (const char* variable : {"LANGUAGE", "LC_ALL"}) qputenv(variable, "C.UTF-8");  // They look for English words.
  qputenv("PATH", ludo::built_programs().c_str() + (':' + qgetenv("PATH")));  // For the programs that a window starts.
  qputenv("PULSE_SERVER", ("unix:" + (home / "silence").string()).c_str());

  testing::InitGoogleMock(&argc, argv);
  const QApplication application(argc, argv);
  ludo::apply_theme(true);
  return RUN_ALL_TESTS();
}
