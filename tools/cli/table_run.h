#pragma once

#include "bots/runner/bot_limits.h"
#include "net/node/node.h"
#include "tools/cli/command.h"

namespace ludo {

/// The flags that `host` and `join` share.
struct TableFlags {
  std::vector<std::string> players;
  std::string bind;
  std::optional<int> port;
  std::string name;
  std::string profile;
  std::string record;
  std::string password;
  int pace_ms = 0;
  std::optional<int> corrupt_at;
  int give_up_after_s = 60;
  bool continue_alone = false;
  BotLimits limits;
  bool json = false;

  /// Returns the --seat flag.
  Parameter declare(Command& command);
  /// A configuration that still lacks its plan.
  Result<NodeConfig> configure() const;
  std::vector<SeatRequest> requests(const Profile& owner) const;
};

/// Opens the table, prints what happens there until it closes, and then the result.
Exit run_table(NodeConfig config, const TableFlags& flags);

}  // namespace ludo
