#include "classroom/tournament/tournament.h"

#include <algorithm>

#include "bots/runner/program.h"
#include "classroom/batch/drawn_seeds.h"
#include "classroom/batch/shared_keys.h"
#include "platform/files.h"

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
void add_rotations(Tournament& tournament, const Group& group, const SeedsKey& seeds) {
  const TournamentEvent& event = tournament.events.back();
  for (const std::uint64_t seed : seeds.list) {
    for (std::size_t first = 0; first < group.size(); ++first) {
      Job& job = tournament.jobs.emplace_back(Job{event.name, &event.setup, seed});
      job.drawn_seed = seeds.count > 0;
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

/// The file that is being read.
struct TournamentFile {
  const TomlValue& root;
  const TournamentContext& context;
  std::filesystem::path folder;
  BotLimits limits;
};

const Contender* add_player(Tournament& tournament, Contender player) {
  const auto [place, is_new] = tournament.places.emplace(player.name, tournament.players.size());
  if (is_new) tournament.players.push_back(std::move(player));
  return &tournament.players[place->second];
}

/// An event's own `hand_ins`, `roster` and `program` come before the file's.
void read_entries(Tournament& tournament, const TomlValue& table, const TournamentFile& file, const Game& game) {
  const auto key = [&](std::string_view name) { return table[name].present() ? table[name] : file.root[name]; };
  // A finished event does without its download, and says so itself if a match is then lost.
  if (tournament.events.back().finished &&
      (!key("hand_ins").present() || !file_exists(file.folder / key("hand_ins").text())))
    return;
  if (!key("hand_ins").present()) {
    if (tournament.typed_players == 0)
      table.fail(i18n("this event has no players: give it hand_ins, or list them under [players]"));
    return;
  }
  std::optional<Roster> roster;
  if (const TomlValue name = key("roster"); name.present())
    roster = name.checked(read_roster(file.folder / name.text(), file.context.roster_encoding));
  const ClassDownload download{file.folder / key("hand_ins").text(), roster ? &*roster : nullptr,
                               read_program(key("program"), game), file.context.zip_encoding};
  ClassEntries& entries = tournament.events.back().entries =
      key("hand_ins").checked(enter_class(download, game, file.limits, tournament.term_names));
  const auto is_typed = [&](const Contender& player) { return file.root["players"][player.name].present(); };
  for (const Contender& player : entries.players) {
    if (is_typed(player))
      entries.notices.push_back(i18n("%1 is played by its line in [players], not by its hand-in", player.name));
  }
  std::erase_if(entries.players, is_typed);
  if (entries.players.empty() && !entries.notices.empty() && tournament.typed_players == 0)
    key("hand_ins").fail(i18n("no hand-in can play: %1", entries.notices.front()));
}

/// All who can play in the last event.
Group candidates(const Tournament& tournament) {
  Group players;
  for (std::size_t i = 0; i < tournament.typed_players; ++i) players.push_back(&tournament.players[i]);
  for (const Contender& player : tournament.events.back().entries.players) players.push_back(&player);
  return players;
}

const Contender* named_player(const Tournament& tournament, const TomlValue& name) {
  std::vector<std::string> names;
  for (const Contender* player : candidates(tournament)) {
    if (player->name == name.text()) return player;
    names.push_back(player->name);
  }
  if (std::ranges::count(tournament.events.back().entries.absent, name.text()) > 0)
    name.fail(i18n("%1 has handed in no program that can play", name.text()));
  name.fail(i18n("there is no player \"%1\"; did you mean \"%2\"?", plain_line(name.text(), 64),
                 nearest_word(name.text(), names)));
}

Group read_event_players(Tournament& tournament, const TomlValue& list) {
  Group players = list.present() ? Group() : candidates(tournament);
  for (const TomlValue& name : list.items()) {
    const bool is_absent = std::ranges::count(tournament.events.back().entries.absent, name.text()) > 0;
    const auto place = tournament.places.find(name.text());
    const bool is_typed = place != tournament.places.end() && place->second < tournament.typed_players;
    if (!is_absent || is_typed) players.push_back(named_player(tournament, name));
  }
  std::ranges::sort(players, {}, &Contender::name);
  if (std::ranges::adjacent_find(players) != players.end()) list.fail(i18n("a player is listed twice"));
  if (players.size() > kTournamentPlayersMax)
    list.fail(i18n("an event may have at most %1 players", kTournamentPlayersMax));
  for (const Contender* player : players) add_player(tournament, {.name = player->name});
  return players;
}

void schedule_event(Tournament& tournament, const TomlValue& table, const std::filesystem::path& out) {
  const TournamentEvent& event = tournament.events.back();
  SeedsKey seeds = read_seeds(table.required("seeds"));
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
  const std::size_t seed_count = std::max(seeds.count, seeds.list.size());
  if (tournament.jobs.size() + group_count(others.size(), chosen) * group_size * seed_count > kTournamentJobsMax) {
    table.fail(
        i18n("this makes more than %1 matches: use fewer seats or seeds, or another format", kTournamentJobsMax));
  }
  if (seeds.count > 0)
    seeds.list = table["seeds"].checked(DrawnSeeds(out, event.name).seeds_for(event.players, seeds.count));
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
  std::map<std::string, const Contender*> players;
  for (const ScheduledMatch& match : schedule) {
    for (const std::string& name : match.players) players.emplace(name, nullptr);
  }
  for (auto& [name, player] : players) {
    player = add_player(tournament, {.name = name});
    const auto entry = std::ranges::find(event.entries.players, name, &Contender::name);
    if (entry != event.entries.players.end()) player = &*entry;
    event.players.push_back(player);
  }
  for (const ScheduledMatch& match : schedule) {
    Job& job = tournament.jobs.emplace_back(Job{event.name, &event.setup, match.seed});
    for (const std::string& name : match.players) job.seats.push_back(players.at(name));
  }
}

void read_event(Tournament& tournament, const TomlValue& table, const TournamentFile& file) {
  table.allow_only({"name", "game", "map", "options", "seats", "seeds", "format", "champion", "players", "rank_by",
                    "hand_ins", "roster", "program"});
  const Schedules& finished = file.context.finished;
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
    event.setup = read_setup(table, static_cast<int>(finished.at(name).front().players.size()), file.folder);
    if (file.context.damaged.contains(name)) read_entries(tournament, table, file, game);
    add_finished_matches(tournament, finished.at(name));
  } else {
    read_entries(tournament, table, file, game);
    event.players = read_event_players(tournament, table["players"]);
    for (const Contender* player : event.players) {
      if (const TomlValue entry = file.root["players"][player->name]; entry.present())
        read_player(player_words(entry), game);
    }
    event.setup = read_setup(table, read_seats(table["seats"], game, event), file.folder);
    check_rivals(table, event.setup);
    schedule_event(tournament, table, file.context.out);
  }
  event.end_job = tournament.jobs.size();
  event.ranked_by_score =
      table["rank_by"].present() ? table["rank_by"].choice({"rank", "score"}) == 1 : event.setup.setup.seats == 1;
}

}  // namespace

Result<Tournament> read_tournament(const std::filesystem::path& path, const TournamentContext& context) {
  Tournament tournament;
  tournament.term_names = context.term_names;
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  LUDO_TRY(read_toml(path, [&](const TomlValue& root) {
    root.allow_only({"title", "players", "events", "limits", "hand_ins", "roster", "program"});
    tournament.title = root["title"].present() ? read_name(root["title"]) : "Tournament";
    const TournamentFile file{root, context, folder,
                              read_limits(root["limits"], {.sandbox = context.sandbox, .folder = folder})};
    const std::vector<TomlValue> entries = root["players"].entries();
    if (entries.size() > kTournamentPlayersMax)
      root["players"].fail(i18n("there must be 1 to %1 players", kTournamentPlayersMax));
    for (const TomlValue& entry : entries) add_player(tournament, read_contender(entry, file.limits));
    tournament.typed_players = entries.size();
    for (const TomlValue& table : root.required("events").items()) read_event(tournament, table, file);
  }));
  return tournament;
}

}  // namespace ludo
