#include "ui/app/desync_table.h"

#include <QDialog>
#include <QHeaderView>
#include <QTableWidget>

#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

void add_report_row(QTableWidget& table, const DesyncNote& note, const QString& title,
                    const std::vector<std::string>& values) {
  const int row = table.rowCount();
  table.insertRow(row);
  for (int column = 0; column <= std::ssize(values) && column < table.columnCount(); ++column) {
    auto* const cell = new QTableWidgetItem(column == 0 ? title : to_qt(values[column - 1]));
    cell->setToolTip(plain_tooltip(cell->text()));
    if (column > 0 && std::ranges::count(values, values.front()) < std::ssize(values) &&
        note.minority.contains(note.hashes[column - 1].machine)) {
      cell->setFont(font_of_size(13, true));
      cell->setBackground(faded(theme().danger, 0.18));
    }
    table.setItem(row, column, cell);
  }
}

QTableWidget* report_table(const Header& header, const DesyncNote& note) {
  QStringList titles{DesyncTable::tr("Field")};
  std::vector<std::string> hashes;
  std::vector<std::string> builds;
  for (const MachineHash& reported : note.hashes) {
    const QString name = to_qt(header.machines.at(reported.machine).name);
    titles << (note.minority.contains(reported.machine) ? DesyncTable::tr("%1 (slipped)").arg(name) : name);
    hashes.push_back(to_string(reported.hash));
    builds.push_back(reported.build);
  }
  auto* const table = new QTableWidget(0, static_cast<int>(titles.size()));
  table->setAccessibleName(DesyncTable::tr("Fields that differ"));
  table->setHorizontalHeaderLabels(titles);
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table->setTabKeyNavigation(false);
  table->verticalHeader()->hide();
  table->setShowGrid(false);
  table->setAlternatingRowColors(true);
  table->setFrameShape(QFrame::NoFrame);
  table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
  table->horizontalHeader()->setMinimumSectionSize(165);
  table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  table->verticalHeader()->setMinimumSectionSize(38);
  table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  for (const FieldDifference& field : note.fields) add_report_row(*table, note, to_qt(field.path), field.values);
  add_report_row(*table, note, DesyncTable::tr("Hash of the whole state"), hashes);
  add_report_row(*table, note, DesyncTable::tr("Build"), builds);
  return table;
}

}  // namespace

DesyncTable::DesyncTable(const Header& header, const DesyncNote& note, QWidget* parent) : QWidget(parent) {
  QBoxLayout* const layout = vbox({plain_label(tr("Desync at step %1").arg(note.step), "heading")}, kByStyle, {});
  setLayout(layout);
  for (const MachineId machine : note.minority) {
    const QString outcome =
        note.repaired.contains(machine)
            ? tr("The machine of %1 computed another position. It replayed the agreed log, and now agrees.")
            : tr("The machine of %1 computed another position. It replayed the agreed log, and still differs.");
    layout->addWidget(wrapped_label(outcome.arg(to_qt(header.machines.at(machine).name))));
  }
  if (!note.orders.empty()) {
    const QString orders = to_qt(plain_line(join(note.orders, "; "), kReasonBytesMax));
    layout->addWidget(wrapped_label(tr("Orders of that step: %1").arg(orders), "muted"));
  }
  layout->addWidget(report_table(header, note), 1);
  if (note.fields_left_out > 0) {
    layout->addWidget(plain_label(tr("Other fields that differ: %1").arg(note.fields_left_out), "muted"));
  }
}

QWidget* show_desync(const Header& header, const DesyncNote& note, const QString& footer, QWidget* parent) {
  auto* const window = new QDialog(parent);
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->setWindowTitle(DesyncTable::tr("Desync report"));
  QLabel* const last_line = wrapped_label(footer, "muted");
  last_line->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QPushButton* const close = make_button(DesyncTable::tr("Close"), "close", window, &QDialog::close);
  window->setLayout(
      vbox({{new DesyncTable(header, note), 1}, last_line, {close, 0, Qt::AlignRight}}, kByStyle, {18, 16, 18, 14}));
  window->resize(780, 440);
  window->show();
  return window;
}

}  // namespace ludo
