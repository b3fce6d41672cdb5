#include "ui/app/guide_window.h"

#include <QDialog>
#include <QFile>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

/// Markdown as Qt lays it out is cramped, and its tables are boxed in.
void give_air(QTextDocument& document) {
  document.setDocumentMargin(22);
  document.setIndentWidth(22);
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    if (cursor.currentTable() != nullptr || block.blockFormat().nonBreakableLines()) continue;
    QTextBlockFormat format = block.blockFormat();
    format.setTopMargin(format.headingLevel() > 1 ? 18 : 4);
    format.setBottomMargin(6);
    cursor.setBlockFormat(format);
  }
  for (QTextFrame* const frame : document.rootFrame()->childFrames()) {
    if (auto* const table = qobject_cast<QTextTable*>(frame)) {
      QTextTableFormat format = table->format();
      format.setBorderCollapse(true);
      format.setBorderBrush(theme().outline);
      format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
      format.setCellSpacing(0);
      format.setCellPadding(5);
      table->setFormat(format);
    }
  }
}

}  // namespace

QString guide_text(const Game& game) {
  for (const QString& folder : {QLocale().name().left(2) + "/", QString()}) {
    QFile file(":/guides/" + folder + to_qt(game.name) + ".md");
    if (file.open(QIODevice::ReadOnly)) return QString::fromUtf8(file.readAll());
  }
  return "# " + display(game.title) + "\n\n" + display(game.summary);  // An example game needs no guide.
}

QWidget* show_guide(const Game& game, QWidget* parent) {
  const QString name = "guide " + to_qt(game.name);
  auto* window = parent->findChild<QDialog*>(name);
  if (window == nullptr) {
    window = new QDialog(parent);
    window->setObjectName(name);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(QCoreApplication::translate("Guide", "How to play %1").arg(display(game.title)));
    auto* const page = new QTextBrowser;
    page->setAccessibleName(window->windowTitle());
    page->setFrameShape(QFrame::NoFrame);
    page->setOpenLinks(false);
    page->setFont(font_of_size(14));
    page->setPlaceholderText(display(game.summary));
    page->setMarkdown(guide_text(game));
    give_air(*page->document());
    window->setLayout(vbox({page}, 0, {}));
    window->resize(QSize(720, 760).boundedTo(parent->screen()->availableSize() - QSize(40, 60)));
  }
  window->show();
  window->raise();
  window->activateWindow();
  return window;
}

}  // namespace ludo
