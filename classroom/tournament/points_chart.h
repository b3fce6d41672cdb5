#pragma once

#include "classroom/tournament/standings.h"

namespace ludo {

/// HTML for a chart of each player's points so far, event after event. The leaders have a colour and a name.
std::string points_chart_html(const Tournament& tournament, const TournamentStandings& standings);

}  // namespace ludo
