#include "bots/protocol/protocol.h"

namespace ludo {

#define LUDO_GAME(game)       \
  namespace game {            \
  const Protocol& protocol(); \
  }
#include "generated/games_with_protocols.inc"

const Protocol& protocol_for([[maybe_unused]] const Game& game) {
#define LUDO_GAME(other) \
  if (game.name == #other) return other::protocol();
#include "generated/games_with_protocols.inc"
  return common_protocol();
}

}  // namespace ludo
