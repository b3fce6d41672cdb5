#include "tests/fuzz/moments.h"

#include <algorithm>
#include <deque>

#include "tests/fuzz/playing.h"
#include "tests/net/simulator/simulated_lan.h"

namespace ludo::fuzz {
namespace {

constexpr std::size_t kHeardPerMoment = 4;

class MomentTaker {
 public:
  MomentTaker() {
    SetupRequest three = varied_requests().front();
    three.seats = 3;
    begin({.setup = three, .think_ms = 8, .resign_from_step = 3, .password = "secret", .injected_desyncs = {{1, {2}}}});
    take(6, 1);
    take(12, 5);

    begin({.setup = three, .think_ms = 8, .injected_desyncs = {{2, {1, true}}}});
    take(3, 8);

    begin({.setup = varied_requests().front(), .injected_desyncs = {{1, {1, true}}}});
    take(3, 1600);

    begin({.setup = three, .think_ms = 500});
    lans_.back().play_until_step(1);
    lans_.back().crash(0);
    take(5, 1100);

    for (const SetupRequest& request : varied_requests()) {
      begin({.setup = request, .think_ms = 8});
      lans_.back().play_until_step(1);
      take(1, 4);
    }
    wipe_disks();
  }

  std::vector<Moment> taken;

 private:
  void begin(const LanPlan& plan) {
    SimulatedLan& lan = lans_.emplace_back(plan);
    lan.add_guest(0, {}, plan.password);
    first_of_lan_ = taken.size();
    for (int node = 0; node < lan.size(); ++node) {
      lan[node].tamper = [this, node](Message& message, std::vector<Bytes>&) { hear(node, message); };
    }
  }

  void hear(int node, const Message& message) {
    for (Moment& moment : std::span(taken).subspan(first_of_lan_)) {
      if (moment.next.size() < kHeardPerMoment && moment.endpoints[node].key != moment.identity.key()) {
        moment.next.push_back({static_cast<std::size_t>(node), message});
      }
    }
  }

  void take(int times, int gap_ms) {
    SimulatedLan& lan = lans_.back();
    for (int time = 0; time < times; ++time) {
      std::vector<Endpoint> endpoints;
      endpoints.reserve(lan.size() + 1);
      for (int node = 0; node < lan.size(); ++node) endpoints.push_back({lan[node].identity.key(), lan[node].address});
      endpoints.push_back({PublicKey{1}, {1, 1}});
      for (int node = 0; node < lan.size(); ++node) {
        const SimulatedLan::Host& self = lan[node];
        if (self.running())
          taken.push_back({*self.session, self.identity, lan.now(), self.injected_desync.has_value(), endpoints});
      }
      lan.run_for(gap_ms);
    }
  }

  /// So that a lobby's copy finds nothing of the match that followed.
  void wipe_disks() {
    for (SimulatedLan& lan : lans_) {
      for (int node = 0; node < lan.size(); ++node) {
        lan[node].file.clear();
        lan[node].journal.reset();
        lan[node].checked_entries = 0;
      }
    }
  }

  std::deque<SimulatedLan> lans_;  // A copy of a session still opens its match on the disk of its node.
  std::size_t first_of_lan_ = 0;
};

}  // namespace

const std::vector<Moment>& moments() {
  static const MomentTaker kTaker;
  return kTaker.taken;
}

}  // namespace ludo::fuzz
