#pragma once

#include <QThreadPool>

#include "net/node/node.h"

namespace ludo {

/// The window's line to one table at a time. Opening and leaving can take seconds, so both happen on another thread,
/// and in order: a port or a file is free again before the next table asks for it.
class NodeConnection : public QObject {
  Q_OBJECT

 public:
  NodeConnection();
  ~NodeConnection() override;

  /// Leaves the table before. One that cannot be opened reports that it has stopped, and why.
  void open(NodeConfig config);
  void close();

  /// Null until the first update, and if the table could not be opened.
  Node* node() const { return node_; }

 signals:
  void updated(const ludo::NodeUpdate& update);
  /// The table has been left, and its replay is as it will stay.
  void closed();

 private:
  void post(int opening, std::function<void()> action);
  void receive(const NodeUpdate& update);

  QThreadPool worker_;
  std::unique_ptr<Node> owned_;  // Only the worker touches this.
  Node* node_ = nullptr;
  int opening_ = 0;                // Tells this table's news from that of the ones before.
  std::vector<NodeUpdate> early_;  // A table may speak before Node::open() has returned.
};

}  // namespace ludo
