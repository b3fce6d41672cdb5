#pragma once

#include <filesystem>

#include "core/base/result.h"

namespace ludo {

/// What one archive may unpack to, with the archives inside it.
struct ZipAllowance {
  std::size_t files = 100'000;
  std::size_t bytes = std::size_t{2} << 30;
  std::size_t file_bytes = std::size_t{64} << 20;
};

/// Told the name of a file that was left out, or an empty name when the rest of the archive was.
using ZipComplaint = std::function<void(const std::string& name, const Text& reason)>;

/// Writes a zip's ordinary files under `folder`: never a link, and nothing outside it.
void unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder, ZipAllowance& allowance,
                const ZipComplaint& complain);

}  // namespace ludo
