#include "core/log/player.h"

namespace ludo {

Result<std::optional<BotId>> built_in_bot(const Game& game, std::string_view player, std::uint16_t version) {
  if (!player.starts_with(kBotPrefix)) return std::optional<BotId>();
  const Result<BotId> bot = game.find_bot(player.substr(kBotPrefix.size()), version);
  LUDO_TRY(bot);
  return std::optional(*bot);
}

SeatHolder seat_holder(const Game& game, const Entrant& entrant, MachineId machine,
                       std::span<const SeatHolder> earlier) {
  std::vector<std::string> taken;
  for (const SeatHolder& seat : earlier) taken.push_back(seat.name);
  SeatHolder holder{unused_name(entrant.name, taken), plain_line(entrant.player, kPlayerBytesMax), 0, machine};
  if (const auto bot = built_in_bot(game, entrant.player); bot && *bot) {
    const BotInfo& info = game.bots[static_cast<std::size_t>(**bot)];
    holder.player = std::string(kBotPrefix) + info.name;
    holder.bot_version = info.version;
  }
  return holder;
}

}  // namespace ludo
