#include "tests/frozen/corpus/coverage.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/maps/maps.h"

namespace ludo::frozen {
namespace {

template <class Kind>
std::string kind_feature(std::string_view what, Kind kind) {
  return fmt::format("{} {}", what, static_cast<int>(kind));
}

std::string game_feature(const Game& game, const std::string& what) {
  return fmt::format("{} rules {}: {}", game.name, game.rules_version, what);
}

std::string seats_feature(const Game& game, int seats) {
  return game_feature(game, fmt::format("{} seats", seats));
}

std::string option_feature(const Game& game, const OptionSpec& option, const std::string& value) {
  return game_feature(game, "option " + option.key + (option.kind == OptionSpec::Kind::text ? "" : "=" + value));
}

std::string bot_feature(const Game& game, const std::string& player, int version) {
  return game_feature(game, fmt::format("{} version {}", player, version));
}

void add_needs_of(const Game& game, Features& needed) {
  needed.insert(
      {game_feature(game, "an end"), seats_feature(game, game.seats_min), seats_feature(game, game.seats_max)});
  for (const OptionSpec& option : game.options) {
    if (option.kind == OptionSpec::Kind::text) needed.insert(option_feature(game, option, ""));
    for (const std::string& value : values_to_freeze(option)) needed.insert(option_feature(game, option, value));
  }
  for (const BotInfo& bot : game.bots) needed.insert(bot_feature(game, PlayerSpec::bot(bot.name).text(), bot.version));
}

void add_features_of(const Entry& entry, const MatchState& state, Features& found) {
  found.insert(kind_feature("entry", entry.index()));
  visit_with(
      entry,
      [&](const Step& step) {
        for (const SeatOrder& order : step.orders) {
          found.insert(kind_feature("origin", order.origin));
          const SeatInfo& seated = state.header().seats[order.seat];
          if (order.origin != Origin::player) continue;
          found.insert(bot_feature(state.match().game(), seated.player.text(), seated.bot_version));
        }
      },
      [&](const MembershipChange& presence) { found.insert(kind_feature("presence", presence.kind)); },
      [&](const SeatChange& change) {
        found.insert(kind_feature("seat change", change.kind));
        if (change.kind == SeatChange::Kind::fault) found.insert(kind_feature("fault", change.fault));
      },
      [](const auto&) {});
}

}  // namespace

std::vector<std::string> values_to_freeze(const OptionSpec& option) {
  using enum OptionSpec::Kind;
  std::vector<std::string> values = option.choices;
  if (option.kind == flag) values = {"false", "true"};
  if (option.kind == number || option.kind == number_or_off)
    values = {std::to_string(option.least), std::to_string(option.most)};
  if (option.kind == number_or_off) values.emplace_back("off");
  std::erase(values, option.preset);
  return values;
}

Features features_needed() {
  Features needed{"a branch", "labels"};
  const auto add_kinds = [&](std::string_view what, auto count) {
    for (int kind = 0; kind < static_cast<int>(count); ++kind) needed.insert(kind_feature(what, kind));
  };
  add_kinds("entry", std::variant_size_v<Entry>);
  add_kinds("origin", Origin::count);
  add_kinds("presence", MembershipChange::Kind::count);
  add_kinds("seat change", SeatChange::Kind::count);
  add_kinds("fault", Fault::count);
  for (const std::vector<Game>& versions : game_versions()) {
    for (const Game& game : versions) add_needs_of(game, needed);
    for (const GameMap& map : shipped_maps(versions.back()))
      needed.insert(game_feature(versions.back(), "map " + map.name));
  }
  return needed;
}

Features features_of(const Replay& replay) {
  const MatchState& state = *replay.verification.state;
  const Header& header = state.header();
  const Game& game = state.match().game();
  Features found{seats_feature(game, header.setup.seats), game_feature(game, "map " + header.setup.map_name)};
  if (state.ended()) found.insert(game_feature(game, "an end"));
  if (header.parent) found.insert("a branch");
  if (!header.labels.empty()) found.insert("labels");
  for (const Option& option : header.setup.options) {
    found.insert(option_feature(game, *std::ranges::find(game.options, option.key, &OptionSpec::key), option.value));
  }
  for (const Entry& entry : replay.entries) add_features_of(entry, state, found);
  return found;
}

}  // namespace ludo::frozen
