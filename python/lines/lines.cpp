#include "python/lines/lines.h"

#include <fmt/format.h>

#include "formats/common/shallow_json.h"
#include "python/lines/reading.h"

namespace ludo {

#define LUDO_GAME(game) \
  namespace game {      \
  Dialect dialect();    \
  }
#include "generated/games_with_dialects.inc"

namespace {

std::optional<Dialect> dialect_of([[maybe_unused]] const Game& game) {
#define LUDO_GAME(other) \
  if (game.name == #other) return other::dialect();
#include "generated/games_with_dialects.inc"
  return std::nullopt;
}

nlohmann::json parse_line(const char* name, std::string_view line) {
  Result<nlohmann::json> parsed = parse_shallow_json(line);
  if (!parsed) throw Refusal(fmt::format("{} is not a line of the bot protocol: {}", name, parsed.error().str()));
  if (!parsed->is_object()) throw Refusal(fmt::format("{} must be a JSON object, or its dict", name));
  return *std::move(parsed);
}

/// Only the common protocol names its game.
const Game& game_of(const LinePart& message, bool has_init) {
  if (message.has("game")) return *must(find_game(message["game"].text()));
  for (const Game* game : all_games()) {
    if (!has_own_answers(*game)) continue;
    if (has_init) return *game;
    message.refuse(fmt::format("has no \"game\": for a line of {}, pass the program's first line as init", game->name));
  }
  message.refuse("has no \"game\"");
}

}  // namespace

ScriptedMatch imagine_from(const HeardLines& heard, std::uint64_t seed) {
  const nlohmann::json line = parse_line("message", heard.message);
  const nlohmann::json init = heard.init ? parse_line("init", *heard.init) : nlohmann::json();
  const LinePart message(line, "message");
  const Game& game = game_of(message, heard.init.has_value());
  const std::optional<Dialect> dialect = dialect_of(game);
  if (!dialect) throw Refusal(fmt::format("the lines of {} cannot be read back: use Match.imagine", game.name));

  Reading reading{game,
                  message,
                  heard.init ? std::optional(LinePart(init, "init")) : std::nullopt,
                  heard.previous,
                  {.game = game.name, .rules_version = game.rules_version, .options = heard.options, .seed = seed}};
  const Scene scene = dialect->read_line(reading);
  reading.setup.options = must(normalize_options(game.options, reading.setup.options));
  std::unique_ptr<AnyMatch> match = must(game.prepare(game, reading.setup))->imagine(scene, seed);
  return ScriptedMatch::made_up(std::move(reading.setup), std::move(match));
}

bool has_own_answers(const Game& game) {
  const std::optional<Dialect> dialect = dialect_of(game);
  return dialect && dialect->read_answer != nullptr;
}

Bytes read_own_answer(const Game& game, std::string_view line) {
  return must(dialect_of(game)->read_answer(line), Refusal::Kind::illegal_order);
}

std::string answer_line(const AnyMatch& match, ByteView order) {
  if (has_own_answers(match.game())) return dialect_of(match.game())->write_answer(order);
  return nlohmann::json{{"order", must(match.order_words(order))}}.dump();
}

}  // namespace ludo
