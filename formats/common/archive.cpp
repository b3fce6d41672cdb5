#include "formats/common/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

#include "core/base/strings.h"
#include "platform/encoding.h"

namespace ludo {
namespace {

constexpr int kArchiveEntriesMax = 1'000'000;
constexpr std::uint64_t kTarBytesMax = std::uint64_t{16} << 30;  // Even to list a tar, all of it is decompressed.

Error archive_failure(archive* reader) {
  const char* const words = archive_error_string(reader);
  return Error("the archive cannot be read: %1", words != nullptr ? words : "it is damaged");
}

Result<void> read_content(archive* reader, std::uint64_t left, const std::function<void(ByteView)>& take) {
  std::array<char, 65536> block;
  while (true) {
    const la_ssize_t size = archive_read_data(reader, block.data(), block.size());
    if (size < 0) return archive_failure(reader);
    if (size == 0) return {};
    if (std::cmp_greater(size, left)) return Error("it is larger than the archive says");
    left -= size;
    take(ByteView(block.data(), size));
  }
}

/// Only a zip that sets a flag says what its names are in, and macOS writes UTF-8 without setting it.
std::string name_of(archive_entry* entry, const std::string& encoding) {
  const char* const given = archive_entry_pathname(entry);
  std::string name = given != nullptr ? given : "";
  if (!is_plain_line(name) && !to_utf8(name, "UTF-8")) {
    if (const Result<std::string> converted = to_utf8(name, encoding)) name = *converted;
  }
  std::ranges::replace(name, '\\', '/');
  return std::filesystem::path(name).lexically_normal().generic_string();
}

}  // namespace

bool has_extension(std::string_view name, std::string_view extension) {
  return name.size() >= extension.size() && same_word(name.substr(name.size() - extension.size()), extension);
}

std::string_view archive_extension(std::string_view name) {
  static constexpr std::array<std::string_view, 7> kExtensions{".zip",     ".tar.gz", ".tgz", ".tar.xz",
                                                               ".tar.bz2", ".tar",    ".7z"};
  for (const std::string_view extension : kExtensions) {
    if (has_extension(name, extension)) return extension;
  }
  return {};
}

Result<void> read_archive(const std::filesystem::path& path, const std::string& name_encoding,
                          const std::function<Result<void>(const ArchiveFile&)>& visit) {
  const Utf8Locale utf8;  // libarchive gives names in the thread's locale, and fails on accents in the plain one.
  const std::unique_ptr<archive, decltype(&archive_read_free)> owner(archive_read_new(), archive_read_free);
  archive* const reader = owner.get();
  // This reader starts from the list at a zip's end, which a broken download lacks.
  for (const auto support :
       {archive_read_support_format_zip_seekable, archive_read_support_format_tar, archive_read_support_format_7zip,
        archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_bzip2}) {
    support(reader);
  }
  if (archive_read_open_filename(reader, path.string().c_str(), 4096) < ARCHIVE_WARN) return archive_failure(reader);
  std::uint64_t tar_bytes = 0;
  for (int entries = 0; entries <= kArchiveEntriesMax && tar_bytes <= kTarBytesMax; ++entries) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader, &entry);
    if (status == ARCHIVE_EOF) return {};
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return archive_failure(reader);
    const auto size = static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0));
    if (archive_format(reader) != ARCHIVE_FORMAT_ZIP) tar_bytes += size;
    if (archive_entry_filetype(entry) != AE_IFREG) continue;
    LUDO_TRY(visit({name_of(entry, name_encoding), size,
                    [&](const std::function<void(ByteView)>& take) { return read_content(reader, size, take); }}));
  }
  return Error("the archive holds over %1 files, or is a tar of over %2 GiB", kArchiveEntriesMax, kTarBytesMax >> 30);
}

}  // namespace ludo
