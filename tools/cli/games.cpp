#include <fmt/format.h>

#include "formats/maps/maps.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct GamesFlags {
  std::string game;
  bool json = false;
};

Json game_json(const Game& game) {
  Json json{{"game", game.name},
            {"title", game.title.str()},
            {"summary", game.summary.str()},
            {"rules_version", game.rules_version},
            {"seats", {{"min", game.seats_min}, {"max", game.seats_max}}},
            {"options", Json::array()},
            {"maps", Json::array()},
            {"bots", Json::array()}};
  for (const OptionSpec& option : game.options) {
    json["options"].push_back({{"key", option.key},
                               {"default", option.preset},
                               {"values", allowed_values(option).str()},
                               {"help", option.help.str()}});
  }
  for (const GameMap& map : shipped_maps(game)) json["maps"].push_back({{"name", map.name}, {"seats", map.seats_max}});
  for (const BotInfo& bot : game.bots) {
    json["bots"].push_back({{"player", "bot:" + bot.name}, {"version", bot.version}, {"help", bot.help.str()}});
  }
  return json;
}

void print_game(const Game& game) {
  const std::string fewest = game.seats_min == game.seats_max ? "" : fmt::format("{} to ", game.seats_min);
  fmt::print("{}: {}, for {}{} players\n  {}\n", game.name, game.title.str(), fewest, game.seats_max,
             game.summary.str());
  if (!game.options.empty()) fmt::print("  options:\n");
  for (const OptionSpec& option : game.options) {
    fmt::print("    {:<16} {}\n    {:<16} ({}; default: {})\n", option.key, option.help.str(), "",
               allowed_values(option).str(), option.preset.empty() ? "none" : option.preset);
  }
  if (!shipped_maps(game).empty()) fmt::print("  maps:\n");
  for (const GameMap& map : shipped_maps(game)) fmt::print("    {:<16} up to {}\n", map.name, map.seats_max);
  fmt::print("  bots:\n");
  for (const BotInfo& bot : game.bots) fmt::print("    bot:{:<12} {}\n", bot.name, bot.help.str());
}

Exit list_games(const GamesFlags& flags) {
  std::vector<const Game*> games = all_games();
  if (!flags.game.empty()) {
    const Result<const Game*> game = find_game(flags.game);
    if (!game) return stop(game.error());
    games = {*game};
  }
  for (const Game* game : games) {
    if (flags.json) {
      print_json(game_json(*game));
    } else {
      if (game != games.front()) fmt::print("\n");
      print_game(*game);
    }
  }
  return Exit::done;
}

}  // namespace

void add_games(Command& root) {
  const auto flags = std::make_shared<GamesFlags>();
  Command command = root.subcommand("games", "List the games, with their seats, options, maps and bots",
                                    "ludostep games " + example_game());
  command.option("GAME", flags->game, "Only this one").value_name("");
  command.json_flag(flags->json);
  command.action([flags] { return list_games(*flags); });
}

}  // namespace ludo
