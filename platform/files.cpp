#include "platform/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <tuple>

namespace ludo {
namespace {

std::string system_reason() {
  return std::generic_category().message(errno);
}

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

Result<void> write_then_rename(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access,
                               unsigned flags) {
  const std::filesystem::path draft = fmt::format("{}.{}.part", path.string(), gettid());
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  Result<void> written = write_new_file(draft, bytes, access);
  if (written && renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), flags) != 0) {
    // Network file systems cannot rename without replacing, but they can link.
    if (errno != EINVAL || link(draft.c_str(), path.c_str()) != 0) written = cannot_write(path, system_reason());
  }
  std::filesystem::remove(draft, ignored);
  return written;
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

Result<OutputFile> OutputFile::create(const std::filesystem::path& path, Access access) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) return cannot_write(path, error.message());
  LUDO_TRY(check_unused(path));
  const int creation = std::filesystem::is_character_file(path, error) ? 0 : O_CREAT | O_EXCL;
  const int descriptor =
      open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | creation, access == Access::shared ? 0666 : 0600);
  if (descriptor < 0) return cannot_write(path, system_reason());
  flock(descriptor, LOCK_EX | LOCK_NB);
  return OutputFile(path, descriptor);
}

Result<OutputFile> OutputFile::reopen(const std::filesystem::path& path, std::size_t size) {
  OutputFile file(path, open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (file.descriptor_ < 0) return cannot_write(path, system_reason());
  if (flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return Error("%1 is being written by another program", path.string());
  }
  if (ftruncate(file.descriptor_, static_cast<off_t>(size)) != 0) return cannot_write(path, system_reason());
  return file;
}

Result<OutputFile> OutputFile::lock(const std::filesystem::path& path) {
  std::ignore = write_new_file(path, "");  // It is usually there already.
  return reopen(path, 0);
}

OutputFile::OutputFile(OutputFile&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

OutputFile& OutputFile::operator=(OutputFile&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

Result<void> OutputFile::append(ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return cannot_write(path_, system_reason());
    if (written > 0) bytes.remove_prefix(written);
  }
  return {};
}

Result<void> OutputFile::sync() {
  if (fdatasync(descriptor_) != 0 && errno != EINVAL) return cannot_write(path_, system_reason());
  return {};
}

Result<void> write_new_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access) {
  Result<OutputFile> file = OutputFile::create(path, access);
  LUDO_TRY(file);
  return file->append(bytes);
}

Result<void> publish_new_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access) {
  LUDO_TRY(check_unused(path));
  return write_then_rename(path, bytes, access, RENAME_NOREPLACE);
}

Result<void> replace_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access) {
  return write_then_rename(path, bytes, access, 0);
}

}  // namespace ludo
