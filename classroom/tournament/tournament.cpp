#include "classroom/tournament/tournament.h"

#include <algorithm>

#include "bots/runner/program.h"
#include "classroom/batch/shared_keys.h"

namespace ludo {
namespace {

enum class EventFormat : std::uint8_t { round_robin, gauntlet, race };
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
  const std::string player = player_words(entry).text();
  if (entry.is_table()) entry.allow_only({"player", "folder"});
  if (entry.is_table() && entry["folder"].present()) {
    limits.own_folder = limits.folder /= entry["folder"].text();
  } else {
    // In `beta = "cmd:python3 bots/beta/main.py"`, the folder that bears the player's name is its own.
    const std::filesystem::path home = std::filesystem::absolute(limits.folder / "").lexically_normal();
    for (const std::filesystem::path& file : own_files(player, limits)) {
      const std::filesystem::path folder = file.parent_path();
      if (folder.filename() == entry.key() && !home.native().starts_with((folder / "").native()))
        limits.own_folder = folder;
    }
  }
  return make_contender(entry.key(), player, std::move(limits));
}

const Contender* named_player(const Tournament& tournament, const TomlValue& name) {
  const auto found = std::ranges::find(tournament.players, name.text(), &Contender::name);
  if (found != tournament.players.end()) return &*found;
  std::vector<std::string> names;
  names.reserve(tournament.players.size());
  for (const Contender& player : tournament.players) names.push_back(player.name);
  name.fail(i18n("there is no player \"%1\"; did you mean \"%2\"?", plain_line(name.text(), 64),
                 nearest_word(name.text(), names)));
}

Group read_event_players(const Tournament& tournament, const TomlValue& list) {
  Group players;
  for (const TomlValue& name : list.items()) players.push_back(named_player(tournament, name));
  if (!list.present()) {
    for (const Contender& player : tournament.players) players.push_back(&player);
  }
  std::ranges::sort(players);
  if (std::ranges::adjacent_find(players) != players.end()) list.fail(i18n("a player is listed twice"));
  return players;
}

void schedule_event(Tournament& tournament, const TomlValue& table, EventFormat format) {
  const TournamentEvent& event = tournament.events.back();
  const std::vector<std::uint64_t> seeds = read_seeds(table.required("seeds"));
  const std::size_t seats = event.setup.setup.seats;
  Group others = event.players;
  Group fixed;
  if (format == EventFormat::gauntlet) {
    fixed.push_back(named_player(tournament, table.required("champion")));
    if (std::erase(others, fixed[0]) == 0)
      table["champion"].fail(i18n("the champion is not among this event's players"));
  } else if (table["champion"].present()) {
    table["champion"].fail(i18n("only a gauntlet has a champion"));
  }
  const std::size_t group_size = format == EventFormat::race ? others.size() : seats;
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

void read_event(Tournament& tournament, const TomlValue& table, const TomlValue& entries,
                const std::filesystem::path& folder) {
  table.allow_only({"name", "game", "map", "options", "seats", "seeds", "format", "champion", "players", "rank_by"});
  const std::string name = read_name(table.required("name"));
  if (std::ranges::find(tournament.events, name, &TournamentEvent::name) != tournament.events.end()) {
    table["name"].fail(i18n("two events are called \"%1\"", name));
  }
  const Game& game = read_game(table);
  const Group players = read_event_players(tournament, table["players"]);
  for (const Contender* player : players) read_player(player_words(entries[player->name]), game);
  const auto format = static_cast<EventFormat>(table["format"].choice({"round-robin", "gauntlet", "race"}));
  const int usual = format == EventFormat::race ? std::min(game.seats_max, static_cast<int>(players.size()))
                                                : std::max(2, game.seats_min);
  const int seats = table["seats"].present() ? static_cast<int>(table["seats"].integer(1, kSeatsMax)) : usual;
  table["seats"].checked(game.check_seats(seats));
  if (seats > std::ssize(players)) table["seats"].fail(i18n("%1 players cannot fill %2 seats", players.size(), seats));
  const bool by_score = table["rank_by"].present() ? table["rank_by"].choice({"rank", "score"}) == 1 : seats == 1;

  tournament.events.push_back({name, read_setup(table, seats, folder), players, by_score, tournament.jobs.size()});
  schedule_event(tournament, table, format);
  tournament.events.back().end_job = tournament.jobs.size();
}

}  // namespace

Result<Tournament> read_tournament(const std::filesystem::path& path, bool sandbox) {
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
    for (const TomlValue& table : root.required("events").items())
      read_event(tournament, table, root["players"], folder);
  }));
  return tournament;
}

}  // namespace ludo
