#include "formats/maps/maps.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "platform/files.h"

namespace ludo {
namespace {

constexpr std::size_t kMapNameBytesMax = 64;

std::vector<GameMap> read_shipped_maps(const Game& game) {
  std::vector<GameMap> maps;
  for (const EmbeddedFile& file : shipped_map_files(game.name)) {
    Result<std::vector<GameMap>> read = map_reader(game)(file.content);
    if (!read) throw std::logic_error(fmt::format("{}: {}", file.name, read.error().str()));
    const std::string stem = std::filesystem::path(file.name).stem().string();
    maps.push_back(std::move(read->front()));
    maps.back().name = stem.substr(stem.find_first_not_of("0123456789-"));
  }
  return maps;
}

Result<GameMap> first_with_room(std::span<const GameMap> maps, int seats, const std::string& source) {
  const auto found = std::ranges::find_if(maps, [&](const GameMap& map) { return map.seats_max >= seats; });
  if (found != maps.end()) return *found;
  return Error("%1 has starting places for %2 at most, and the match has %3 players", source,
               std::ranges::max(maps, {}, &GameMap::seats_max).seats_max, seats);
}

}  // namespace

const std::vector<GameMap>& shipped_maps(const Game& game) {
  static std::mutex mutex;
  static std::map<const Game*, std::vector<GameMap>> read;
  const std::scoped_lock lock(mutex);
  if (!read.contains(&game)) read[&game] = read_shipped_maps(game);
  return read[&game];
}

Result<std::vector<GameMap>> read_map_file(const Game& game, const std::filesystem::path& file) {
  if (map_reader(game) == nullptr) return Error("%1 has no maps", game.name);
  const Result<Bytes> text = read_file(file, kMapFileBytesMax);
  LUDO_TRY(text);
  if (text->starts_with("\xFF\xFE") || text->starts_with("\xFE\xFF")) {
    return Error("%1 is saved as UTF-16: save it as UTF-8", file.string());
  }
  Result<std::vector<GameMap>> maps = map_reader(game)(*text);
  if (!maps) return Error("%1: %2", file.string(), maps.error().text());
  for (std::size_t i = 0; i < maps->size(); ++i) {
    std::string& name = (*maps)[i].name;
    if (name.empty()) name = file.stem().string() + (maps->size() > 1 ? fmt::format("#{}", i + 1) : "");
    name = plain_line(name, kMapNameBytesMax);
  }
  return maps;
}

Result<GameMap> choose_map(const Game& game, const std::string& choice, int seats,
                           const std::filesystem::path& folder) {
  if (map_reader(game) == nullptr)
    return choice.empty() ? Result<GameMap>(GameMap()) : Error("%1 has no maps", game.name);
  if (choice.empty()) return first_with_room(shipped_maps(game), seats, game.name);

  std::vector<std::string> names;
  for (const GameMap& map : shipped_maps(game)) {
    if (same_word(map.name, choice)) return first_with_room({&map, 1}, seats, map.name);
    names.push_back(map.name);
  }

  const std::size_t mark = choice.rfind('#');
  const bool numbered = mark != std::string::npos && !file_exists(folder / choice);
  const std::filesystem::path file = folder / (numbered ? choice.substr(0, mark) : choice);
  if (!file_exists(file)) {
    return Error("%1 is neither a file nor one of the maps of %2: %3", file.string(), game.name, join(names, ", "));
  }
  const Result<std::vector<GameMap>> maps = read_map_file(game, file);
  LUDO_TRY(maps);
  if (!numbered) return first_with_room(*maps, seats, choice);
  const std::int64_t number = parse_integer(choice.substr(mark + 1)).value_or(0);
  if (number < 1 || number > std::ssize(*maps)) {
    return Error("%1: the number after # must be from 1 to %2", choice, maps->size());
  }
  return first_with_room({&(*maps)[number - 1], 1}, seats, choice);
}

}  // namespace ludo
