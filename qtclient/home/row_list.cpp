#include "qtclient/home/row_list.h"

namespace ludo {

void RowList::add_row(const Row& row) {
  QLayout* const words =
      vbox({new ElidedLabel(row.title, {.bold = true}), new ElidedLabel(row.detail, {.pixels = 12, .muted = true})}, 0);
  if (!row.advice.isEmpty()) words->addWidget(named(wrapped_label(row.advice, "small"), "advice"));
  QLayout* const line = hbox({{words, 1}}, kByStyle, {10, 5, 7, 5});
  for (const Notice::Choice& choice : row.choices) {
    QPushButton* const button = make_button(choice.text, choice.name, this, choice.action,
                                            {.primary = row.first_is_primary && line->count() == 1, .compact = true});
    button->setAccessibleDescription(row.title);
    line->addWidget(button);
  }
  add(make_frame(line, "sunken"));
}

}  // namespace ludo
