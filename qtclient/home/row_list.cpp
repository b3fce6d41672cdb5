#include "qtclient/home/row_list.h"

#include <QScrollArea>

#include "ui/widgets/marks.h"

namespace ludo {

RowList::RowList(const QString& when_empty) : empty_(wrapped_label(when_empty, "muted")) {
  auto* const content = new QWidget;
  column_ = new QVBoxLayout(content);
  column_->setContentsMargins({});
  column_->setSpacing(5);
  empty_->setAlignment(Qt::AlignCenter);
  column_->addWidget(empty_, 1);
  column_->addStretch();
  auto* const outer = new QVBoxLayout(this);
  outer->setContentsMargins({});
  outer->addWidget(scrolling(content));
  setMinimumHeight(48);
}

void RowList::set_rows(const std::vector<Row>& rows) {
  for (QWidget* const old : std::exchange(rows_, {})) {
    old->hide();
    old->deleteLater();
  }
  empty_->setVisible(rows.empty());
  for (const Row& row : rows) {
    rows_.push_back(make_row(row));
    column_->insertWidget(column_->count() - 1, rows_.back());
  }
}

QWidget* RowList::make_row(const Row& row) {
  auto* const frame = new QFrame;
  frame->setProperty("sunken", true);
  auto* const line = new QHBoxLayout(frame);
  line->setContentsMargins(10, 5, 7, 5);
  auto* const words = new QVBoxLayout;
  words->setSpacing(0);
  words->addWidget(new ElidedLabel(row.title, {.bold = true}));
  words->addWidget(new ElidedLabel(row.detail, {.pixels = 12, .muted = true}));
  line->addLayout(words, 1);
  for (const Notice::Choice& choice : row.choices) {
    QPushButton* const button =
        make_button(choice.text, choice.name, line->count() == 1 ? row.first_choice : Emphasis::plain);
    button->setProperty("compact", true);
    button->setAccessibleDescription(row.title);
    connect(button, &QPushButton::clicked, this, choice.action);
    line->addWidget(button);
  }
  return frame;
}

}  // namespace ludo
