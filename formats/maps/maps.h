#pragma once

#include <filesystem>

#include "core/rules/registry.h"

namespace ludo {

inline constexpr std::size_t kMapFileBytesMax = std::size_t{4} * 1024 * 1024;

/// Null for a game without maps. A reader that needs more than the core may use, such as JSON, is the function
/// `NAME::read_maps` in `formats/NAME/`; any other is the game's own.
MapReader map_reader(const Game& game);

/// The game's own maps, in the order of their file names. `1-first-steps.txt` is called `first-steps`.
const std::vector<GameMap>& shipped_maps(const Game& game);

/// Every map in a file, each with a name.
Result<std::vector<GameMap>> read_map_file(const Game& game, const std::filesystem::path& file);

/// `choice` is a shipped map's name, FILE, or FILE#N for a file's Nth map; a relative FILE is under `folder`. Where
/// that leaves a choice, the first map with room for `seats` is taken; with no `choice` at all, among the game's own.
Result<GameMap> choose_map(const Game& game, const std::string& choice, int seats,
                           const std::filesystem::path& folder = {});

}  // namespace ludo
