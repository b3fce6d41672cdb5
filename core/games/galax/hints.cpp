#include "core/search/hints.h"

#include "core/games/galax/galax.h"

namespace ludo::galax {

Hints<Galax> Galax::hints() {
  return {.effort = [](const View& /*view*/) { return Effort{.work = 100, .turns = 8}; }};
}

}  // namespace ludo::galax
