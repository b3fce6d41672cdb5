#include "core/games/cassebloc/cassebloc.h"
#include "core/rules/match.h"

namespace ludo::cassebloc {
namespace {

OptionSpec flag_option(std::string key, Text label, Text help) {
  return {.key = std::move(key),
          .kind = OptionSpec::Kind::flag,
          .preset = "false",
          .label = std::move(label),
          .help = std::move(help)};
}

}  // namespace

Game CasseBloc::describe() {
  return {
      .name = "cassebloc",
      .title = i18n("CasseBloc"),
      .summary = i18n("Blast through the bricks, corner your rivals with bombs, and be the last one standing."),
      .seats_min = kPlayersMin,
      .seats_max = kPlayersMax,
      .seats_usual = kPlayersMin,
      .options = {flag_option("realtime", i18n("Real time"),
                              i18n("No turns: everyone acts at once, four times a second.")),
                  {.key = "rounds",
                   .preset = "60",
                   .least = 1,
                   .most = 999,
                   .label = i18n("Rounds"),
                   .help = i18n("After this many, lives decide, then bricks. In real time each counts 3 seconds.")},
                  flag_option("own_cell", i18n("Bombs underfoot"), i18n("A player may lay a bomb on their own cell.")),
                  flag_option("bricks_stop", i18n("Bricks stop blasts"),
                              i18n("A blast ends on the first brick that it covers.")),
                  turn_seconds_option("off", 1, 3600)},
      .score_label = i18n("Bricks broken"),
      .progress_label = i18n("Bricks broken"),
      .read_maps = read_maps,
  };
}

Result<Setup> CasseBloc::prepare(int seats, const OptionValues& options, ByteView map) {
  Result<Map> decoded = decode_map(map);
  LUDO_TRY(decoded);
  if (std::ssize(decoded->spawns) < seats) {
    return Error("the map has starting places for %1 at most, and the match has %2 players", decoded->spawns.size(),
                 seats);
  }
  const bool realtime = options.flag("realtime");
  return Setup{
      .settings = {.players = static_cast<std::uint8_t>(seats),
                   .rounds = static_cast<std::uint16_t>(options.number("rounds") * (realtime ? kTicksPerRound : 1)),
                   .own_cell = options.flag("own_cell"),
                   .bricks_stop = options.flag("bricks_stop"),
                   .realtime = realtime},
      .turn_seconds = options.number("turn_seconds"),
      .map = std::move(*decoded)};
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::cassebloc
