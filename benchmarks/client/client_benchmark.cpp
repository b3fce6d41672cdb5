// The real client, left alone at a table over loopback while it is its player's turn. It runs on Qt's offscreen
// platform, unless QT_QPA_PLATFORM names another.

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <condition_variable>
#include <ctime>
#include <fstream>
#include <mutex>
#include <thread>

#include "core/rules/registry.h"
#include "formats/maps/setup_request.h"
#include "net/node/node.h"

namespace ludo {
namespace {

using namespace std::chrono_literals;

constexpr auto kSettling = 3s;
constexpr auto kIdling = 5s;

template <class T>
T surely(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().str());
  return *std::move(result);
}

/// A machine at the table, in this process.
class LocalMachine {
 public:
  LocalMachine(const std::filesystem::path& profile, decltype(NodeConfig::plan) plan)
      : table_(surely(Node::open(
            {.profile = surely(open_profile(profile)), .plan = std::move(plan), .bind = Address::kLoopback, .port = 0},
            [this](const NodeUpdate& update) {
              const std::scoped_lock lock(mutex_);
              status_ = update.status;
              changed_.notify_all();
            }))) {}

  NodeStatus wait_for(const std::string& what, const std::function<bool(const NodeStatus&)>& holds) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, 30s, [&] { return holds(status_); })) throw std::runtime_error("no sign of " + what);
    return status_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  NodeStatus status_;
  std::unique_ptr<Node> table_;
};

/// Bots on the host, and the last seat open.
HostPlan bots_and_a_guest(const Game& game) {
  const int seats = std::max(2, game.seats_usual);
  HostPlan plan{.setup = surely(resolve_setup({game.name, seats, 1})).setup, .seed_chosen = true};
  plan.seats.assign(seats - 1, {SeatRequest{"Bot", "bot:best"}});
  plan.seats.emplace_back();
  return plan;
}

/// Joins, and leaves when its turn comes. A client can take that seat back with no click.
std::filesystem::path saved_game_at(std::uint16_t port, const std::filesystem::path& profile) {
  LocalMachine guest(profile, JoinPlan{{Address::kLoopback, port}, {{"Guest", PlayerSpec()}}});
  return guest.wait_for("the guest's turn", [](const NodeStatus& status) { return !status.may_order.empty(); }).replay;
}

double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("the client has ended");
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double resident_megabytes(pid_t process) {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/" + std::to_string(process) + "/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void start_client(QProcess& client, const std::filesystem::path& profile, const std::filesystem::path& saved_game) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("QT_QPA_PLATFORM", environment.value("QT_QPA_PLATFORM", "offscreen"));
  environment.insert("PULSE_SERVER", "unix:" + QString(profile.c_str()) + "/silence");
  client.setProcessEnvironment(environment);
  client.start(QCoreApplication::applicationDirPath() + "/../bin/ludostep-client",
               {"--bind", "127.0.0.1", "--profile", profile.c_str(), "--resume", saved_game.c_str()});
  if (!client.waitForStarted()) throw std::runtime_error("the client does not start");
}

void measure_idle_table(benchmark::State& timer, const Game& game) {
  const QTemporaryDir scratch;
  const std::filesystem::path folder = scratch.path().toStdString();
  const HostPlan plan = bots_and_a_guest(game);
  LocalMachine host(folder / "host", plan);
  const std::uint16_t port = host.wait_for("a port", [](const NodeStatus& status) { return status.port != 0; }).port;
  const std::filesystem::path saved_game = saved_game_at(port, folder / "guest");
  host.wait_for("the guest's leaving", [](const NodeStatus& status) { return status.stand_in_at_ms.has_value(); });

  QProcess client;
  start_client(client, folder / "guest", saved_game);
  const auto awaits_client = [&](const NodeStatus& status) {
    return !status.stand_in_at_ms && status.silent.empty() && status.in_sync.size() == 2 &&
           status.awaited == SeatSet::only(plan.setup.seats - 1);
  };
  host.wait_for("the client", awaits_client);
  std::this_thread::sleep_for(kSettling);

  const auto process = static_cast<pid_t>(client.processId());
  while (timer.KeepRunning()) {
    const double before = cpu_seconds(process);
    std::this_thread::sleep_for(kIdling);
    timer.counters["core_percent"] = 100 * (cpu_seconds(process) - before) / kIdling.count();
    timer.counters["megabytes"] = resident_megabytes(process);
  }
  host.wait_for("the client, after its wait", awaits_client);
  client.kill();
  client.waitForFinished();
}

void idle_table(benchmark::State& timer, const Game* game) {
  try {
    measure_idle_table(timer, *game);
  } catch (const std::runtime_error& error) {
    timer.SkipWithError(error.what());
  }
}

}  // namespace
}  // namespace ludo

int main(int argc, char** argv) {
  benchmark::SetDefaultTimeUnit(benchmark::kSecond);
  benchmark::Initialize(&argc, argv);
  const QCoreApplication application(argc, argv);
  for (const ludo::Game* game : ludo::all_games()) {
    benchmark::RegisterBenchmark(("idle_table/" + game->name).c_str(), ludo::idle_table, game)->Iterations(1);
  }
  benchmark::RunSpecifiedBenchmarks();
}
