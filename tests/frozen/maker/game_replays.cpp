// For each game's current rules: its bots, maps, seats and options, and the matches of its scripts.json.

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "platform/files.h"
#include "tests/frozen/corpus/coverage.h"
#include "tests/frozen/maker/scribe.h"

namespace ludo::frozen {
namespace {

constexpr std::size_t kWholeMatchBytes = 16'000;
constexpr std::size_t kOpeningBytes = 5000;

class GameReplays {
 public:
  GameReplays(const Release& release, const Game& game) : release_(release), game_(game) {}

  void add_all() const {
    for (const BotInfo& bot : game_.bots) {
      add(fmt::format("bot-{}-{}", bot.name, bot.version), {.seats = game_.seats_usual}, {"bot:" + bot.name},
          kWholeMatchBytes);
    }
    for (const GameMap& map : shipped_maps(game_))
      add("map-" + map.name, {.seats = 2, .map = map.name}, {"bot:best"}, kWholeMatchBytes);
    for (const int seats : {game_.seats_min, game_.seats_max}) {
      add(fmt::format("seats-{}", seats), {.seats = seats}, {"human"}, kWholeMatchBytes);
    }
    for (const OptionSpec& option : game_.options) {
      for (const std::string& value : values_to_freeze(option)) add_option({option.key, value});
    }
    add("faults", {.seats = 4}, {"cmd:./bot"}, kOpeningBytes, [](Scribe& scribe) {
      for (Seat seat = 0; seat < static_cast<Seat>(Fault::count) && seat < scribe.match().seats(); ++seat) {
        scribe.add(SeatChange{
            .seat = seat, .kind = SeatChange::Kind::fault, .fault = static_cast<Fault>(seat), .reason = "it failed"});
        scribe.play(2);
      }
    });
    add("resignation", {.seats = 3}, {"human", "bot:best", "bot:best"}, kOpeningBytes, [](Scribe& scribe) {
      scribe.play(6);
      scribe.plan(0, "resign");
    });
    const std::filesystem::path scripts = release_.top / "maker" / game_.name / "scripts.json";
    if (!file_exists(scripts)) return;
    for (const nlohmann::json& script : nlohmann::json::parse(std::ifstream(scripts))) add_script(script);
  }

 private:
  void add(const std::string& name, SetupRequest request, const std::vector<std::string>& players,
           std::size_t bytes_max, const std::function<void(Scribe&)>& open = {}) const {
    const std::string file = fmt::format("games/{}/rules-{}/{}.replay", game_.name, game_.rules_version, name);
    if (!release_.lacks(file)) return;
    request.game = game_.name;
    request.seats = std::clamp(request.seats, game_.seats_min, game_.seats_max);
    request.seed = hash_bytes(name).value >> 11;
    Scribe scribe(practice_header(request, players));
    if (open) open(scribe);
    release_.add_replay(file, scribe.finish(bytes_max));
  }

  void add_option(const Option& option) const {
    SetupRequest request{.game = game_.name, .seats = std::max(2, game_.seats_min), .options = {option}};
    while (request.seats < game_.seats_max && !resolve_setup(request)) ++request.seats;
    add(option.key + "-" + option.value, request, {"human", "bot:best"}, kOpeningBytes);
  }

  /// What bots never do, and options that need a text. `orders` are the first seat's.
  void add_script(const nlohmann::json& script) const {
    SetupRequest request{.seats = script.at("seats"), .map = script.value("map", "")};
    for (const auto& [key, value] : script.value("options", std::map<std::string, std::string>())) {
      request.options.push_back({key, value});
    }
    add(script.at("name"), request, {"human"}, kOpeningBytes, [&](Scribe& scribe) {
      for (const std::string& words : script.value("orders", std::vector<std::string>())) scribe.plan(0, words);
    });
  }

  const Release& release_;
  const Game& game_;
};

}  // namespace

void add_game_replays(const Release& release) {
  for (const Game* game : all_games()) GameReplays(release, *game).add_all();
}

}  // namespace ludo::frozen
