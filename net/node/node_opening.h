#pragma once

#include "net/node/node.h"
#include "net/transport/link.h"
#include "profiles/key_lease.h"

namespace ludo {

/// What a node needs before its loop can start.
struct NodeParts {
  NodeConfig config;
  KeyLease key;
  std::unique_ptr<Link> link;     // Null when offline.
  std::optional<Header> resumed;  // For a ResumePlan.
};

/// Checks the plan, takes the key and opens the port.
Result<NodeParts> open_node_parts(NodeConfig config);

}  // namespace ludo
