#include "tests/support/conformance.h"

#include "core/games/zelfa/zelfa.h"

namespace ludo::zelfa {
namespace {

LUDOSTEP_CONFORMANCE(Zelfa, {.setups = {{.seats = 2},
                                        {.seats = 5, .map = "passes", .options = {{"teams", "free"}, {"rounds", "8"}}},
                                        {.seats = 10, .map = "ruins", .options = {{"fireball_damage", "13"}}}},
                             .seeds = 3});

}  // namespace
}  // namespace ludo::zelfa
