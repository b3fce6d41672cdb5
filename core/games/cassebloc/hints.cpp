#include "core/search/hints.h"

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {

Hints<CasseBloc> CasseBloc::hints() {
  return {.effort = [](const View& /*view*/) { return Effort{.work = 30, .turns = 2}; }};
}

}  // namespace ludo::cassebloc
