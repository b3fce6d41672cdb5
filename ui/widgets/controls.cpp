#include "ui/widgets/controls.h"

#include <QScrollArea>
#include <QStyle>

#include "core/rules/registry.h"
#include "ui/widgets/display.h"

namespace ludo {

QPushButton* make_button(const QString& text, const char* name, Emphasis emphasis) {
  auto* const button = new QPushButton(text);
  button->setObjectName(name);
  button->setAutoDefault(true);
  button->setProperty("primary", emphasis == Emphasis::primary);
  return button;
}

void set_emphasis(QPushButton& button, Emphasis emphasis) {
  button.setProperty("primary", emphasis == Emphasis::primary);
  button.style()->polish(&button);
}

QLineEdit* make_line_edit(const QString& accessible_name, const char* name, const QString& placeholder) {
  auto* const edit = new QLineEdit;
  edit->setObjectName(name);
  edit->setAccessibleName(accessible_name);
  edit->setPlaceholderText(placeholder);
  return edit;
}

std::string typed_line(const QLineEdit& edit, std::size_t bytes_max) {
  return plain_line(edit.text().simplified().toStdString(), bytes_max);
}

QVBoxLayout* add_panel(QBoxLayout& parent, int stretch, const QString& heading) {
  auto* const panel = new QFrame;
  panel->setProperty("panel", true);
  parent.addWidget(panel, stretch);
  auto* const layout = new QVBoxLayout(panel);
  layout->setContentsMargins(14, 12, 14, 12);
  layout->setSpacing(8);
  if (!heading.isEmpty()) layout->addWidget(plain_label(heading, "heading"));
  return layout;
}

QVBoxLayout* centred_page(QWidget& page, QSize size_max) {
  auto* const content = new QWidget;
  content->setMaximumSize(size_max);
  auto* const outer = new QGridLayout(&page);
  outer->setContentsMargins(16, 10, 16, 14);
  outer->addWidget(content);
  auto* const layout = new QVBoxLayout(content);
  layout->setContentsMargins({});
  layout->setSpacing(12);
  return layout;
}

QScrollArea* scrolling(QWidget* content) {
  auto* const area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setProperty("bare", true);
  content->setAutoFillBackground(false);
  return area;
}

QString game_title(const std::string& game) {
  const Result<const Game*> found = find_game(game);
  return found ? display((*found)->title) : to_qt(plain_line(game, 32));
}

QString sentence(const Text& text, std::span<const std::string> seat_names) {
  QString words = display(text, seat_names);
  if (words.isEmpty()) return words;
  // A file's name keeps its spelling.
  const QString first_word = words.section(' ', 0, 0);
  if (!first_word.contains('.') && !first_word.contains('/')) words[0] = words[0].toUpper();
  return QString(".?!").contains(words.back()) ? words : words + '.';
}

QString name_list(const std::vector<std::string>& names) {
  QStringList list;
  for (const std::string& name : names) list << to_qt(name);
  return QLocale().language() == QLocale::C ? list.join(", ") : QLocale().createSeparatedList(list);
}

}  // namespace ludo
