#pragma once

// What the people at one screen have prepared for later steps: a file beside the saved game, and no part of it.

#include <filesystem>

#include "core/log/entry.h"

namespace ludo {

/// `game.replay` gives `game.plans`.
std::filesystem::path plans_path(const std::filesystem::path& replay);

/// By seat. A file that is missing or belongs to another match has none, and a damaged one has those before the damage.
std::vector<Bytes> read_plans(const std::filesystem::path& replay, const Header& header);

/// Replaces the file, which only its owner can read, or removes it when there is nothing to keep.
Result<void> write_plans(const std::filesystem::path& replay, const Header& header, const std::vector<Bytes>& plans);

}  // namespace ludo
