#include "platform/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <tuple>

#include "platform/system.h"

namespace ludo {
namespace {

Error cannot_write(const std::filesystem::path& path, const std::string& reason) {
  return Error("cannot write %1: %2", path.string(), reason);
}

Result<std::size_t> regular_file_size(const std::filesystem::path& path) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  if (error == std::errc::not_supported) return Error("cannot read %1: it is not an ordinary file", path.string());
  if (error) return Error("cannot read %1: %2", path.string(), error.message());
  return size;
}

Result<Bytes> read_bytes(const std::filesystem::path& path, std::size_t size) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return Error("cannot read %1: %2", path.string(), system_reason());
  Bytes bytes(size, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(size));
  if (stream.bad()) return Error("cannot read %1: %2", path.string(), system_reason());
  bytes.resize(stream.gcount());
  return bytes;
}

/// One byte far past the end stands for the file. On a Windows share locks bind readers too, and this one is in no
/// reader's way; unlike a lock file, it leaves nothing behind after a crash.
bool held_by_another(const Descriptor& file) {
  struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 62, .l_len = 1};
  return fcntl(file.number(), F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES);
}

/// A new name is on the disk only once its folder is. Some file systems cannot sync a folder.
Result<void> sync_folder_of(const std::filesystem::path& path) {
  const Descriptor folder(open((path.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder && fsync(folder.number()) != 0 && errno != EINVAL) return cannot_write(path, system_reason());
  return {};
}

Result<void> write_and_close(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  Result<OutputFile> file = OutputFile::create(path, access);
  LUDO_TRY(file);
  LUDO_TRY(file->append(bytes));
  if (sync == Sync::wait) LUDO_TRY(file->sync());
  return file->close();
}

Result<void> write_then_rename(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync,
                               unsigned flags) {
  const std::filesystem::path draft = fmt::format("{}.{}.part", path.string(), gettid());
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  Result<void> written = write_and_close(draft, bytes, access, sync);
  if (written && renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), flags) != 0) {
    // Network file systems cannot rename without replacing, but they can link.
    if (errno != EINVAL || link(draft.c_str(), path.c_str()) != 0) written = cannot_write(path, system_reason());
  }
  std::filesystem::remove(draft, ignored);
  return written && sync == Sync::wait ? sync_folder_of(path) : written;
}

}  // namespace

bool file_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

Result<Bytes> read_file(const std::filesystem::path& path, std::size_t bytes_max) {
  const Result<std::size_t> size = regular_file_size(path);
  LUDO_TRY(size);
  if (*size > bytes_max) return Error("%1 is larger than the limit of %2 bytes", path.string(), bytes_max);
  return read_bytes(path, *size);
}

Result<Bytes> read_file_start(const std::filesystem::path& path, std::size_t bytes) {
  const Result<std::size_t> size = regular_file_size(path);
  LUDO_TRY(size);
  return read_bytes(path, std::min(*size, bytes));
}

Result<void> check_unused(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!file_exists(path) || std::filesystem::is_character_file(path, ignored)) return {};
  return Error("%1 already exists and is left as it is: choose another name, or remove it", path.string());
}

void make_readable(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
  if (!is_directory(status) && !is_regular_file(status)) return;
  const bool runs = is_directory(status) || (status.permissions() & perms::owner_exec) != perms::none;
  permissions(path, static_cast<perms>(runs ? 0755 : 0644), error);
  for (std::filesystem::directory_iterator entry(path, error); !error && entry != end(entry); entry.increment(error)) {
    make_readable(*entry);
  }
}

Result<OutputFile> OutputFile::create(const std::filesystem::path& path, Access access) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) return cannot_write(path, error.message());
  LUDO_TRY(check_unused(path));
  const int creation = std::filesystem::is_character_file(path, error) ? 0 : O_CREAT | O_EXCL;
  const int mode = access == Access::shared ? 0666 : 0600;
  OutputFile file(path, open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | creation, mode));
  if (!file.descriptor_) return file.failure();
  if (creation != 0) held_by_another(file.descriptor_);
  return file;
}

Result<OutputFile> OutputFile::reopen(const std::filesystem::path& path, std::size_t size) {
  OutputFile file(path, open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file.descriptor_) return file.failure();
  if (held_by_another(file.descriptor_)) return Error("%1 is being written by another program", path.string());
  if (ftruncate(file.descriptor_.number(), static_cast<off_t>(size)) != 0) return file.failure();
  return file;
}

Result<OutputFile> OutputFile::lock(const std::filesystem::path& path) {
  std::ignore = write_new_file(path, "", Access::shared, Sync::skip);  // It is usually there already.
  return reopen(path, 0);
}

Error OutputFile::failure() const {
  return cannot_write(path_, system_reason());
}

Result<void> OutputFile::append(ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return failure();
    if (written > 0) bytes.remove_prefix(written);
  }
  return {};
}

Result<void> OutputFile::sync() {
  if (fdatasync(descriptor_.number()) != 0 && errno != EINVAL) return failure();
  return {};
}

Result<void> OutputFile::close() {
  return descriptor_.close() ? Result<void>() : failure();
}

Result<void> write_new_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  LUDO_TRY(write_and_close(path, bytes, access, sync));
  return sync == Sync::wait ? sync_folder_of(path) : Result<void>();
}

Result<void> publish_new_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  LUDO_TRY(check_unused(path));
  return write_then_rename(path, bytes, access, sync, RENAME_NOREPLACE);
}

Result<void> replace_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  return write_then_rename(path, bytes, access, sync, 0);
}

}  // namespace ludo
