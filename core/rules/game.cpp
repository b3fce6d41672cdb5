#include "core/rules/game.h"

namespace ludo {

Result<BotId> Game::find_bot(std::string_view bot_name, std::uint16_t version) const {
  std::optional<BotId> found;
  for (std::size_t i = 0; i < bots.size(); ++i) {
    if (same_word(bots[i].name, bot_name) && (version == 0 || bots[i].version == version))
      found = static_cast<BotId>(i);
  }
  if (found) return *found;
  if (version != 0) return Error("this program does not have version %1 of bot:%2 for %3", version, bot_name, name);
  std::vector<std::string> players;
  for (const BotInfo& bot : bots) {
    if (bot.version == 1) players.push_back("bot:" + bot.name);
  }
  return Error("%1 has no bot:%2; it has %3", name, plain_line(bot_name, 64), join(players, ", "));
}

Result<void> Game::check_seats(int seats) const {
  if (seats >= seats_min && seats <= seats_max) return {};
  if (seats_min == seats_max) return Error("%1 takes %2 players, not %3", name, seats_max, seats);
  return Error("%1 takes %2 to %3 players, not %4", name, seats_min, seats_max, seats);
}

Result<void> Game::check(const MatchSetup& setup) const {
  LUDO_TRY(check_seats(setup.seats));
  if (setup.map.size() > kMapBytesMax) return Error("the map is larger than %1 bytes", kMapBytesMax);
  const Result<std::vector<Option>> normal = normalize_options(options, setup.options);
  LUDO_TRY(normal);
  if (*normal != setup.options) return Error("the options are not in their stored form");
  return {};
}

Result<std::unique_ptr<AnyMatch>> Game::start(const MatchSetup& setup) const {
  const Result<std::shared_ptr<const AnySetup>> prepared = prepare(*this, setup);
  LUDO_TRY(prepared);
  return (*prepared)->start(setup.seed);
}

}  // namespace ludo
