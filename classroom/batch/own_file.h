#pragma once

#include <filesystem>

#include "core/base/result.h"

namespace ludo {

/// Whether the command's own earlier file is at `path`, which it knows by a mark in the first `bytes`. Someone else's
/// file is an error that ends with `cure`. An empty one, as a shell or a power cut leaves, is nobody's.
Result<bool> has_own_file(const std::filesystem::path& path, std::string_view mark, const Text& cure,
                          std::size_t bytes = 65'536);

}  // namespace ludo
