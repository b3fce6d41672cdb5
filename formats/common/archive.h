#pragma once

// Zip, tar and 7z files that strangers made.

#include <filesystem>

#include "core/base/bytes.h"
#include "core/base/result.h"

namespace ludo {

/// Whether the name ends that way, in either letter case.
bool has_extension(std::string_view name, std::string_view extension);

/// The ending that makes this the name of an archive, such as ".tar.gz"; empty if it has none.
std::string_view archive_extension(std::string_view name);

/// An ordinary file in an archive. Links and folders are never given.
struct ArchiveFile {
  std::string name;  // In UTF-8, with slashes. It may lead out of the archive.
  std::uint64_t size = 0;
  /// Gives the content piece by piece, and never more than `size` bytes.
  std::function<Result<void>(const std::function<void(ByteView piece)>& take)> read;
};

/// Visits each file in turn, and stops at the visitor's first error. Names that are not UTF-8 are taken to be in
/// `name_encoding`. An archive that is cut short is an error.
Result<void> read_archive(const std::filesystem::path& path, const std::string& name_encoding,
                          const std::function<Result<void>(const ArchiveFile&)>& visit);

}  // namespace ludo
