#include <fmt/format.h>

#include <QApplication>
#include <QCommandLineParser>
#include <cstdio>

#include "platform/system.h"
#include "tools/replay-viewer/app/viewer_window.h"
#include "tools/replay-viewer/export/exports.h"
#include "ui/app/application.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr int kExitFailed = 1;
constexpr int kExitBadUsage = 2;

int complain(const Text& message, int code) {
  report_failure(fmt::format("{}: {}", kViewerProgram, message.str()));
  return code;
}

void declare_flags(QCommandLineParser& parser) {
  parser.setApplicationDescription(
      "Watch, search, compare and annotate replays.\n"
      "Example: ludostep-viewer duel.replay --at 40 --view 1 --export position.png");
  parser.addPositionalArgument("FILE|FOLDER", "A replay, a desync's report, or a folder to list.", "[FILE|FOLDER]");
  parser.addPositionalArgument("OTHER", "A second replay, to show beside the first.", "[OTHER]");
  parser.addOptions(
      {{{"h", "help"}, "Show this help."},
       {"at", "Open at this step; 0 is the start.", "STEP"},
       {"view", "A seat's number (from 0) or name, spectator, or all.", "SEAT|all"},
       {"review", "Open with the review of the match."},
       {"export", "Write a web page (.html), the position (.png, .svg) or the moves (.csv, .json), and exit.", "FILE"},
       {"profile", "The folder with your key and settings.", "DIR"}});
}

Result<OpenRequest> read_request(const QCommandLineParser& parser) {
  OpenRequest request;
  for (const QString& path : parser.positionalArguments()) request.paths.push_back(to_path(path));
  if (request.paths.size() > 2) return Error("give one replay, two to compare, or a folder");
  for (const std::filesystem::path& path : request.paths) {
    if (!file_exists(path)) return Error("there is no file or folder %1", path.string());
  }
  if (parser.isSet("at")) {
    const std::optional<std::int64_t> step = parse_integer(parser.value("at").toStdString());
    if (!step || *step < 0 || *step > INT32_MAX) return Error("--at takes the number of a step, from 0");
    request.step = static_cast<std::uint32_t>(*step);
  }
  if (parser.isSet("view")) request.view = parser.value("view").toStdString();
  request.review = parser.isSet("review");
  if (parser.isSet("export")) {
    if (request.paths.size() != 1) return Error("--export takes one replay");
    LUDO_TRY(check_export_name(to_path(parser.value("export"))));
  }
  return request;
}

int export_and_exit(const OpenRequest& request, const std::filesystem::path& file, const Preferences& preferences) {
  const Result<SharedReplay> replay =
      open_replay(replay_behind(request.paths.front()), secret_keys_in_profile(preferences.profile_folder()));
  if (!replay) return complain(replay.error().text(), kExitBadUsage);
  const Timeline& timeline = (*replay)->timeline;
  if (const Verification& found = timeline.verification(); found.verdict != Verdict::valid) {
    complain(i18n("%1: %2", verdict_name(found.verdict), found.reason_text()), 0);
  }
  ViewerModel viewer(*replay, nullptr, key_in_profile(preferences.profile_folder()));
  if (const Result<void> applied = apply_request(viewer, request); !applied) {
    return complain(applied.error().text(), kExitBadUsage);
  }
  const Result<void> written = export_file(file, **replay, viewer.step(), viewer.viewpoint());
  return written ? 0 : complain(written.error().text(), kExitFailed);
}

int run_viewer(int& argc, char** argv) {
  // Read before there is an application, which would stop the program if it found no display.
  QCommandLineParser parser;
  declare_flags(parser);
  if (!parser.parse(QStringList(argv, argv + argc))) return complain(parser.errorText().toStdString(), kExitBadUsage);
  if (parser.isSet("help")) {
    const QCoreApplication application(argc, argv);
    std::fputs(qPrintable(parser.helpText()), stdout);
    return 0;
  }
  const Result<OpenRequest> request = read_request(parser);
  if (!request) return complain(request.error().text(), kExitBadUsage);
  if (!kWindows && parser.isSet("export")) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
  } else if (!kWindows && std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                              qEnvironmentVariableIsEmpty)) {
    return complain(i18n("there is no display: use --export, or `ludostep inspect`"), kExitBadUsage);
  }

  const QApplication application(argc, argv);
  Preferences preferences(to_path(parser.value("profile")));
  start_application(kViewerProgram, preferences);
  if (parser.isSet("export")) return export_and_exit(*request, to_path(parser.value("export")), preferences);
  std::unique_ptr<ViewerWindow> window;
  const auto make_window = [&] {
    auto next = std::make_unique<ViewerWindow>(preferences);
    if (window) next->restoreGeometry(window->saveGeometry());
    next->open(window ? window->current_request() : *request);
    next->show();
    window = std::move(next);
  };
  make_window();
  // Queued, as the menu that asks is in the window that goes.
  QObject::connect(&preferences, &Preferences::language_changed, &preferences, make_window, Qt::QueuedConnection);
  return QApplication::exec();
}

}  // namespace
}  // namespace ludo

int main(int argc, char** argv) {
  ludo::prepare_process();
  return ludo::run_viewer(argc, argv);
}
