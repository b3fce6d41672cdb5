#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <stdexcept>

namespace ludo {

/// A connection to SQLite, for the thread that makes it. Whatever fails throws a Failure.
class Database {
 public:
  struct Failure : std::runtime_error {
    explicit Failure(const QSqlError& error);
    explicit Failure(const char* damage) : std::runtime_error(damage), damaged(true) {}
    bool damaged;  // The file's content is at fault, rather than the disk or another program.
  };

  static constexpr const char* kInMemory = ":memory:";

  explicit Database(const QString& file);
  Database(const Database&) = delete;
  ~Database();

  /// `values` take the places of the question marks.
  QSqlQuery run(const QString& sql, const QVariantList& values = {});
  /// The first column of the first row.
  QVariant value(const QString& sql, const QVariantList& values = {});

 private:
  QSqlDatabase connection_;
};

}  // namespace ludo
