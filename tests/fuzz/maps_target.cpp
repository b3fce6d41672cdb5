// A game, its options as they are typed, and a map: as a file, or as the bytes that a host or a replay would hold.
// Bots then play on whatever is accepted.

#include <algorithm>

#include "core/base/strings.h"
#include "core/rules/registry.h"
#include "formats/maps/maps.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

namespace ludo::fuzz {
namespace {

enum MapForm : std::uint8_t { kAsFile, kEncoded, kMapForms };

/// The choice of bots that has bot:best play. It is one among many, because it takes far longer.
constexpr std::size_t kBestBots = 7;

std::vector<Option> typed_options(std::string_view text) {
  std::vector<Option> options;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t equals = line.find('=');
    options.push_back({std::string(line.substr(0, equals)), std::string(line.substr(equals + 1))});
  }
  return options;
}

/// The bytes of the file's last map.
std::optional<Bytes> read_map_text(const Game& game, std::string_view text) {
  const Result<std::vector<GameMap>> maps = map_reader(game)(text);
  if (!accepted(maps)) return std::nullopt;
  require(!maps->empty());
  for (const GameMap& map : *maps) {
    for (const Text& notice : map.notices) require_plain(notice);
    // What a reader accepts, the rules accept.
    const auto seats = static_cast<std::uint8_t>(std::min(map.seats_max, game.seats_max));
    must(game.prepare(game, {.game = game.name, .seats = seats, .map = map.bytes}));
  }
  return maps->back().bytes;
}

void play_some_steps(AnyMatch& match, bool with_best) {
  match.keep_events(true);
  while (!match.is_over() && match.step() < 4) {
    const Seat seat = match.to_play().front();
    must(match.check(seat, match.timeout_order(seat)));
    must(match.check(seat, match.candidate_orders(seat).at(0)));
    std::vector<std::string> bots(match.seats(), "random");
    if (with_best && match.step() % 2 == 1) bots[seat] = "best";
    must(match.apply(bot_orders(match, bots)));
    look_at(match);
  }
  if (with_best) require(!list_fields(match.view_fields(Viewpoint::of(0))).empty());
}

void run_map(Input input) {
  const Game& game = input.one_of(game_versions()).back();
  MatchSetup setup{.game = game.name, .rules_version = game.rules_version};
  setup.seats = static_cast<std::uint8_t>(input.choice(kSeatsMax + 2));
  setup.seed = input.choice(256);
  const bool with_best = input.choice(32) == kBestBots;
  const bool as_file = input.choice(kMapForms) == kAsFile && map_reader(game) != nullptr;
  const Result<std::vector<Option>> options = normalize_options(game.options, typed_options(input.part()));
  if (!accepted(options)) return;
  setup.options = *options;
  require(must(normalize_options(game.options, setup.options)) == setup.options);

  const std::optional<Bytes> map = as_file ? read_map_text(game, input.part()) : input.part();
  if (!map) return;
  setup.map = *map;
  const Result<std::unique_ptr<AnyMatch>> match = game.start(setup);
  if (accepted(match)) play_some_steps(**match, with_best);
}

std::vector<Bytes> map_seeds() {
  std::vector<Bytes> seeds;
  for (std::size_t number = 0; number < all_games().size(); ++number) {
    const Game& game = *all_games()[number];
    std::vector<std::string> typed = samples_of(game, "options");
    std::string& presets = typed.emplace_back();
    for (const OptionSpec& spec : game.options) presets += spec.key + "=" + spec.preset + "\n";
    const std::vector<std::string> texts = map_texts_of(game);
    const auto add = [&](std::size_t bots, MapForm form, std::string_view options, ByteView map) {
      seeds.push_back(written({number, 2, 1, bots, form}, options) + written({}, map));
    };
    const Bytes first_map = texts.empty() ? Bytes() : *read_map_text(game, texts[0]);
    for (const std::string& options : typed) add(0, kEncoded, options, first_map);
    for (const std::string& text : texts) {
      add(0, kAsFile, "", text);
      add(0, kEncoded, "", *read_map_text(game, text));
    }
    add(kBestBots, kEncoded, "", first_map);
    for (const std::string& text : samples_of(game, "map")) add(kBestBots, kAsFile, "", text);
  }
  return seeds;
}

}  // namespace

Target maps_target() {
  return {"maps", run_map, map_seeds};
}

}  // namespace ludo::fuzz
