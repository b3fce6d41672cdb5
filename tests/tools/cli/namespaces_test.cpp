// Machines in network namespaces of their own, joined by bridges in one more. Nothing reaches a real interface.

#include <fmt/format.h>
#include <unistd.h>

#include <numeric>

#include "tests/tools/cli/support/party.h"

namespace ludo {
namespace {

class Namespaces : public testing::Test {
 protected:
  void SetUp() override {
    if (run(folder_, {"nft", "--version"}).exit_code != 0 || !add_namespace(kSwitch)) {
      GTEST_SKIP() << "this needs iproute2, nftables and the right to make network namespaces";
    }
    for (const int network : {1, 2}) ip(kSwitch, fmt::format("link add lan{} up type bridge", network));
  }

  void TearDown() override {
    for (const int machine : made_) run(folder_, {"ip", "netns", "delete", name_of(machine)});
  }

  /// Puts a machine on a network, as 10.77.NETWORK.(MACHINE + 1).
  void plug(int machine, int network) { plug(machine, network, network, machine + 1); }

  void plug(int machine, int network, int card, int host) {
    if (std::ranges::count(made_, machine) == 0) {
      ASSERT_TRUE(add_namespace(machine));
    }
    ip(kSwitch, fmt::format("link add m{0}n{1} master lan{2} up type veth peer name eth{1} netns {3}", machine, card,
                            network, name_of(machine)));
    ip(machine, fmt::format("address add 10.77.{0}.{1}/24 dev eth{2}", network, host, card));
    ip(machine, fmt::format("link set eth{} up", card));
  }

  /// Replaces the machine's rule for incoming UDP.
  void filter(int machine, const std::string& rule) {
    const std::string rules = fmt::format(
        "flush ruleset\ntable ip faults {{\nchain input {{\ntype filter hook input priority 0\n{}\n}}\n}}\n", rule);
    const Ran ran = run(folder_, inside(machine, "nft") + Words{"-f", folder_.write("rules", rules)});
    ASSERT_EQ(ran.exit_code, 0) << ran.err;
  }

  std::vector<nlohmann::json> find_from(int machine, const Words& flags = {}) {
    Program find(folder_, inside(machine, "ludostep") + Words{"find", "--json"} + flags);
    find.wait();
    return find.lines();
  }

  void join_all(int machines) {
    for (int machine = 1; machine < machines; ++machine) {
      party_.start(machine, {"join", party_.address_of(0, "10.77.1.1"), "--seat", "bot:random"});
    }
  }

  static std::string name_of(int machine) { return fmt::format("ludostep-{}-{}", getpid(), machine); }
  static Words inside(int machine, const std::string& program) {
    return {"ip", "netns", "exec", name_of(machine), program};
  }

  Party party_{[](int machine) { return inside(machine, "ludostep"); }};

 private:
  static constexpr int kSwitch = 99;

  bool add_namespace(int machine) {
    if (run(folder_, {"ip", "netns", "add", name_of(machine)}).exit_code != 0) return false;
    made_.push_back(machine);
    // In a chroot, a namespace can be made but not entered.
    return run(folder_, {"ip", "-n", name_of(machine), "link", "set", "lo", "up"}).exit_code == 0;
  }

  void ip(int machine, const std::string& words) {
    Words command{"ip", "-n", name_of(machine)};
    for (const std::string_view word : split(words)) command.emplace_back(word);
    const Ran ran = run(folder_, command);
    ASSERT_EQ(ran.exit_code, 0) << words << ": " << ran.err;
  }

  ScratchFolder folder_;
  std::vector<int> made_;
};

TEST_F(Namespaces, DiscoveryUsesEveryInterfaceAndListsATableOnce) {
  for (const auto& [machine, network] : {std::pair{0, 1}, {0, 2}, {1, 2}, {2, 1}, {2, 2}, {3, 1}})
    plug(machine, network);
  party_.host({"sevens", "--seats", "3", "--seat", "bot:best"}).await_event("listening");
  party_.start(1, {"host", "sevens", "--seats", "2"}).await_event("listening");
  ASSERT_TRUE(eventually([&] { return find_from(2).size() >= 2; }));
  EXPECT_EQ(find_from(2).size(), 2);
  EXPECT_EQ(find_from(2, {"--bind", "10.77.1.3"}).size(), 1);

  // The two guests are on different networks, so only the host reaches both.
  party_.start(1, {"join", party_.address_of(0, "10.77.2.1"), "--seat", "bot:best"});
  party_.start(3, {"join", find_from(3).at(0)["address"], "--seat", "bot:best"});
  party_.expect_one_valid_replay({0, 1, 3});
}

TEST_F(Namespaces, AHostWithCableAndWifiOnOneNetworkIsFoundAndJoinedOnBoth) {
  for (const int machine : {0, 1, 2}) plug(machine, 1);
  plug(0, 1, 9, 100);
  for (const std::string address : {"10.77.1.1", "10.77.1.100"}) {
    party_.start(0, {"host", "sevens", "--seats", "2", "--bind", address}).await_event("listening");
    EXPECT_TRUE(eventually([&] {
      const std::vector<nlohmann::json> found = find_from(1);
      return found.size() == 1 && found[0]["address"] == party_.address_of(0, address);
    })) << address;
  }

  party_.host({"sevens", "--seats", "3", "--seat", "bot:best"}).await_event("listening");
  ASSERT_TRUE(eventually([&] { return find_from(1).size() == 1; }));
  party_.start(1, {"join", party_.address_of(0, "10.77.1.1"), "--seat", "bot:best"});
  party_.start(2, {"join", party_.address_of(0, "10.77.1.100"), "--seat", "bot:best"});
  party_.expect_one_valid_replay({0, 1, 2});
}

TEST_F(Namespaces, TenMachinesAtTwentyPercentLossDropNobody) {
  for (int machine = 0; machine < 10; ++machine) {
    plug(machine, 1);
    filter(machine, "meta l4proto udp numgen random mod 100 < 20 drop");
  }
  party_.host({"zelfa", "--seed", "1", "--seats", "10", "--seat", "bot:random", "--set", "rounds=6"});
  join_all(10);
  party_.expect_one_valid_replay({0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  EXPECT_THAT(party_[0].events("away"), testing::IsEmpty()) << party_.ludostep({"inspect", "0.replay"}).out;

  std::vector<std::uint32_t> times;
  verify_file(party_.replay(0), [&](const MatchState&, const Entry& entry) {
    if (const Step* const step = std::get_if<Step>(&entry)) times.push_back(step->elapsed_ms);
  });
  fmt::print("{} steps, {} ms each on average\n", times.size(),
             std::accumulate(times.begin(), times.end(), std::size_t{0}) / times.size());
}

TEST_F(Namespaces, AHostThatIsCutOffPausesAndComesBackToANewSequencer) {
  for (const int machine : {0, 1, 2, 3}) plug(machine, 1);
  party_.host(Words{"sevens", "--seats", "3", "--stand-in-after", "600"} + party_.held_seat());
  join_all(3);
  party_.await_step(2, kHeldStep);
  filter(0, "meta l4proto udp drop");
  for (const int machine : {1, 2}) filter(machine, "ip saddr 10.77.1.1 drop");
  party_[0].await_event("paused");
  party_[1].await_event("away");
  EXPECT_EQ(find_from(3).at(0)["name"], party_[1].await_event("sequencer")["name"]);

  for (const int machine : {0, 1, 2}) filter(machine, "");
  EXPECT_EQ(party_[2].await_event("back")["name"], "M0");
  party_.release();
  party_.expect_one_valid_replay({0, 1, 2});
}

}  // namespace
}  // namespace ludo
