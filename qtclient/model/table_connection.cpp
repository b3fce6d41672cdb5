#include "qtclient/model/table_connection.h"

namespace ludo {

TableConnection::TableConnection() {
  worker_.setMaxThreadCount(1);
}

TableConnection::~TableConnection() {
  close();
  worker_.waitForDone();
}

void TableConnection::open(TableConfig config) {
  close();
  worker_.start([this, opening = opening_, config = std::move(config)] {
    Result<std::unique_ptr<Table>> opened = Table::open(config, [this, opening](TableUpdate update) {
      post(opening, [this, news = std::move(update)] { receive(news); });
    });
    if (!opened) {
      const TableStatus failure{.phase = TableStatus::Phase::stopped, .stop_reason = opened.error().text()};
      return post(opening, [this, failure] { emit updated({failure}); });
    }
    owned_ = std::move(*opened);
    post(opening, [this, table = owned_.get()] {
      table_ = table;
      for (const TableUpdate& update : std::exchange(early_, {})) {
        if (table_ != nullptr) emit updated(update);
      }
    });
  });
}

void TableConnection::close() {
  ++opening_;
  table_ = nullptr;
  early_.clear();
  worker_.start([this] {
    if (!owned_) return;
    owned_.reset();
    QMetaObject::invokeMethod(this, &TableConnection::closed, Qt::QueuedConnection);
  });
}

void TableConnection::post(int opening, std::function<void()> action) {
  const auto unless_stale = [this, opening, action = std::move(action)] {
    if (opening == opening_) action();
  };
  QMetaObject::invokeMethod(this, unless_stale, Qt::QueuedConnection);
}

void TableConnection::receive(const TableUpdate& update) {
  if (table_ == nullptr) {
    early_.push_back(update);
  } else {
    emit updated(update);
  }
}

}  // namespace ludo
