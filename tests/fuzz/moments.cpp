#include "tests/fuzz/moments.h"

#include <algorithm>
#include <deque>

#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/net/simulator/simulated_lan.h"
#include "tests/support/support.h"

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

    for (const SetupRequest& request : varied_requests()) {
      if (!request.options.empty()) continue;
      const bool deals = !start_match(request)->deck().empty();
      begin({.setup = request, .face_down = true, .think_ms = 8, .resign_from_step = 2});
      if (deals) take(7, 2);
      lans_.back().play_until_step(1);
      take(deals ? 8 : 3, 4);
    }
    require(taken.size() <= 256, "one byte chooses a moment");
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

Table seed_table(const Bytes& map) {
  return {.chat = {{"Zoë", "hello"}, {"B", "", ChatLine::Kind::left}},
          .chat_lines = 2,
          .last_match = Hash{1},
          .scores = {{PublicKey{1}, "Zoë", 3}},
          .series = {1, {{"next", map}}}};
}

void check_shown_table(const Table& table) {
  for (const ChatLine& line : table.chat) require_plain(line.words());
  for (const Score& score : table.scores) require_plain(score.words());
  for (const SeriesMap& map : table.series.to_come) require_plain(map.name);
  require(std::cmp_less_equal(table.series.length(), kSeriesMatchesMax));
}

}  // namespace ludo::fuzz
