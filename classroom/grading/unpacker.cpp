#include "classroom/grading/unpacker.h"

#include <algorithm>

#include "formats/common/archive.h"
#include "platform/files.h"

namespace ludo {
namespace {

bool is_safe_name(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, "/");
  return !parts.empty() && !name.starts_with('/') && !name.ends_with('/') && parts.size() <= 32 &&
         name.size() <= 2048 && std::ranges::all_of(parts, is_file_name);
}

/// Whether a file is there, or in the place of one of its folders.
bool is_taken(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(std::filesystem::status(path, error)) || error == std::errc::not_a_directory;
}

ArchiveFile file_on_disk(const std::string& path) {
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(path, error);
  return {path, error ? 0 : size, [=](const std::function<void(ByteView)>& take) -> Result<void> {
            const Result<Bytes> content = read_file(path, size);
            LUDO_TRY(content);
            take(*content);
            return {};
          }};
}

}  // namespace

Result<void> Unpacker::allow(const ListedFile& file, std::uint64_t size) {
  const UnpackLimits& limits = search_.limits;
  Usage& used = usage_[file.owner];
  if (!is_safe_name(file.own_name())) return Error("its name leads out of the archive, or is too long");
  if (size > limits.file_bytes && !file.is_archive) {
    return Error("it is larger than the limit of %1 bytes", limits.file_bytes);
  }
  if (size > limits.bytes - used.bytes) return Error("a hand-in may unpack to at most %1 bytes", limits.bytes);
  used.bytes += size;
  return {};
}

Result<void> Unpacker::copy(const FileListing& listing, const Shares& shares, const Copied& copied,
                            const Refused& refused) {
  if (shares.empty()) return {};
  if (!folder_) {
    const Result<TemporaryFolder> folder = TemporaryFolder::create();
    LUDO_TRY(folder);
    folder_ = *folder;
  }
  std::map<std::size_t, std::string> roots;
  std::map<std::size_t, const ListedFile*> by_place;
  for (const auto& [owner, share] : shares) {
    if (share.size() > search_.limits.files - usage_[owner].files) {
      refused(owner, listing.name, i18n("a hand-in may unpack to at most %1 files", search_.limits.files));
      continue;
    }
    usage_[owner].files += share.size();
    std::string& root = listing.is_archive ? roots[owner] : usage_[owner].loose_root;
    if (root.empty()) root = (folder_->path() / std::to_string(++roots_) / "").string();
    roots[owner] = root;
    for (const ListedFile* file : share) by_place[listing.is_archive ? file->place : by_place.size()] = file;
  }
  const auto copy_one = [&](const ListedFile& file, const ArchiveFile& source) -> Result<void> {
    const std::string& root = roots[file.owner];
    const HandInFile target{root + file.own_name(), FileListing::within(listing.name, file.name), root.size()};
    Result<void> read = allow(file, source.size);
    if (read && is_taken(target.path)) read = Error("another file has its name");
    if (read) {
      Result<OutputFile> output = OutputFile::create(target.path);
      LUDO_TRY(output);
      Result<void> written;
      read = source.read([&](ByteView piece) { written = written ? output->append(piece) : written; });
      LUDO_TRY(written);
      LUDO_TRY(output->close());
      std::error_code ignored;  // Archives made on Windows do not say which files are programs.
      std::filesystem::permissions(target.path, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
                                   ignored);
    }
    if (read) copied(file, target);
    if (!read) refused(file.owner, target.name(), read.error().text());
    return {};
  };
  if (!listing.is_archive) {
    for (const auto& [place, file] : by_place)
      LUDO_TRY(copy_one(*file, file_on_disk(FileListing::within(listing.path, file->name))));
    return {};
  }
  std::size_t place = 0;
  return by_place.empty() ? Result<void>()
                          : read_archive(listing.path, search_.name_encoding, [&](const ArchiveFile& source) {
                              const auto wanted = by_place.find(place++);
                              return wanted == by_place.end() ? Result<void>() : copy_one(*wanted->second, source);
                            });
}

}  // namespace ludo
