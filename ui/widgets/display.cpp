#include "ui/widgets/display.h"

#include <QCoreApplication>

namespace ludo {

QString display(const Text& text, std::span<const std::string> seat_names) {
  return QString::fromStdString(text.str(
      seat_names, [](const char* pattern) { return QCoreApplication::translate("core", pattern).toStdString(); }));
}

}  // namespace ludo
