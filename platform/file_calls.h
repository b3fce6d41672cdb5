#pragma once

// The calls that each system provides for files.cpp and temporary_folder.cpp. When one fails, system_reason() says why.

#include "platform/files.h"

namespace ludo {

bool is_device(const std::filesystem::path& path);
/// Fails if the file exists.
Descriptor create_to_append(const std::filesystem::path& path, OutputFile::Access access);
Descriptor open_to_append(const std::filesystem::path& path);

/// Takes the file's lock if it is free. One byte far past the end stands for the file. On Windows and its shares, locks
/// bind readers too, and this one is in no reader's way; unlike a lock file, it leaves nothing behind after a crash.
bool held_by_another(const Descriptor& file);
inline constexpr std::int64_t kLockedByte = std::int64_t{1} << 62;

bool cut_to(const Descriptor& file, std::size_t size);
bool write_all(const Descriptor& file, ByteView bytes);
bool sync_data(const Descriptor& file);
/// A new name is on the disk only once its folder is.
bool sync_folder(const std::filesystem::path& folder);
bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to, bool may_replace);

std::filesystem::path system_temporary_folder();
/// Nothing unless the folder is this user's and no running program holds it.
Descriptor claim_folder(const std::filesystem::path& folder);

struct HeldFolder {
  std::filesystem::path path;
  Descriptor hold;
};

/// A new folder of this user's, already claimed, whose name starts with `prefix`.
std::optional<HeldFolder> make_held_folder(const std::filesystem::path& parent, const std::string& prefix);

}  // namespace ludo
