#include "ui/widgets/widgets.h"

namespace ludo {

QLabel* plain_label(const QString& text, const char* role) {
  auto* const label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  if (role != nullptr) label->setProperty(role, true);
  return label;
}

QLabel* wrapped_label(const QString& text, const char* role) {
  QLabel* const label = plain_label(text, role);
  label->setWordWrap(true);
  label->setMinimumWidth(1);  // Or a long word would widen the window.
  return label;
}

QString plain_tooltip(const QString& text) {
  return text.isEmpty() ? text : "<p style=\"white-space: pre-wrap\">" + text.toHtmlEscaped() + "</p>";
}

}  // namespace ludo
