#pragma once

#include <QThreadPool>

#include "net/table/table.h"

namespace ludo {

/// The window's line to one table at a time. Opening and leaving can take seconds, so both happen on another thread,
/// and in order: a port or a file is free again before the next table asks for it.
class TableConnection : public QObject {
  Q_OBJECT

 public:
  TableConnection();
  ~TableConnection() override;

  /// Leaves the table before. One that cannot be opened reports that it has stopped, and why.
  void open(TableConfig config);
  void close();

  /// Null until the first update, and if the table could not be opened.
  Table* table() const { return table_; }

 signals:
  void updated(const ludo::TableUpdate& update);
  /// The table has been left, and its replay is as it will stay.
  void closed();

 private:
  void post(int opening, std::function<void()> action);
  void receive(const TableUpdate& update);

  QThreadPool worker_;
  std::unique_ptr<Table> owned_;  // Only the worker touches this.
  Table* table_ = nullptr;
  int opening_ = 0;                 // Tells this table's news from that of the ones before.
  std::vector<TableUpdate> early_;  // A table may speak before Table::open() has returned.
};

}  // namespace ludo
