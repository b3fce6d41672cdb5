#pragma once

#include "replays/format/keys.h"

namespace ludo {

/// A machine as it comes to a table.
struct LobbyMember {
  Identity identity;
  std::string name;
  std::string password;
  Digest entropy{};  // Secret, and different each time that the program starts.

  Machine machine() const { return {name, identity.key()}; }
};

}  // namespace ludo
