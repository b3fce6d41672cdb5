#include "core/search/hints.h"

#include "core/games/sevens/sevens.h"

namespace ludo::sevens {

Hints<Sevens> Sevens::hints() {
  return {.effort = [](const View& /*view*/) { return Effort{.work = 20000, .turns = 100}; }};
}

}  // namespace ludo::sevens
