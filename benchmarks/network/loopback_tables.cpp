#include "benchmarks/network/loopback_tables.h"

#include <fmt/format.h>

namespace ludo {

LoopbackTables::LoopbackTables(HostPlan plan)
    : folder_(std::filesystem::temp_directory_path() / fmt::format("ludostep-tables-{:x}", random_number())) {
  open(std::move(plan));
}

LoopbackTables::~LoopbackTables() {
  while (!tables_.empty()) tables_.pop_back();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void LoopbackTables::join(std::vector<SeatRequest> seats) {
  open(JoinPlan{{Address::kLoopback, host_port_}, std::move(seats)});
}

void LoopbackTables::open(decltype(NodeConfig::plan) plan) {
  const auto machine = static_cast<int>(tables_.size());
  const std::string name = fmt::format("machine {}", machine);
  NodeConfig config{.profile = {folder_ / name, name, Identity::generate()},
                    .plan = std::move(plan),
                    .bind = Address::kLoopback,
                    .port = 0};
  const auto listen = [this, machine, step = std::int64_t{0}, admitted = false](const NodeUpdate& update) mutable {
    if (!admitted && (update.lobby || update.header)) {
      admitted = true;
      if (machine == 0) host_port_ = update.status.port;
      admitted_.reach(machine, 0);
    }
    const auto steps =
        std::ranges::count_if(update.entries, [](const Entry& entry) { return std::holds_alternative<Step>(entry); });
    if (update.header || steps > 0) steps_.reach(machine, step += steps);
  };
  Result<std::unique_ptr<Node>> table = Node::open(std::move(config), listen);
  if (!table) throw std::runtime_error(table.error().str());
  tables_.push_back(std::move(*table));
  admitted_.await(tables_.size(), 0);
}

}  // namespace ludo
