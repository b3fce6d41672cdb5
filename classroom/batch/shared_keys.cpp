#include "classroom/batch/shared_keys.h"

#include <set>

#include "bots/runner/players.h"
#include "bots/runner/program.h"

#include "platform/system.h"

namespace ludo {

const Game& read_game(const TomlValue& table) {
  const TomlValue game = table.required("game");
  return *game.checked(find_game(plain_line(trim(game.text()), kNameBytesMax)));
}

ResolvedSetup read_setup(const TomlValue& table, int seats, const std::filesystem::path& folder) {
  const Game& game = read_game(table);
  SetupRequest request{.game = game.name, .seats = seats, .map = table["map"].text_or(""), .folder = folder};
  for (const TomlValue& option : table["options"].entries()) {
    request.options.push_back({option.key(), option.typed()});
    option.checked(normalize_options(game.options, std::span(&request.options.back(), 1)));
  }
  return table["map"].checked(resolve_setup(request));
}

SeedsKey read_seeds(const TomlValue& seeds) {
  constexpr int kDrawnSeedsMax = 10'000;
  if (seeds.present() && !seeds.is_list()) return {.count = static_cast<std::size_t>(seeds.integer(1, kDrawnSeedsMax))};
  std::vector<std::uint64_t> list;
  std::set<std::uint64_t> seen;
  for (const TomlValue& seed : seeds.items()) {
    list.push_back(seed.integer(0, INT64_MAX));
    if (!seen.insert(list.back()).second) seed.fail(i18n("the seed %1 is listed twice", list.back()));
  }
  if (seeds.present() && list.empty()) seeds.fail(i18n("seeds is empty: list at least one, or give a count"));
  return {list};
}

BotLimits read_limits(const TomlValue& table, BotLimits limits) {
  std::vector<std::string> keys{"java_options", "class_path"};
  for (const LimitSpec& spec : kLimitSpecs) {
    keys.emplace_back(spec.key);
    if (table[spec.key].present())
      limits.*spec.value = static_cast<int>(table[spec.key].integer(spec.least, spec.most));
  }
  table.allow_only(keys);
  for (const TomlValue& option : table["java_options"].items()) limits.java_options.push_back(option.text());
  // Made absolute, since a student's program starts in another folder.
  std::string class_path = table["class_path"].text_or("");
  // One file serves every system, so on Windows too a colon separates, unless it follows a drive's letter.
  for (std::size_t i = 0; kWindows && i < class_path.size(); ++i) {
    if (class_path[i] == ':' && class_path[i + 1] != '/' && class_path[i + 1] != '\\') class_path[i] = ';';
  }
  for (const std::string_view entry : split(class_path, kPathListSeparator)) {
    limits.java_class_path +=
        kPathListSeparator + std::filesystem::absolute(limits.folder / entry).lexically_normal().string();
  }
  return limits;
}

std::string read_name(const TomlValue& name) {
  name.checked(check_name(name.text()));
  return name.text();
}

std::string read_program(const TomlValue& program, const Game& game) {
  if (!program.present()) return {};
  if (!PlayerSpec(program.text()).is_program()) program.fail(i18n("program must start with cmd: or jar:"));
  return read_player(program, game);
}

std::string read_player(const TomlValue& player, const Game& game) {
  std::string text = player.text();
  if (PlayerSpec(text).is_program()) {
    player.checked(program_words(text));
    return text;
  }
  player.checked(check_player(game, text));
  return seat_info(game, {"bot", text}, 0, {}).player.text();
}

}  // namespace ludo
