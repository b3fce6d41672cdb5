#pragma once

#include <QBoxLayout>
#include <QLabel>

#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

namespace ludo {

/// A scrolling list of games, each with two lines of text and its buttons.
class RowList : public QWidget {
 public:
  struct Row {
    QString title;
    QString detail;
    std::vector<Notice::Choice> choices;
    Emphasis first_choice = Emphasis::plain;
  };

  explicit RowList(const QString& when_empty);

  void set_rows(const std::vector<Row>& rows);

 private:
  QWidget* make_row(const Row& row);

  QVBoxLayout* column_;
  QLabel* empty_;
  std::vector<QWidget*> rows_;
};

}  // namespace ludo
