#include "core/games/sevens/sevens.h"
#include "core/rules/match.h"

namespace ludo::sevens {
namespace {

Result<std::array<Card, kDealtCards>> parse_deal(std::string_view list) {
  const std::vector<std::string_view> names = split(list, ",; ");
  if (names.size() != kDealtCards) {
    return Error("the option deal lists %1 cards: it needs the 48 that are not sevens", names.size());
  }
  std::array<Card, kDealtCards> deal{};
  Cards dealt;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::optional<Card> card = parse_card(names[i]);
    if (!card) return Error("the option deal: item %1, \"%2\", is not a card such as 6D or TC", i + 1, names[i]);
    if (rank_of(*card) == kSevenRank) return Error("the option deal: %1 starts on the table", names[i]);
    if (dealt.contains(*card)) return Error("the option deal lists %1 twice", names[i]);
    dealt.insert(*card);
    deal[i] = *card;
  }
  return deal;
}

}  // namespace

Game Sevens::describe() {
  return {
      .name = "sevens",
      .title = i18n("Sevens"),
      .summary = i18n("Build the four suits out from the sevens, block your rivals, and empty your hand first."),
      .seats_min = 2,
      .seats_max = kPlayersMax,
      .seats_usual = kPlayersMax,
      .options = {{.key = "first",
                   .preset = "0",
                   .least = 0,
                   .most = kPlayersMax - 1,
                   .label = i18n("First seat"),
                   .help = i18n("The seat that starts, counted from 0.")},
                  {.key = "passes",
                   .preset = "3",
                   .least = 1,
                   .most = 9,
                   .label = i18n("Passes"),
                   .help = i18n("The pass that puts a player out.")},
                  {.key = "pass_count",
                   .kind = OptionSpec::Kind::choice,
                   .preset = "total",
                   .choices = {"total", "consecutive"},
                   .label = i18n("Count passes"),
                   .help = i18n("With consecutive, playing a card clears the player's passes.")},
                  turn_seconds_option("off", 1, 3600),
                  {.key = "deal",
                   .kind = OptionSpec::Kind::text,
                   .label = i18n("Fixed deal"),
                   .help = i18n("The 48 cards in dealing order, such as 6D,TC,..., instead of a shuffle."),
                   .secret = true}},
      .lower_score_wins = true,
      .score_label = i18n("Cards left"),
      .progress_label = i18n("Cards left"),
  };
}

Result<Setup> Sevens::prepare(int seats, const OptionValues& options, ByteView map) {
  if (!map.empty()) return Error("this game has no maps");
  Setup setup{.players = seats,
              .first = static_cast<Seat>(options.number("first")),
              .passes = options.number("passes"),
              .consecutive = options.text("pass_count") == "consecutive",
              .turn_seconds = options.number("turn_seconds")};
  if (setup.first >= seats) return Error("the option first is %1, but the seats are 0 to %2", setup.first, seats - 1);
  if (!options.text("deal").empty()) {
    const auto deal = parse_deal(options.text("deal"));
    LUDO_TRY(deal);
    setup.deal = *deal;
  }
  return setup;
}

std::vector<Game> versions() {
  return make_versions(Versions());
}

}  // namespace ludo::sevens
