#include "benchmarks/network/bare_mesh.h"

#include <enet/enet.h>

#include <atomic>
#include <cstring>
#include <thread>
#include <vector>

#include "net/transport/address.h"
#include "platform/wakeup.h"

namespace ludo {

class BareMesh::Node {
 public:
  Node(int machine, Progress& steps) : machine_(machine), steps_(steps) {
    const ENetAddress address{ENET_HOST_TO_NET_32(Address::kLoopback), 0};
    host_ = enet_host_create(&address, kMachines, 1, 0, 0);
    if (host_ == nullptr) throw std::runtime_error("no port could be opened");
  }
  Node(const Node&) = delete;
  ~Node() {
    thread_ = {};
    enet_host_destroy(host_);
  }

  void dial(const Node& other) {
    ENetPeer* const peer = enet_host_connect(host_, &other.host_->address, 1, 0);
    if (other.machine_ == 0) leader_ = peer;
  }

  void start() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) turn();
    });
  }

  void give_order(std::uint32_t step) {
    ordered_ = step;
    wakeup_.ring();
  }

 private:
  enum class Kind : std::uint8_t { order, proposal, vote };
  struct Note {
    std::uint32_t step;
    Kind kind;
    std::array<char, 90> filling;
  };

  void turn() {
    for (ENetEvent event; enet_host_service(host_, &event, 0) > 0;) {
      if (event.type == ENET_EVENT_TYPE_CONNECT) {
        event.peer->packetThrottleDeceleration = 0;
        if (host_->connectedPeers == kMachines - 1) steps_.reach(machine_, 0);
      }
      if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
      Note note{};
      std::memcpy(&note, event.packet->data, std::min(sizeof note, event.packet->dataLength));
      enet_packet_destroy(event.packet);
      take(note);
    }
    if (const Note order{ordered_.exchange(0), Kind::order}; order.step != 0) {
      machine_ == 0 ? take(order) : void(enet_peer_send(leader_, 0, packet_of(order)));
    }
    enet_host_flush(host_);
    if (votes_ > kMachines / 2 && voted_ == step_) steps_.reach(machine_, step_);
    wakeup_.wait(host_->socket, -1, 10);
  }

  void take(const Note& note) {
    if (note.step < step_) return;
    if (std::exchange(step_, note.step) != note.step) votes_ = 0;
    if (note.kind != Kind::order) ++votes_;  // A proposal is its leader's vote.
    if (note.kind == Kind::vote) return;
    ++votes_;
    voted_ = step_;
    enet_host_broadcast(host_, 0, packet_of({step_, note.kind == Kind::order ? Kind::proposal : Kind::vote}));
  }

  static ENetPacket* packet_of(const Note& note) {
    return enet_packet_create(&note, sizeof note, ENET_PACKET_FLAG_UNSEQUENCED);
  }

  int machine_;
  Progress& steps_;
  ENetHost* host_ = nullptr;
  ENetPeer* leader_ = nullptr;
  Wakeup wakeup_;
  std::atomic<std::uint32_t> ordered_ = 0;
  std::uint32_t step_ = 0;
  std::uint32_t voted_ = 0;
  int votes_ = 0;
  std::jthread thread_;
};

BareMesh::BareMesh() {
  for (int machine = 0; machine < kMachines; ++machine) {
    nodes_[machine] = std::make_unique<Node>(machine, steps_);
    for (int earlier = 0; earlier < machine; ++earlier) nodes_[machine]->dial(*nodes_[earlier]);
  }
  for (const std::unique_ptr<Node>& node : nodes_) node->start();
}

BareMesh::~BareMesh() = default;

void BareMesh::give_order(int machine, std::uint32_t step) {
  nodes_.at(machine)->give_order(step + 1);
}

}  // namespace ludo
