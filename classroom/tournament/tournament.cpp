#include "classroom/tournament/tournament.h"

#include <algorithm>
#include <set>

#include "bots/runner/program.h"
#include "classroom/batch/shared_keys.h"

namespace ludo {
namespace {

using Group = std::vector<const Contender*>;

/// The number of ways to choose, or some number above kTournamentJobsMax.
std::size_t group_count(std::size_t players, std::size_t size) {
  std::size_t count = 1;
  for (std::size_t i = 0; i < std::min(size, players - size) && count <= kTournamentJobsMax; ++i) {
    count = count * (players - i) / (i + 1);
  }
  return count;
}

std::vector<Group> groups_of(const Group& players, std::size_t size) {
  std::vector<Group> groups;
  std::vector<char> chosen(players.size());
  std::fill_n(chosen.begin(), size, 1);
  do {
    Group& group = groups.emplace_back();
    for (std::size_t i = 0; i < players.size(); ++i) {
      if (chosen[i] != 0) group.push_back(players[i]);
    }
  } while (std::prev_permutation(chosen.begin(), chosen.end()));
  return groups;
}

/// Each player of a group starts once from each seat. A group larger than the table plays in overlapping heats.
void add_rotations(Tournament& tournament, const Group& group, std::span<const std::uint64_t> seeds) {
  const TournamentEvent& event = tournament.events.back();
  for (const std::uint64_t seed : seeds) {
    for (std::size_t first = 0; first < group.size(); ++first) {
      Job& job = tournament.jobs.emplace_back(Job{event.name, &event.setup, seed});
      for (std::size_t seat = 0; seat < event.setup.setup.seats; ++seat)
        job.seats.push_back(group[(first + seat) % group.size()]);
    }
  }
}

TomlValue player_words(const TomlValue& entry) {
  return entry.is_table() ? entry.required("player") : entry;
}

Contender read_contender(const TomlValue& entry, BotLimits limits) {
  entry.checked(check_name(entry.key()));
  const PlayerSpec player = player_words(entry).text();
  if (entry.is_table()) entry.allow_only({"player", "folder"});
  if (entry.is_table() && entry["folder"].present()) {
    limits.own_folder = limits.folder /= entry["folder"].text();
  } else {
    // In `beta = "cmd:python3 bots/beta/main.py"`, the folder that bears the player's name is its own.
    const std::filesystem::path home = std::filesystem::absolute(limits.folder / "").lexically_normal();
    for (const std::filesystem::path& file : own_files(player, limits)) {
      const std::filesystem::path folder = file.parent_path();
      if (folder.filename() == entry.key() && !home.string().starts_with((folder / "").string()))
        limits.own_folder = folder;
    }
  }
  return make_contender(entry.key(), player, std::move(limits));
}

const Contender* named_player(const Tournament& tournament, const TomlValue& name) {
  const auto found = std::ranges::find(tournament.players, name.text(), &Contender::name);
  if (found != tournament.players.end() && !tournament.has_left(&*found)) return &*found;
  std::vector<std::string> names;
  names.reserve(tournament.current_players);
  for (std::size_t i = 0; i < tournament.current_players; ++i) names.push_back(tournament.players[i].name);
  name.fail(i18n("there is no player \"%1\"; did you mean \"%2\"?", plain_line(name.text(), 64),
                 nearest_word(name.text(), names)));
}

Group read_event_players(const Tournament& tournament, const TomlValue& list) {
  Group players;
  for (const TomlValue& name : list.items()) players.push_back(named_player(tournament, name));
  if (!list.present()) {
    for (std::size_t i = 0; i < tournament.current_players; ++i) players.push_back(&tournament.players[i]);
  }
  std::ranges::sort(players);
  if (std::ranges::adjacent_find(players) != players.end()) list.fail(i18n("a player is listed twice"));
  return players;
}

void schedule_event(Tournament& tournament, const TomlValue& table) {
  const TournamentEvent& event = tournament.events.back();
  const std::vector<std::uint64_t> seeds = read_seeds(table.required("seeds"));
  const std::size_t seats = event.setup.setup.seats;
  Group others = event.players;
  Group fixed;
  if (event.format == EventFormat::gauntlet) {
    if (seats == 1) table["seats"].fail(i18n("a gauntlet needs a second seat, for the champion's rival"));
    fixed.push_back(named_player(tournament, table.required("champion")));
    if (std::erase(others, fixed[0]) == 0)
      table["champion"].fail(i18n("the champion is not among this event's players"));
  } else if (table["champion"].present()) {
    table["champion"].fail(i18n("only a gauntlet has a champion"));
  }
  const std::size_t group_size = event.format == EventFormat::race ? others.size() : seats;
  const std::size_t chosen = group_size - fixed.size();
  if (tournament.jobs.size() + group_count(others.size(), chosen) * group_size * seeds.size() > kTournamentJobsMax) {
    table.fail(
        i18n("this makes more than %1 matches: use fewer seats or seeds, or another format", kTournamentJobsMax));
  }
  for (Group& group : groups_of(others, chosen)) {
    group.insert(group.begin(), fixed.begin(), fixed.end());
    add_rotations(tournament, group, seeds);
  }
}

/// Allies share a result, so an idle player would tie with the best.
void check_rivals(const TomlValue& table, const ResolvedSetup& resolved) {
  if (resolved.setup.seats == 1 || count_sides(resolved.prepared->start(0)->standings()) > 1) return;
  const Game& game = *resolved.game;
  for (const OptionSpec& option : game.options) {
    for (const std::string& choice : option.choices) {
      MatchSetup other = resolved.setup;
      other.options.push_back({option.key, choice});
      other.options = table.checked(normalize_options(game.options, other.options));
      const Result<std::unique_ptr<AnyMatch>> match = game.start(other);
      if (!match || count_sides((*match)->standings()) == 1) continue;
      table.fail(i18n("all the seats are allies, who cannot be ranked: add options = { %1 = \"%2\" }, or use seats = 1",
                      option.key, choice));
    }
  }
  table.fail(i18n("all the seats are allies, who cannot be ranked"));
}

int read_seats(const TomlValue& seats, const Game& game, const TournamentEvent& event) {
  const auto players = static_cast<int>(event.players.size());
  const int usual = event.format == EventFormat::race ? std::min(game.seats_max, players) : std::max(2, game.seats_min);
  const int count = seats.present() ? static_cast<int>(seats.integer(1, kSeatsMax)) : usual;
  seats.checked(game.check_seats(count));
  if (count > players) seats.fail(i18n("%1 players cannot fill %2 seats", players, count));
  return count;
}

void add_finished_matches(Tournament& tournament, const Schedule& schedule) {
  TournamentEvent& event = tournament.events.back();
  std::map<std::string_view, const Contender*> by_name;
  for (const Contender& player : tournament.players) by_name[player.name] = &player;
  std::set<const Contender*> players;
  for (const ScheduledMatch& match : schedule) {
    Job& job = tournament.jobs.emplace_back(Job{event.name, &event.setup, match.seed});
    for (const std::string& name : match.players) job.seats.push_back(by_name.at(name));
    players.insert(job.seats.begin(), job.seats.end());
  }
  event.players.assign(players.begin(), players.end());
}

void read_event(Tournament& tournament, const TomlValue& table, const TomlValue& entries,
                const std::filesystem::path& folder, const Schedules& finished) {
  table.allow_only({"name", "game", "map", "options", "seats", "seeds", "format", "champion", "players", "rank_by"});
  const std::string name = read_name(table.required("name"));
  if (std::ranges::find(tournament.events, name, &TournamentEvent::name) != tournament.events.end()) {
    table["name"].fail(i18n("two events are called \"%1\"", name));
  }
  const Game& game = read_game(table);
  TournamentEvent& event = tournament.events.emplace_back();
  event.name = name;
  event.format = static_cast<EventFormat>(table["format"].choice({"round-robin", "gauntlet", "race"}));
  event.finished = finished.contains(name);
  event.first_job = tournament.jobs.size();
  if (event.finished) {
    event.setup = read_setup(table, static_cast<int>(finished.at(name).front().players.size()), folder);
    add_finished_matches(tournament, finished.at(name));
  } else {
    event.players = read_event_players(tournament, table["players"]);
    for (const Contender* player : event.players) read_player(player_words(entries[player->name]), game);
    event.setup = read_setup(table, read_seats(table["seats"], game, event), folder);
    check_rivals(table, event.setup);
    schedule_event(tournament, table);
  }
  event.end_job = tournament.jobs.size();
  event.ranked_by_score =
      table["rank_by"].present() ? table["rank_by"].choice({"rank", "score"}) == 1 : event.setup.setup.seats == 1;
}

void add_former_players(Tournament& tournament, std::span<const TomlValue> events, const Schedules& finished) {
  std::set<std::string> names;
  for (const TomlValue& event : events) {
    const auto schedule = finished.find(event.required("name").text());
    if (schedule == finished.end()) continue;
    for (const ScheduledMatch& match : schedule->second) names.insert(match.players.begin(), match.players.end());
  }
  for (const Contender& player : tournament.players) names.erase(player.name);
  for (const std::string& name : names) tournament.players.push_back({.name = name});
}

}  // namespace

Result<Tournament> read_tournament(const std::filesystem::path& path, bool sandbox, const Schedules& finished) {
  Tournament tournament;
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  LUDO_TRY(read_toml(path, [&](const TomlValue& root) {
    root.allow_only({"title", "players", "events", "limits"});
    tournament.title = root["title"].present() ? read_name(root["title"]) : "Tournament";
    const BotLimits limits = read_limits(root["limits"], {.sandbox = sandbox, .folder = folder});
    const std::vector<TomlValue> entries = root.required("players").entries();
    if (entries.empty() || entries.size() > kTournamentPlayersMax) {
      root["players"].fail(i18n("there must be 1 to %1 players", kTournamentPlayersMax));
    }
    for (const TomlValue& entry : entries) tournament.players.push_back(read_contender(entry, limits));
    tournament.current_players = entries.size();
    const std::vector<TomlValue> events = root.required("events").items();
    add_former_players(tournament, events, finished);
    for (const TomlValue& table : events) read_event(tournament, table, root["players"], folder, finished);
  }));
  return tournament;
}

}  // namespace ludo
