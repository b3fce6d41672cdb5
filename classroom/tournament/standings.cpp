#include "classroom/tournament/standings.h"

#include <algorithm>

#include "platform/parallel.h"

namespace ludo {
namespace {

/// A player's results in one event. They are whole numbers, so that equal results tie exactly.
struct EventTally {
  std::int64_t merit = 0;  // The sum of its scores, or 2 for each rival beaten and 1 for each tie.
  int matches = 0;
  int scored = 0;

  std::pair<double, double> mean(bool by_score) const {
    if (scored == 0) return {-1, 0};
    // A match without a score is worse than any score, even a negative one.
    if (by_score) return {static_cast<double>(scored) / matches, static_cast<double>(merit) / scored};
    return {0, static_cast<double>(merit) / matches};
  }
};

std::vector<SeatResult> read_result(const Job& job, const std::filesystem::path& folder) {
  std::vector<SeatResult> seats;
  const Result<std::optional<MatchState>> state = job.result(folder);
  if (!state || !*state) return seats;
  for (const Standing& standing : (*state)->standings()) {
    const MatchState::SeatRecord& record = (*state)->seat(static_cast<Seat>(seats.size()));
    seats.push_back({standing, record.fault ? record.fault_reason.str() : ""});
    if (record.fault) seats.back().standing.score.reset();  // It was not the program that earned it.
  }
  return seats;
}

class Scorer {
 public:
  Scorer(const Tournament& tournament, TournamentStandings& standings)
      : tournament_(tournament), standings_(standings), rated_(standings.wins) {}

  void add_event(const TournamentEvent& event) {
    std::vector<EventTally> tallies(tournament_.players.size());
    for (std::size_t job = event.first_job; job < event.end_job; ++job) {
      for (std::size_t seat = 0; seat < standings_.results[job].size(); ++seat) add_seat(event, job, seat, tallies);
    }
    for (PlayerStanding& standing : standings_.players) standing.event_points.emplace_back();
    const auto mean = [&](const Contender* player) {
      return tallies[tournament_.place_of(player)].mean(event.ranked_by_score);
    };
    for (const Contender* player : event.players) {
      const std::size_t place = tournament_.place_of(player);
      const auto ahead =
          std::ranges::count_if(event.players, [&](const Contender* rival) { return mean(rival) > mean(player); });
      const int points = tallies[place].scored == 0
                             ? 0
                             : event_points(static_cast<int>(ahead) + 1, static_cast<int>(event.players.size()));
      standings_.players[place].event_points.back() = points;
      standings_.players[place].points += points;
    }
  }

  std::vector<Rating> ratings() const { return rate(rated_); }

 private:
  void add_seat(const TournamentEvent& event, std::size_t job, std::size_t seat, std::vector<EventTally>& tallies) {
    const std::vector<SeatResult>& results = standings_.results[job];
    const Standing& own = results[seat].standing;
    const std::size_t place = tournament_.place_of(tournament_.jobs[job].seats[seat]);
    bool beat_someone = results.size() == 1;
    for (std::size_t other = 0; other < results.size(); ++other) {
      if (other == seat) continue;
      const int rival_rank = results[other].standing.rank;
      const int halves = own.rank < rival_rank ? 2 : own.rank == rival_rank ? 1 : 0;
      const std::size_t rival = tournament_.place_of(tournament_.jobs[job].seats[other]);
      beat_someone = beat_someone || halves == 2;
      standings_.wins[place][rival] += halves / 2.0;
      // However many rivals it has, a match is one piece of evidence.
      rated_[place][rival] += halves / 2.0 / static_cast<double>(results.size() - 1);
      if (!event.ranked_by_score) tallies[place].merit += halves;
    }
    if (event.ranked_by_score) tallies[place].merit += own.score.value_or(0);
    ++tallies[place].matches;
    tallies[place].scored += own.score ? 1 : 0;
    PlayerStanding& standing = standings_.players[place];
    ++standing.played;
    standing.wins += own.rank == 1 && own.score && beat_someone ? 1 : 0;
    standing.faults += results[seat].fault.empty() ? 0 : 1;
  }

  const Tournament& tournament_;
  TournamentStandings& standings_;
  WinMatrix rated_;
};

}  // namespace

int event_points(int rank, int players) {
  return (10 * (players + 1 - rank) + players - 1) / players;
}

TournamentStandings work_out_standings(const Tournament& tournament, const Batch& batch) {
  TournamentStandings standings;
  standings.results.resize(tournament.jobs.size());
  in_parallel(tournament.jobs.size(), batch.threads,
              [&](std::size_t job) { standings.results[job] = read_result(tournament.jobs[job], batch.folder); });
  standings.wins.assign(tournament.players.size(), std::vector<double>(tournament.players.size()));
  for (const Contender& player : tournament.players) standings.players.push_back({&player});

  Scorer scorer(tournament, standings);
  for (const TournamentEvent& event : tournament.events) scorer.add_event(event);
  const std::vector<Rating> ratings = scorer.ratings();
  for (PlayerStanding& standing : standings.players) {
    standing.rating = ratings[tournament.place_of(standing.player)];
    for (const PlayerStanding& rival : standings.players) standing.rank += rival.points > standing.points ? 1 : 0;
  }
  std::ranges::stable_sort(standings.players, {}, [](const PlayerStanding& standing) {
    return std::pair(standing.rank, -standing.rating.elo);
  });
  return standings;
}

std::vector<Row> standings_rows(const Tournament& tournament, const TournamentStandings& standings) {
  std::vector<Row> rows{{"rank", "name", "points", "played", "wins", "faults", "rating", "rating_error"}};
  for (const TournamentEvent& event : tournament.events) rows[0].push_back(event.name);
  for (const PlayerStanding& standing : standings.players) {
    Row row{std::to_string(standing.rank), standing.player->name};
    for (const int number : {standing.points, standing.played, standing.wins, standing.faults, standing.rating.elo,
                             standing.rating.error}) {
      row.push_back(std::to_string(number));
    }
    for (const std::optional<int> points : standing.event_points) row.push_back(points ? std::to_string(*points) : "");
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace ludo
