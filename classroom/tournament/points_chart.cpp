#include "classroom/tournament/points_chart.h"

#include <fmt/format.h>

#include "formats/common/html.h"

namespace ludo {
namespace {

// They read on both the light and the dark panel.
constexpr std::array kLeaderColors{"#d08a10", "#3b93d6", "#2fa56b", "#e0584f",
                                   "#a06ad8", "#1fa7a7", "#d9649f", "#8a9a2b"};
constexpr std::array kLeaderDashes{"none", "9 5", "2 5"};
constexpr std::size_t kEventLabelsMax = 5;  // As fit on a phone.
constexpr std::size_t kEventLabelBytesMax = 12;

/// Places are in percent, so that the chart fits any width while its text keeps its size.
struct ChartScale {
  std::size_t events;
  int points;

  double x(std::size_t events_played) const {
    return 100.0 * static_cast<double>(events_played) / static_cast<double>(events);
  }
  double y(int total) const { return 100 - 100.0 * total / points; }
};

std::string chart_axes(const Tournament& tournament, const ChartScale& scale, int points_a_line) {
  std::string svg;
  for (int points = 0; points <= scale.points; points += points_a_line) {
    svg += fmt::format(
        R"(<line x2="100%" y1="{0:.2f}%" y2="{0:.2f}%"/><text x="-8" y="{0:.2f}%" dy="4" text-anchor="end">{1}</text>)",
        scale.y(points), points);
  }
  const std::size_t stride = (scale.events + kEventLabelsMax - 1) / kEventLabelsMax;
  for (std::size_t played = scale.events; played > 0; played -= std::min(played, stride)) {
    const std::string& name = tournament.events[played - 1].name;
    const std::string label = plain_line(name, kEventLabelBytesMax);
    svg += fmt::format(R"(<text x="{:.2f}%" y="100%" dy="20" text-anchor="middle">{}{}<title>{}</title></text>)",
                       scale.x(played), escaped(label), label == name ? "" : "&hellip;", escaped(name));
  }
  return svg + '\n';
}

std::string line_style(std::size_t place) {
  if (place >= kLeaderColors.size()) return R"(class="other")";
  return fmt::format(R"(color="{}" stroke-dasharray="{}")", kLeaderColors[place],
                     kLeaderDashes[place % kLeaderDashes.size()]);
}

std::string player_line(const Tournament& tournament, const ChartScale& scale, const PlayerStanding& standing,
                        std::size_t place) {
  const std::string name = escaped(standing.player->name);
  std::string corners = "0,100";
  std::string dots;
  int total = 0;
  for (std::size_t event = 0; event < scale.events; ++event) {
    total += standing.event_points[event].value_or(0);
    corners += fmt::format(" {:.2f},{:.2f}", scale.x(event + 1), scale.y(total));
    if (place >= kLeaderColors.size()) continue;
    dots += fmt::format(R"(<circle cx="{:.2f}%" cy="{:.2f}%" r="4"><title>{}: {} after {}</title></circle>)",
                        scale.x(event + 1), scale.y(total), name, total, escaped(tournament.events[event].name));
  }
  return fmt::format(R"(<g {}><svg viewBox="0 0 100 100" preserveAspectRatio="none">)"
                     R"(<polyline points="{}"><title>{}</title></polyline></svg>{}</g>)"
                     "\n",
                     line_style(place), corners, name, dots);
}

std::string legend_entry(std::size_t place, std::string_view html) {
  return fmt::format(R"(<span><svg width="28" height="8" {}><polyline points="1,4 27,4"/></svg> {}</span>)",
                     line_style(place), html);
}

}  // namespace

std::string points_chart_html(const Tournament& tournament, const TournamentStandings& standings) {
  if (tournament.events.empty() || standings.players.empty()) return {};
  const int best = std::max(standings.players.front().points, 10);
  const int points_a_line = 5 * ((best + 29) / 30);
  const ChartScale scale{tournament.events.size(), (best + points_a_line - 1) / points_a_line * points_a_line};
  std::string svg = chart_axes(tournament, scale, points_a_line);
  // The leaders come last, so that they lie on top.
  for (std::size_t place = standings.players.size(); place-- > 0;) {
    svg += player_line(tournament, scale, standings.players[place], place);
  }
  std::string legend;
  for (std::size_t place = 0; place < std::min(standings.players.size(), kLeaderColors.size()); ++place) {
    legend += legend_entry(place, escaped(standings.players[place].player->name));
  }
  if (standings.players.size() > kLeaderColors.size()) legend += legend_entry(kLeaderColors.size(), "the others");
  return fmt::format(R"(<h2>Points over the weeks</h2><p>Each player's total after each event.</p>
<div class="panel chart"><svg role="img" aria-label="A chart of the points by event, which the next table lists">
{}</svg><div>{}</div></div>
)",
                     svg, legend);
}

}  // namespace ludo
