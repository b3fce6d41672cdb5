#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/log/entry.h"

namespace ludo {

/// A desync's report: what happened, then a row for each field that differs and a column for each machine.
class DesyncTable : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(DesyncTable)

 public:
  DesyncTable(const Header& header, const DesyncNote& note, QWidget* parent = nullptr);
};

/// Opens the table in a window beside `parent`, with a last line such as where the report is saved.
QWidget* show_desync(const Header& header, const DesyncNote& note, const QString& footer, QWidget* parent);

}  // namespace ludo
