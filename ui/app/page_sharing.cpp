#include "ui/app/page_sharing.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QUrl>

#include "ui/app/application.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

/// The viewer at work on one page. Another program does it, since that takes the boards through every theme and
/// language.
class PageExport : public QProcess {
  Q_DECLARE_TR_FUNCTIONS(PageExport)

 public:
  PageExport(NoticeBar& notices, QString page) : QProcess(&notices), notices_(notices), page_(std::move(page)) {
    connect(this, &QProcess::finished, this, &PageExport::report);
    connect(this, &QProcess::errorOccurred, this, [this](ProcessError error) {
      if (error == FailedToStart) fail(sentence(cannot_start(*this).text()));
    });
    notices_.post("page", {.text = tr("Writing the web page…")});
  }
  // QProcess would report its end while the window is being taken apart.
  ~PageExport() override { disconnect(); }

 private:
  void report(int code, ExitStatus status) {
    if (status != NormalExit) return fail(errorString());
    if (code != 0) return fail(QString(readAllStandardError()).section(kViewerProgram + QString(": "), -1).trimmed());
    const auto open_page = [page = page_] { QDesktopServices::openUrl(QUrl::fromLocalFile(page)); };
    notices_.withdraw("page");
    notices_.post("page", {.text = tr("The page is %1. Send that one file: it opens in any browser.").arg(page_),
                           .choices = {{tr("Open it"), "open_page", open_page}}});
    deleteLater();
  }

  void fail(const QString& reason) {
    notices_.post("page", {Notice::Tone::danger, tr("The web page could not be written: %1").arg(reason)});
    deleteLater();
  }

  NoticeBar& notices_;
  QString page_;
};

}  // namespace

void start_page_export(NoticeBar& notices, const Preferences& preferences, const std::filesystem::path& replay,
                       const QString& view, const std::filesystem::path& page) {
  QStringList arguments{QFileInfo(to_qt(replay.string())).absoluteFilePath(), "--export", to_qt(page.string())};
  if (!view.isEmpty()) arguments << "--view" << view;
  auto* const viewer = new PageExport(notices, to_qt(page.string()));
  prepare_sibling(*viewer, kViewerProgram, arguments, preferences);
  viewer->start();
}

void ask_for_page(QWidget& window, const std::filesystem::path& replay, UseFile use) {
  // A person's own replays are in a folder that they would not find again.
  ask_for_export(window, PageExport::tr("Share as a web page"), QDir::home().filePath(to_qt(replay.stem().string())),
                 {PageExport::tr("Web page (*.html)")}, std::move(use));
}

}  // namespace ludo
