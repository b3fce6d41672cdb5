#pragma once

#include <QTextEdit>

#include "core/rules/seat.h"

namespace ludo {

/// Lines of plain text that follow their own end, unless the reader has scrolled back. It keeps only the latest.
class LineLog : public QTextEdit {
 public:
  static constexpr int kLinesMax = 2000;

  LineLog(const QString& accessible_name, const char* name);

  /// A line about a seat starts with that seat's symbol.
  void add_line(const QString& text, std::optional<Seat> seat = {}, bool bold = false);

  QSize sizeHint() const override { return {200, 60}; }
  QSize minimumSizeHint() const override { return {100, 24}; }

 private:
  bool following_ = true;
};

}  // namespace ludo
