#include "tests/support/conformance.h"

#include "core/games/cassebloc/cassebloc.h"

namespace ludo::cassebloc {
namespace {

LUDOSTEP_CONFORMANCE(CasseBloc,
                     {.setups = {
                          {.seats = 2},
                          {.seats = 3, .map = "carousel", .options = {{"own_cell", "true"}, {"rounds", "5"}}},
                          {.seats = 4, .map = "no-borders", .options = {{"bricks_stop", "true"}}},
                          {.seats = 2, .options = {{"realtime", "true"}}},
                          {.seats = 4, .map = "powder-keg", .options = {{"own_cell", "true"}, {"realtime", "true"}}}}});

}  // namespace
}  // namespace ludo::cassebloc
