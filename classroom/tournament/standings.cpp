#include "classroom/tournament/standings.h"

#include <algorithm>

#include "core/rules/registry.h"
#include "platform/parallel.h"

namespace ludo {
namespace {

/// A player's results in one event. They are whole numbers, so that equal results tie exactly.
struct EventTally {
  int matches = 0;
  int rivals = 0;
  int half_wins = 0;  // 2 for each rival beaten, and 1 for each tie.
  int scores = 0;
  std::int64_t merit = 0;  // The sum of those scores.
  bool earns_points = false;

  /// Greater is better. A match without a score is worse than any score, even a negative one.
  std::pair<double, double> key(bool by_score) const {
    if (!earns_points) return {-1, 0};
    if (by_score) return {static_cast<double>(scores) / matches, static_cast<double>(merit) / scores};
    return {0, static_cast<double>(half_wins) / std::max(rivals, 1)};
  }
};

/// A player, by its place in Tournament::players, in a match or on a seed.
struct Competitor {
  std::size_t player;
  SeatResult* result;
};

std::vector<SeatResult> seat_results(const MatchState& state) {
  const bool lower_score_wins = (*find_rules(state.header().setup))->lower_score_wins;
  const std::vector<Standing> by_rules = state.match().standings();
  const std::optional<std::int64_t> lowest = std::ranges::min(by_rules, {}, &Standing::score).score;
  // Only in a game that keeps no score can a seat succeed without one.
  const bool scoreless = std::ranges::any_of(by_rules, [](const Standing& one) { return !one.failed && !one.score; });
  std::vector<SeatResult> results;
  for (const Standing& standing : state.standings()) {
    const MatchState::SeatRecord& record = state.seat(static_cast<Seat>(results.size()));
    SeatResult& result = results.emplace_back(SeatResult{standing});
    if (record.fault) {
      result.fault = record.fault_reason.str();
      result.standing.score.reset();  // It was not the program that earned it.
      continue;
    }
    result.completed = scoreless || standing.score;
    if (scoreless) {
      result.merit = standing.outcome == Outcome::win ? 2 : standing.outcome == Outcome::draw ? 1 : 0;
    } else if (!standing.failed && !lower_score_wins) {
      result.merit = standing.score;
    } else if (!standing.failed) {
      // A winner whose rivals all dropped out had no time to bring its score down.
      result.merit = -(standing.outcome == Outcome::win && lowest ? *lowest : *standing.score);
    }
  }
  return results;
}

/// Turns the one-seat matches of a seed into one contest, which the best score wins.
void rank_on_seed(std::span<const Competitor> competitors) {
  std::vector<std::optional<std::int64_t>> merits;
  for (const Competitor& competitor : competitors) merits.push_back(competitor.result->merit);
  const std::vector<Standing> ranked = rank_by(merits);
  const bool shared = std::ranges::count(ranked, 1, &Standing::rank) > 1;
  for (std::size_t i = 0; i < competitors.size(); ++i) {
    Standing& standing = competitors[i].result->standing;
    standing.rank = ranked[i].rank;
    standing.side = ranked[i].side;
    if (standing.outcome != Outcome::win) continue;
    standing.outcome = standing.rank > 1 ? Outcome::loss : shared ? Outcome::draw : Outcome::win;
  }
}

/// Lower is better: by outcome, and then by rank. Programs that failed all tie.
int finishing_place(const SeatResult& result) {
  constexpr int kPlacesPerOutcome = 1'000'000;
  if (!result.fault.empty()) return INT32_MAX;
  return static_cast<int>(result.standing.outcome.value_or(Outcome::loss)) * kPlacesPerOutcome + result.standing.rank;
}

/// 2 if `own` finished ahead, 1 for a tie and 0 if behind.
int half_wins_over(const SeatResult& own, const SeatResult& rival) {
  return finishing_place(own) < finishing_place(rival) ? 2 : finishing_place(own) == finishing_place(rival) ? 1 : 0;
}

class Scorer {
 public:
  Scorer(const Tournament& tournament, TournamentStandings& standings)
      : tournament_(tournament), standings_(standings) {}

  void add_event(const TournamentEvent& event) {
    const bool solo = event.setup.setup.seats == 1;
    std::map<std::uint64_t, std::vector<Competitor>> contests;
    for (std::size_t index = event.first_job; index < event.end_job; ++index) {
      const Job& job = tournament_.jobs[index];
      for (std::size_t seat = 0; seat < job.seats.size(); ++seat) {
        contests[solo ? job.seed : index].push_back(
            {tournament_.place_of(job.seats[seat]), &standings_.results[index][seat]});
      }
    }
    std::vector<EventTally> tallies(tournament_.players.size());
    for (const auto& [key, competitors] : contests) {
      if (solo) rank_on_seed(competitors);
      Contest& rated = rated_.emplace_back(Contest{solo ? key : tournament_.jobs[key].seed});
      for (const Competitor& competitor : competitors) {
        add_result(event, competitor, competitors, tallies[competitor.player]);
        rated.entrants.push_back(
            {competitor.player, competitor.result->standing.side, finishing_place(*competitor.result)});
      }
    }
    for (PlayerStanding& standing : standings_.players) standing.event_points.emplace_back();
    for (const Contender* player : event.players) {
      PlayerStanding& standing = standings_.players[tournament_.place_of(player)];
      const int points = points_in(event, tallies[tournament_.place_of(player)], tallies);
      standing.event_points.back() = points;
      standing.points += points;
    }
  }

  std::vector<Rating> ratings() const { return rate(tournament_.players.size(), rated_); }

 private:
  void add_result(const TournamentEvent& event, const Competitor& own, std::span<const Competitor> all,
                  EventTally& tally) {
    const SeatResult& result = *own.result;
    const auto is_rival = [&](const Competitor& other) { return other.result->standing.side != result.standing.side; };
    const auto rivals = static_cast<int>(std::ranges::count_if(all, is_rival));
    for (const Competitor& other : all) {
      if (!is_rival(other)) continue;
      const int half_wins = half_wins_over(result, *other.result);
      tally.half_wins += half_wins;
      standings_.wins[own.player][other.player] += half_wins / 2.0;
    }
    ++tally.matches;
    tally.rivals += rivals;
    tally.scores += result.merit ? 1 : 0;
    tally.merit += result.merit.value_or(0);
    tally.earns_points |= event.ranked_by_score ? result.merit.has_value() : result.completed;
    PlayerStanding& standing = standings_.players[own.player];
    ++standing.played;
    standing.wins += result.standing.outcome == Outcome::win ? 1 : 0;
    standing.draws += result.standing.outcome == Outcome::draw ? 1 : 0;
    standing.faults += result.fault.empty() ? 0 : 1;
  }

  static int points_in(const TournamentEvent& event, const EventTally& own, std::span<const EventTally> all) {
    if (!own.earns_points) return 0;
    // Most challengers may well lose every match, and would then share a high rank.
    if (event.format == EventFormat::gauntlet && !event.ranked_by_score && own.rivals > 0) {
      return (5 * own.half_wins + own.rivals - 1) / own.rivals;
    }
    const auto ahead = std::ranges::count_if(all, [&](const EventTally& rival) {
      return rival.key(event.ranked_by_score) > own.key(event.ranked_by_score);
    });
    return event_points(static_cast<int>(ahead) + 1, static_cast<int>(event.players.size()));
  }

  const Tournament& tournament_;
  TournamentStandings& standings_;
  std::vector<Contest> rated_;
};

}  // namespace

int event_points(int rank, int players) {
  return (10 * (players + 1 - rank) + players - 1) / players;
}

Result<TournamentStandings> work_out_standings(const Tournament& tournament, const Batch& batch) {
  TournamentStandings standings;
  standings.results.resize(tournament.jobs.size());
  standings.house.resize(tournament.jobs.size());
  std::vector<Result<void>> read(tournament.jobs.size());
  in_parallel(tournament.jobs.size(), batch.threads, [&](std::size_t index) {
    const Job& job = tournament.jobs[index];
    const Result<std::optional<MatchState>> state = job.result(batch.folder);
    if (state && *state) {
      standings.results[index] = seat_results(**state);
      standings.house[index] = (*state)->match().house_standings();
    } else {
      read[index] = state ? Error("%1 is still to play: run the command again", job.name()) : state.error();
    }
  });
  for (const Result<void>& one : read) LUDO_TRY(one);
  standings.wins.assign(tournament.players.size(), std::vector<double>(tournament.players.size()));
  for (const Contender& player : tournament.players) standings.players.push_back({&player});

  Scorer scorer(tournament, standings);
  for (const TournamentEvent& event : tournament.events) scorer.add_event(event);
  const std::vector<Rating> ratings = scorer.ratings();
  for (PlayerStanding& standing : standings.players) {
    standing.rating = ratings[tournament.place_of(standing.player)];
    for (const PlayerStanding& rival : standings.players) standing.rank += rival.points > standing.points ? 1 : 0;
  }
  std::ranges::sort(standings.players, {}, [](const PlayerStanding& standing) {
    return std::tuple(standing.rank, -standing.rating.elo, std::string_view(standing.player->name));
  });
  return standings;
}

std::vector<Row> standings_rows(const Tournament& tournament, const TournamentStandings& standings,
                                StandingsForm form) {
  std::vector<Row> rows{{"rank", "name", "points", "played", "wins", "draws", "faults", "rating", "rating_error"}};
  for (const TournamentEvent& event : tournament.events) rows[0].push_back(event.name);
  for (const PlayerStanding& standing : standings.players) {
    Row row{std::to_string(standing.rank), standing.player->name};
    for (const int number : {standing.points, standing.played, standing.wins, standing.draws, standing.faults,
                             standing.rating.elo, standing.rating.error}) {
      row.push_back(std::to_string(number));
    }
    for (const std::optional<int> points : standing.event_points) row.push_back(points ? std::to_string(*points) : "");
    rows.push_back(std::move(row));
  }
  if (form == StandingsForm::csv) {
    const auto draws = std::ranges::find(rows[0], "draws") - rows[0].begin();
    for (Row& row : rows) row.erase(row.begin() + draws);
  }
  return rows;
}

}  // namespace ludo
