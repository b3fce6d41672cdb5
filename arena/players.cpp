#include "arena/players.h"

namespace ludo {

Result<void> check_player(const Game& game, const std::string& player, const BotLimits& /*limits*/) {
  const Result<std::optional<BotId>> bot = built_in_bot(game, player);
  LUDO_TRY(bot);
  if (!*bot) return refuse("\"%1\" is not a player: try bot:random or bot:best", plain_line(player, kNameBytesMax));
  return {};
}

Result<std::unique_ptr<Player>> make_player(const Game& game, const std::string& player, Seat /*seat*/,
                                            const std::filesystem::path& /*replay*/, const BotLimits& limits) {
  LUDO_TRY(check_player(game, player, limits));
  return std::unique_ptr<Player>(std::make_unique<BuiltInPlayer>(**built_in_bot(game, player)));
}

std::string default_name(const std::string& player) {
  return plain_line(player, kNameBytesMax);
}

}  // namespace ludo
