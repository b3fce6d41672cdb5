#include "core/search/hints.h"

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {

Hints<Zelfa> Zelfa::hints() {
  return {.effort = [](const View& /*view*/) { return Effort{.work = 100, .turns = 1}; }};
}

}  // namespace ludo::zelfa
