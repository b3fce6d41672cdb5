#include "core/games/regatta/regatta.h"

namespace ludo::regatta {

State Regatta::imagine(Setup& /*setup*/, const View& /*view*/, Dice& /*dice*/) {
  throw std::logic_error("imagine() is not written yet");
}

}  // namespace ludo::regatta
