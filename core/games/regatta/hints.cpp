#include "core/search/hints.h"

#include "core/games/regatta/regatta.h"

namespace ludo::regatta {

Hints<Regatta> Regatta::hints() {
  return {.effort = [](const View& /*view*/) { return Effort{.work = 10, .turns = 1}; }};
}

}  // namespace ludo::regatta
