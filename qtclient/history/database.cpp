#include "qtclient/history/database.h"

#include <QSqlError>
#include <QUuid>

namespace ludo {
namespace {

/// SQLITE_ERROR (a table is missing), CORRUPT, CONSTRAINT and NOTADB.
bool is_damage(const QSqlError& error) {
  return QList{1, 11, 19, 26}.contains(error.nativeErrorCode().toInt() & 0xff);
}

}  // namespace

Database::Failure::Failure(const QSqlError& error)
    : std::runtime_error(error.text().toStdString()), damaged(is_damage(error)) {}

Database::Database(const QString& file)
    : connection_(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
  connection_.setDatabaseName(file);
  connection_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
}

Database::~Database() {
  const QString name = std::exchange(connection_, {}).connectionName();
  QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
  if (!connection_.isOpen() && !connection_.open()) throw Failure(connection_.lastError());
  QSqlQuery query(connection_);
  query.setForwardOnly(true);
  if (!query.prepare(sql)) throw Failure(query.lastError());
  for (const QVariant& bound : values) query.addBindValue(bound);
  if (!query.exec()) throw Failure(query.lastError());
  return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
  QSqlQuery query = run(sql, values);
  return query.next() ? query.value(0) : QVariant();
}

}  // namespace ludo
