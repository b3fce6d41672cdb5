#include "core/log/seat_request.h"

namespace ludo {

Result<std::optional<BotId>> built_in_bot(const Game& game, const PlayerSpec& player, std::uint16_t version) {
  if (!player.is_bot()) return std::optional<BotId>();
  const Result<BotId> bot = game.find_bot(player.argument(), version);
  LUDO_TRY(bot);
  return std::optional(*bot);
}

SeatInfo seat_info(const Game& game, const SeatRequest& request, MachineId machine, std::span<const SeatInfo> earlier) {
  std::vector<std::string> taken;
  for (const SeatInfo& seat : earlier) taken.push_back(seat.name);
  SeatInfo seated{unused_name(request.name, taken), plain_line(request.player.text(), kPlayerBytesMax), 0, machine};
  if (const auto bot = built_in_bot(game, request.player); bot && *bot) {
    const BotInfo& info = game.bots[static_cast<std::size_t>(**bot)];
    seated.player = PlayerSpec::bot(info.name);
    seated.bot_version = info.version;
  }
  return seated;
}

}  // namespace ludo
