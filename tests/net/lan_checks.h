#pragma once

#include "replays/format/verify.h"
#include "tests/net/simulator/simulated_lan.h"
#include "tests/support/support.h"

namespace ludo {

inline LanPlan cards_for(int seats, std::uint64_t seed = 1) {
  return {.setup = {.game = "sevens", .seats = seats, .seed = seed, .options = {{"passes", "9"}}},
          .think_ms = 50,
          .resign_from_step = 1000};
}

/// The entries of one kind in a replay.
template <class Kind>
std::vector<Kind> entries_in(ByteView file) {
  std::vector<Kind> found;
  verify_replay(file, [&](const MatchState&, const Entry& entry) {
    if (const Kind* const wanted = std::get_if<Kind>(&entry)) found.push_back(*wanted);
  });
  return found;
}

inline void expect_one_valid_replay(SimulatedLan& lan, const std::vector<int>& nodes) {
  const Verification verified = verify_replay(lan[nodes.front()].file);
  EXPECT_EQ(verified.verdict, Verdict::valid) << verified.reason_text();
  for (const int node : nodes) EXPECT_TRUE(lan[node].file == lan[nodes.front()].file) << "node " << node;
}

inline MachineId machine_of(SimulatedLan& lan, int node) {
  return *lan[0].header->machine_with(lan[node].identity.key());
}

}  // namespace ludo
