#include "platform/file_calls.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "platform/system.h"

namespace ludo {

bool is_file_name(std::string_view name) {
  return !name.empty() && name.size() <= 255 && name != ".." && name.find('/') == name.npos;
}

bool is_device(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_character_file(path, ignored);
}

Descriptor create_to_append(const std::filesystem::path& path, OutputFile::Access access) {
  const int mode = access == OutputFile::Access::shared ? 0666 : 0600;
  return Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | O_CREAT | O_EXCL, mode));
}

Descriptor open_to_append(const std::filesystem::path& path) {
  return Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
}

bool held_by_another(const Descriptor& file) {
  struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = kLockedByte, .l_len = 1};
  return fcntl(file.number(), F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES);
}

bool cut_to(const Descriptor& file, std::size_t size) {
  return ftruncate(file.number(), static_cast<off_t>(size)) == 0;
}

bool write_all(const Descriptor& file, ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

// Devices cannot be synced, and on some file systems nor can folders.
bool sync_data(const Descriptor& file) {
  return fdatasync(file.number()) == 0 || errno == EINVAL;
}

bool sync_folder(const std::filesystem::path& folder) {
  const Descriptor held(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return !held || fsync(held.number()) == 0 || errno == EINVAL;
}

bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to, bool may_replace) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), may_replace ? 0 : RENAME_NOREPLACE) == 0) return true;
  // Network file systems cannot rename without replacing, but they can link.
  return errno == EINVAL && link(from.c_str(), to.c_str()) == 0;
}

std::filesystem::path system_temporary_folder() {
  return environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR");
}

Descriptor claim_folder(const std::filesystem::path& folder) {
  Descriptor held(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status{};
  const bool ours = fstat(held.number(), &status) == 0 && status.st_uid == getuid();
  return ours && flock(held.number(), LOCK_EX | LOCK_NB) == 0 ? std::move(held) : Descriptor();
}

std::optional<HeldFolder> make_held_folder(const std::filesystem::path& parent, const std::string& prefix) {
  // It gets the name that others sweep only once it is held.
  std::string draft = parent / "ludostep-XXXXXX";
  if (mkdtemp(draft.data()) == nullptr) return std::nullopt;
  HeldFolder folder{parent / (prefix + draft.substr(draft.size() - 6)), claim_folder(draft)};
  if (!folder.hold || rename(draft.c_str(), folder.path.c_str()) != 0) folder.path = draft;
  return folder;
}

}  // namespace ludo
