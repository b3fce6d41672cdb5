#include <algorithm>

#include <fmt/format.h>

#include "classroom/batch/result_words.h"
#include "classroom/tournament/points_chart.h"
#include "formats/common/html.h"
#include "replays/sidecars/bot_log.h"

namespace ludo {
namespace {

std::string ranking_html(const Tournament& tournament, const TournamentStandings& standings) {
  std::vector<Row> rows{{"Rank", "Player", "Points", "Played", "Wins", "Draws", "Faults", "Rating"}};
  const auto points_max = static_cast<double>(10 * std::max<std::size_t>(tournament.events.size(), 1));
  for (const PlayerStanding& standing : standings.players) {
    rows.push_back(
        {std::to_string(standing.rank), "<b>" + escaped(standing.player->name) + "</b>",
         fmt::format("<b>{}</b>{}", standing.points, html_meter(standing.points / points_max)),
         std::to_string(standing.played), std::to_string(standing.wins), std::to_string(standing.draws),
         fmt::format(R"(<span class="{}">{}</span>)", standing.faults > 0 ? "danger" : "muted", standing.faults),
         fmt::format("{} <small>&plusmn; {}</small>", standing.rating.elo, standing.rating.error)});
  }
  return "<h2>Standings</h2><p>Points decide. The rating is on the Elo scale, with its 95&nbsp;% margin.</p>" +
         html_table(rows, "llr");
}

std::string weeks_html(const Tournament& tournament, const TournamentStandings& standings) {
  std::vector<Row> rows{{"Player"}};
  for (const TournamentEvent& event : tournament.events) {
    rows[0].push_back(
        fmt::format("{}<br><small>{}</small>", escaped(event.name), escaped(event.setup.game->title.str())));
  }
  rows[0].emplace_back("Total");
  for (const PlayerStanding& standing : standings.players) {
    Row row{escaped(standing.player->name)};
    for (const std::optional<int> points : standing.event_points) {
      row.push_back(points ? std::to_string(*points) + html_meter(*points / 10.0) : "<small>not entered</small>");
    }
    row.push_back(fmt::format("<b>{}</b>", standing.points));
    rows.push_back(std::move(row));
  }
  return "<h2>Points by event</h2>" + html_table(rows, "lr");
}

/// As after a large gauntlet or race, whose cross table would be far larger than the list of its matches.
bool is_large_and_mostly_empty(const WinMatrix& wins) {
  constexpr std::size_t kPlayersMax = 100;
  std::size_t met = 0;
  for (std::size_t a = 0; a < wins.size(); ++a) {
    for (std::size_t b = 0; b < wins.size(); ++b) met += wins[a][b] + wins[b][a] > 0 ? 1 : 0;
  }
  return wins.size() > kPlayersMax && 2 * met < wins.size() * wins.size();
}

std::string cross_table_html(const Tournament& tournament, const TournamentStandings& standings) {
  if (is_large_and_mostly_empty(standings.wins)) return {};
  std::vector<Row> rows{{"Player"}};
  for (const PlayerStanding& standing : standings.players) {
    rows[0].push_back(escaped(standing.player->name));
    Row row{escaped(standing.player->name)};
    for (const PlayerStanding& rival : standings.players) {
      const double won = standings.wins[tournament.place_of(standing.player)][tournament.place_of(rival.player)];
      const double lost = standings.wins[tournament.place_of(rival.player)][tournament.place_of(standing.player)];
      const std::string tally = short_number(won) + "&ndash;" + short_number(lost);
      row.push_back(won + lost == 0 ? "<small>&middot;</small>"
                    : won > lost    ? "<b class=\"good\">" + tally + "</b>"
                                    : tally);
    }
    rows.push_back(std::move(row));
  }
  return "<h2>Cross table</h2><p>How often the row finished ahead of the column, and behind it. A tie is a half.</p>" +
         html_table(rows, "lr");
}

Row match_row(const Job& job, const std::vector<SeatResult>& results, bool with_pages) {
  Row row{fmt::format(R"(<a href="{}">replay</a>)", job.replay("replays").generic_string()), std::to_string(job.seed)};
  if (with_pages)
    row[0] = fmt::format(R"(<a href="pages/{}.html"><b>watch</b></a>&nbsp;&middot;&nbsp;{})", job.name(), row[0]);
  for (std::size_t seat = 0; seat < job.seats.size(); ++seat) {
    const SeatResult& result = results[seat];
    const Outcome outcome = result.standing.outcome.value_or(Outcome::loss);
    std::string& cell =
        row.emplace_back(fmt::format("<{0}>{1}. {2}</{0}> <small>{3}", outcome == Outcome::win ? "b" : "span",
                                     result.standing.rank, escaped(job.seats[seat]->name), outcome_name(outcome)));
    if (const std::string score = score_words(result.standing); !score.empty()) cell += ", " + score;
    cell += "</small>";
    if (result.fault.empty()) continue;
    cell += fmt::format(R"(<br><small class="danger">{} (<a href="{}">log</a>)</small>)", escaped(result.fault),
                        bot_log_path(job.replay("replays"), static_cast<Seat>(seat)).generic_string());
  }
  return row;
}

std::string matches_html(const Tournament& tournament, const TournamentStandings& standings, bool with_pages) {
  std::string html = fmt::format("<h2>Matches</h2><p>{}Replays open in ludostep-viewer.</p>",
                                 with_pages ? "Watch any match here in the browser. " : "");
  for (const TournamentEvent& event : tournament.events) {
    std::vector<Row> rows{{"Match", "Seed"}};
    for (int seat = 0; seat < event.setup.setup.seats; ++seat) rows[0].push_back(fmt::format("Seat {}", seat));
    const bool has_house = event.setup.game->traits.house_rivals;
    if (has_house) rows[0].emplace_back("The game's own rivals");
    for (std::size_t job = event.first_job; job < event.end_job; ++job) {
      rows.push_back(match_row(tournament.jobs[job], standings.results[job], with_pages));
      // In a one-seat event, a player's rank is among the other players.
      if (has_house)
        rows.back().push_back("<small>" + escaped(house_words(standings.house[job], event.setup.setup.seats > 1)) +
                              "</small>");
    }
    const std::string score = ascii_lower(event.setup.game->score_label.str());
    html += fmt::format("<details><summary>{} <small>({})</small></summary>{}{}</details>\n", escaped(event.name),
                        rows.size() - 1, score.empty() ? "" : "<p>The score is: " + escaped(score) + ".</p>",
                        html_table(rows, "l"));
  }
  return html;
}

}  // namespace

std::string standings_html(const Tournament& tournament, const TournamentStandings& standings, bool with_pages) {
  return html_page(tournament.title, kStandingsSubtitle,
                   html_figures({{std::to_string(tournament.players.size()), "players"},
                                 {std::to_string(tournament.events.size()), "events"},
                                 {std::to_string(tournament.jobs.size()), "matches"}}) +
                       ranking_html(tournament, standings) + points_chart_html(tournament, standings) +
                       weeks_html(tournament, standings) + cross_table_html(tournament, standings) +
                       matches_html(tournament, standings, with_pages));
}

}  // namespace ludo
