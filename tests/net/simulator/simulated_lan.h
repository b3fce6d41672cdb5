#pragma once

#include <queue>

#include "core/math/dice.h"
#include "formats/maps/setup_request.h"
#include "net/node/session.h"

namespace ludo {

struct Weather {
  int loss_percent = 0;
  int duplicate_percent = 0;
  int delay_ms = 1;
  int jitter_ms = 0;  // Which reorders packets too.
};

struct LanPlan {
  SetupRequest setup;  // Its seed drives the network too.
  int machines = 0;    // 0: one for each seat. The seats are dealt round them.
  bool seatless_host = false;
  bool face_down = false;
  Weather weather;
  int think_ms = 0;
  int stand_in_after_s = 2;
  std::uint32_t resign_from_step = 40;  // Keeps long games short.
  std::string player = "bot:random";    // What the seats claim to be.
  std::string password;
  std::map<int, InjectedDesync> injected_desyncs;
};

/// Real sessions on a seeded network with a clock of its own. After every event it checks that no two files disagree
/// and that no final entry has vanished, and throws if one does.
class SimulatedLan {
 public:
  struct Host {
    Identity identity;
    std::string name;
    Address address;
    std::optional<Session> session;
    std::optional<InjectedDesync> injected_desync;
    std::vector<SeatRequest> seats;
    int runs = 0;
    bool frozen = false;
    bool plays = true;

    // Its disk.
    std::optional<Header> header;
    Bytes file;
    std::optional<Bytes> journal;

    std::vector<DesyncNote> reports;
    std::vector<std::string> messages;
    /// It dies just before sending this many more packets.
    std::optional<int> packets_to_live;
    /// Makes it a bad peer: may change or add to each packet that it sends.
    std::function<void(Message& message, std::vector<Bytes>& extra)> tamper;
    /// Sees each message that it is sent, and may change it.
    std::function<void(Message& message)> overhear;

    Instant wake_at = 0;
    std::uint32_t seen_step = 0;
    Instant seen_step_at = 0;
    std::uint32_t checked_entries = 0;
    bool compared = true;  // Until its log forks, or its game is over.
    Instant looked_at = kLongAgo;

    Replica& replica() { return *session->replica(); }
    bool in_match() const { return session && session->replica() != nullptr; }
    bool running() const { return session && !session->closed(); }
    bool ended() const { return in_match() && session->replica()->state().ended(); }
  };

  explicit SimulatedLan(LanPlan plan);

  Host& operator[](int node) { return nodes_.at(node); }
  int size() const { return static_cast<int>(nodes_.size()); }
  Instant now() const { return now_; }
  Dice& dice() { return dice_; }
  /// The steps that are final on some machine.
  std::uint32_t steps() const { return steps_; }

  /// Returns whether `done` held before `limit_ms` had passed.
  bool run_until(const std::function<bool()>& done, int limit_ms = 60'000);
  void run_for(int ms);
  bool play_until_step(std::uint32_t step);
  /// Until no session is running.
  bool play_to_end();

  /// A new key asks to join a node. Returns its number.
  int add_guest(int door, std::vector<SeatRequest> seats, const std::string& password = "",
                const std::string& name = "Guest");
  /// A second machine, with a copy of that node's profile, asks `door` for one seat.
  int add_twin(int original, int door);
  void crash(int node);
  /// From its own files, looking for the others.
  void resume(int node);
  void rejoin(int node, int door);
  /// Asks the host for the same seats as at first.
  void restart_guest(int node);
  bool is_face_down() const { return plan_.face_down; }
  void freeze(int node, bool frozen);
  /// Runs `action` on a node's session, as its player would.
  void act(int node, const std::function<void(Session&)>& action);
  void inject(int from, int to, Bytes bytes);

  void set_weather(Weather weather) { plan_.weather = weather; }
  void cut(int from, int to) { cuts_[from].insert(to); }
  /// Cuts these nodes off from the rest, both ways.
  void isolate(SmallSet group);
  /// Runs until one node alone has made a new entry final, and loses every packet under way. Returns that node.
  std::optional<int> stop_at_lone_decision();
  void heal() { cuts_.fill({}); }

 private:
  struct Delivery {
    Instant at = 0;
    std::uint64_t number = 0;
    int from = 0;
    Address from_address;
    Endpoint to;
    mutable Bytes bytes;

    bool operator<(const Delivery& other) const { return std::tie(at, number) > std::tie(other.at, other.number); }
  };

  int add_node(const std::string& name);
  SessionConfig config_of(int node, const std::string& password);
  void boot(int node);
  void step(int node);
  bool give_orders(Host& node);
  void carry_out(int node, Effects effects);
  void post(int from, const Endpoint& to, Bytes bytes);
  void check_against_others(Host& node);

  LanPlan plan_;
  Dice dice_;
  Instant now_ = 0;
  std::vector<Host> nodes_;  // Never moved: sessions refer to them.
  std::array<SmallSet, 16> cuts_;
  std::priority_queue<Delivery> in_flight_;
  std::uint64_t posted_ = 0;
  std::vector<Bytes> agreed_;
  int last_decider_ = 0;
  std::uint32_t steps_ = 0;
};

}  // namespace ludo
