#include "ui/app/application.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QProcess>
#include <QStandardPaths>

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {

void start_application(const char* program, const Preferences& preferences) {
  QApplication::setApplicationName(program);
  QApplication::setApplicationDisplayName("Ludostep");
  QApplication::setDesktopFileName(program);
  QApplication::setWindowIcon(application_icon());
  // The Windows programs carry their fonts.
  for (const QFileInfo& font : QDir(":/fonts").entryInfoList()) QFontDatabase::addApplicationFont(font.filePath());
  preferences.apply();
}

void draw_logo(QPainter& painter, const QRectF& area) {
  constexpr QRgb kNight = 0x222d3f;  // The same in both themes, as an icon must be.
  constexpr QRgb kGold = 0xf2b544;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(area.topLeft());
  painter.scale(area.width() / 64, area.height() / 64);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(kNight));
  painter.drawRoundedRect(QRectF(0, 0, 64, 64), 14, 14);
  for (Seat step = 0; step < 3; ++step) {
    const QRectF stair(8 + 16.5 * step, 45 - 10 * step, 15, 11 + 10 * step);
    painter.setBrush(QColor(kGold));
    painter.drawRoundedRect(stair, 3, 3);
    painter.fillPath(symbol_path(seat_symbol(step), square_around({stair.center().x(), stair.top() - 9}, 14)),
                     seat_color(step));
  }
  painter.restore();
}

QIcon application_icon() {
  QIcon icon;
  for (const int side : {16, 32, 64, 128}) icon.addPixmap(make_pixmap({side, side}, draw_logo));
  return icon;
}

void prepare_sibling(QProcess& process, const char* program, const QStringList& arguments,
                     const Preferences& preferences) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert(Preferences::kFileVariable, preferences.file());
  const QString beside = QStandardPaths::findExecutable(program, {QApplication::applicationDirPath()});
  process.setProgram(beside.isEmpty() ? program : beside);
  process.setArguments(arguments);
  process.setProcessEnvironment(environment);
}

Error cannot_start(const QProcess& process) {
  return Error("%1 could not be started: check that it is built or installed", process.program().toStdString());
}

Result<void> start_sibling(const char* program, const QStringList& arguments, const Preferences& preferences) {
  QProcess process;
  prepare_sibling(process, program, arguments, preferences);
  if (process.startDetached()) return {};
  return cannot_start(process);
}

}  // namespace ludo
