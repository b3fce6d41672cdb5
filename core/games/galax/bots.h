#pragma once

#include "core/games/galax/galax.h"

namespace ludo::galax {

/// How boldly to wage the war. The defaults are bot:best's, and so must not change.
struct Doctrine {
  int force_percent = 115;  // Of the garrison that a raid expects to meet,
  int spare_ships = 4;      // with these on top.
  int payback_years = 25;   // An independent star must repay the ships that it costs within these.
  int reach_ticks = 50;     // Of a raid. It grows by a tick a year.
  int convoy_min = 5;       // Fewer idle ships stay where they are.
};

Order plan_year(const View& view, const Doctrine& doctrine);

}  // namespace ludo::galax
