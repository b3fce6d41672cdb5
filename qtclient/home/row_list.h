#pragma once

#include "ui/widgets/notice_bar.h"

namespace ludo {

/// A scrolling list of games, each with two lines of text and its buttons.
class RowList : public ScrollList {
 public:
  struct Row {
    QString title;
    QString detail;
    std::vector<Notice::Choice> choices;
    bool first_is_primary = false;
    QString advice;  // A third line, if any.
  };

  explicit RowList(const QString& when_empty) : ScrollList(5, when_empty) {}
  void add_row(const Row& row);
};

}  // namespace ludo
