#include "core/games/sevens/sevens.h"

namespace ludo::sevens {

State Sevens::imagine(Setup& /*setup*/, const View& /*view*/, Dice& /*dice*/) {
  throw std::logic_error("imagine() is not written yet");
}

}  // namespace ludo::sevens
