#include "bots/runner/players.h"

#include <algorithm>

#include "bots/runner/program_player.h"

namespace ludo {

Result<void> check_player(const Game& game, const PlayerSpec& player, const BotLimits& limits) {
  LUDO_TRY(make_player(game, player, 0, {}, limits));
  return {};
}

Result<std::unique_ptr<Player>> make_player(const Game& game, const PlayerSpec& player, Seat seat,
                                            const std::filesystem::path& replay, const BotLimits& limits) {
  if (player.is_program()) {
    Result<Launch> launch = plan_launch(game, player, limits);
    LUDO_TRY(launch);
    return std::unique_ptr<Player>(std::make_unique<ProgramPlayer>(player, std::move(*launch), limits, seat, replay));
  }
  const Result<std::optional<BotId>> bot = built_in_bot(game, player);
  LUDO_TRY(bot);
  if (!*bot) {
    return Error("\"%1\" is not a player: try bot:random, bot:best, cmd:COMMAND or jar:FILE",
                 plain_line(player.text(), kNameBytesMax));
  }
  return std::unique_ptr<Player>(std::make_unique<BuiltInPlayer>(**bot));
}

Result<Players> make_players(const Game& game, std::span<const SeatRequest> seats, const std::filesystem::path& replay,
                             std::span<const BotLimits> limits) {
  Players players;
  for (const SeatRequest& request : seats) {
    const auto seat = static_cast<Seat>(players.size());
    std::error_code ignored;
    if (!replay.empty()) std::filesystem::remove(bot_log_path(replay, seat), ignored);
    Result<std::unique_ptr<Player>> made =
        make_player(game, request.player, seat, replay, limits[seat % limits.size()]);
    LUDO_TRY(made);
    players.push_back(std::move(*made));
  }
  return players;
}

PlayerSpec public_player(const PlayerSpec& player) {
  if (!player.is_program()) return player;
  const Result<std::vector<std::string>> words = program_words(player);
  const std::string file = words ? std::filesystem::path(words->front()).filename().string() : "";
  // A shell's habit, KEY=secret before the command, makes a first word that is no file.
  const bool is_file = !file.empty() && words->front().find('=') == std::string::npos;
  return (player.kind() == PlayerSpec::Kind::jar ? "jar:" : "cmd:") + (is_file ? plain_line(file, 100) : "program");
}

std::string default_name(const PlayerSpec& player) {
  const PlayerSpec shown = public_player(player);
  std::string name = plain_line(shown.text(), kNameBytesMax);
  if (!player.is_program()) return name;
  const Result<std::vector<std::string>> words = program_words(player);
  const std::filesystem::path file = (words ? script_of(*words) : std::nullopt).value_or(shown.argument());
  const std::string stem(trim(plain_line(file.stem().string(), kNameBytesMax)));
  return check_name(stem) ? stem : name;
}

}  // namespace ludo
