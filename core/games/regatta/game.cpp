#include "core/games/regatta/regatta.h"
#include "core/rules/match.h"

namespace ludo::regatta {
namespace {

std::vector<Feature> lay_out(const std::vector<Area>& areas) {
  std::vector<Feature> features;
  features.reserve(areas.size());
  for (const Area& area : areas) features.emplace_back(area, static_cast<int>(features.size()));
  return features;
}

}  // namespace

Game Regatta::describe() {
  return {
      .name = "regatta",
      .title = i18n("Pirate Regatta"),
      .summary = i18n("Row and sail through the checkpoints before your rivals, or sink them with your cannons."),
      .seats_min = 1,
      .seats_max = kShipsMax,
      .seats_usual = 2,
      .options = {{.key = "wind",
                   .kind = OptionSpec::Kind::choice,
                   .preset = "constant",
                   .choices = {"constant", "shifting"},
                   .label = i18n("Wind"),
                   .help = i18n("A shifting wind changes its direction and strength a little each turn.")},
                  {.key = "reef_angle",
                   .kind = OptionSpec::Kind::flag,
                   .preset = "false",
                   .label = i18n("Glancing blows"),
                   .help = i18n("Only the speed straight into a reef does damage.")},
                  {.key = "repeat_moves",
                   .kind = OptionSpec::Kind::flag,
                   .preset = "false",
                   .label = i18n("Repeated moves"),
                   .help = i18n("A sailor may move several times in a turn, as the course's referee allowed.")},
                  turn_seconds_option("off", 1, 3600)},
      .score_label = i18n("Turns to spare, or damage dealt in a battle"),
      .progress_label = i18n("Checkpoints, or life in a battle"),
  };
}

Result<Setup> Regatta::prepare(int seats, const OptionValues& options, ByteView bytes) {
  const Result<Map> map = decode_map(bytes);
  LUDO_TRY(map);
  if (seats > std::ssize(map->starts)) {
    return Error("the map has %1 starting positions, and the match has %2 ships", map->starts.size(), seats);
  }
  if (map->mode == Mode::battle && seats < 2) return Error("a battle needs at least two ships");
  Setup setup{.course = std::make_shared<const Course>(Course{.mode = map->mode,
                                                              .turns = map->turns,
                                                              .ship = map->ship,
                                                              .hull = Hull(map->ship.length, map->ship.width),
                                                              .checkpoints = lay_out(map->checkpoints),
                                                              .repeat_moves = options.flag("repeat_moves"),
                                                              .shifting_wind = options.text("wind") == "shifting",
                                                              .reef_angle = options.flag("reef_angle")}),
              .features = std::make_shared<const std::vector<Feature>>(lay_out(map->sea)),
              .starts = {map->starts.begin(), map->starts.begin() + seats},
              .wind = map->wind,
              .turn_seconds = options.number("turn_seconds")};
  for (const Feature& feature : *setup.features) setup.sea.push_back(&feature);
  return setup;
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::regatta
