#include "core/games/galax/galax.h"

namespace ludo::galax {

State Galax::imagine(Setup& /*setup*/, const View& /*view*/, Dice& /*dice*/) {
  throw std::logic_error("imagine() is not written yet");
}

}  // namespace ludo::galax
