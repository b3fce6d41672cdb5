#include "qtclient/model/node_connection.h"

namespace ludo {

NodeConnection::NodeConnection() {
  worker_.setMaxThreadCount(1);
}

NodeConnection::~NodeConnection() {
  close();
  worker_.waitForDone();
}

void NodeConnection::open(NodeConfig config) {
  close();
  worker_.start([this, opening = opening_, config = std::move(config)] {
    Result<std::unique_ptr<Node>> opened = Node::open(config, [this, opening](NodeUpdate update) {
      post(opening, [this, news = std::move(update)] { receive(news); });
    });
    if (!opened) {
      const NodeStatus failure{.phase = NodeStatus::Phase::stopped, .stop_reason = opened.error().text()};
      return post(opening, [this, failure] { emit updated({failure}); });
    }
    owned_ = std::move(*opened);
    post(opening, [this, node = owned_.get()] {
      node_ = node;
      for (const NodeUpdate& update : std::exchange(early_, {})) {
        if (node_ != nullptr) emit updated(update);
      }
    });
  });
}

void NodeConnection::close() {
  ++opening_;
  node_ = nullptr;
  early_.clear();
  worker_.start([this] {
    if (!owned_) return;
    owned_.reset();
    QMetaObject::invokeMethod(this, &NodeConnection::closed, Qt::QueuedConnection);
  });
}

void NodeConnection::post(int opening, std::function<void()> action) {
  const auto unless_stale = [this, opening, action = std::move(action)] {
    if (opening == opening_) action();
  };
  QMetaObject::invokeMethod(this, unless_stale, Qt::QueuedConnection);
}

void NodeConnection::receive(const NodeUpdate& update) {
  if (node_ == nullptr) {
    early_.push_back(update);
  } else {
    emit updated(update);
  }
}

}  // namespace ludo
