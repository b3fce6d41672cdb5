#include "core/games/galax/galax.h"
#include "core/rules/match.h"

namespace ludo::galax {

Game Galax::describe() {
  return {
      .name = "galax",
      .title = i18n("Galax"),
      .summary = i18n("Send fleets from star to star, through the fog, and wipe out the Gubru and the Czin."),
      .seats_min = 1,
      .seats_max = kHumansMax,
      .seats_usual = 1,
      .options = {{.key = "level",
                   .kind = OptionSpec::Kind::choice,
                   .preset = "classic",
                   .choices = {"classic", "normal", "hard"},
                   .label = i18n("Level"),
                   .help = i18n("Each Gubru or Czin star builds 0, 3 or 5 more ships a year.")},
                  {.key = "mode",
                   .kind = OptionSpec::Kind::choice,
                   .preset = "coop",
                   .choices = {"coop", "versus"},
                   .label = i18n("Mode"),
                   .help = i18n("In coop the players are allies; in versus each is a side.")},
                  {.key = "size",
                   .kind = OptionSpec::Kind::choice,
                   .preset = "standard",
                   .choices = {"standard", "large"},
                   .label = i18n("Galaxy"),
                   .help = i18n("26 stars, or 40 in a large galaxy.")},
                  {.key = "years",
                   .preset = "120",
                   .least = 1,
                   .most = 999,
                   .label = i18n("Years"),
                   .help = i18n("After this many years, the side with the most factories wins.")},
                  turn_seconds_option("off", 1, 3600)},
      .score_label = i18n("Factories"),
      .progress_label = i18n("Factories"),
  };
}

Result<Setup> Galax::prepare(int seats, const OptionValues& options, ByteView map) {
  if (!map.empty()) return Error("this game has no maps");
  Setup setup{.humans = seats,
              .coop = options.text("mode") == "coop",
              .years = options.number("years"),
              .turn_seconds = options.number("turn_seconds")};
  if (options.text("size") == "large") {
    setup.width = kWidthMax;
    setup.height = kHeightMax;
    setup.stars = kStarsMax;
  }
  const std::string& level = options.text("level");
  setup.bonus = (level == "hard" ? 5 : level == "normal" ? 3 : 0) + (setup.coop ? 2 * (seats - 1) : 0);
  return setup;
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::galax
