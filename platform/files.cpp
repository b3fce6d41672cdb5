#include "platform/files.h"

#include <fmt/format.h>

#include <fstream>
#include <thread>
#include <tuple>

#include "platform/file_calls.h"
#include "platform/system.h"

namespace ludo {
namespace {

Error cannot_write(const std::filesystem::path& path, const std::string& reason) {
  return Error("cannot write %1: %2", path.string(), reason);
}

/// The size is that of the open file: Windows lists an old one while another program writes.
Result<std::size_t> open_regular_file(const std::filesystem::path& path, std::ifstream& stream) {
  std::error_code error;
  std::ignore = std::filesystem::file_size(path, error);
  if (error == std::errc::not_supported) return Error("cannot read %1: it is not an ordinary file", path.string());
  if (error) return Error("cannot read %1: %2", path.string(), error.message());
  stream.open(path, std::ios::binary | std::ios::ate);
  if (!stream) return Error("cannot read %1: %2", path.string(), system_reason());
  return static_cast<std::size_t>(stream.tellg());
}

Result<Bytes> read_bytes(const std::filesystem::path& path, std::ifstream& stream, std::size_t size) {
  Bytes bytes(size, '\0');
  stream.seekg(0).read(bytes.data(), static_cast<std::streamsize>(size));
  if (stream.bad()) return Error("cannot read %1: %2", path.string(), system_reason());
  bytes.resize(stream.gcount());
  return bytes;
}

Result<void> sync_name(const std::filesystem::path& path, Sync sync) {
  if (sync == Sync::wait && !sync_folder(path.parent_path() / ".")) return cannot_write(path, system_reason());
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
                               bool may_replace) {
  const std::size_t thread = std::hash<std::thread::id>()(std::this_thread::get_id());
  const std::filesystem::path draft = fmt::format("{}.{}-{:x}.part", path.string(), process_id(), thread & 0xffffffff);
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  Result<void> written = write_and_close(draft, bytes, access, sync);
  if (written && !rename_file(draft, path, may_replace)) written = cannot_write(path, system_reason());
  std::filesystem::remove(draft, ignored);
  return written ? sync_name(path, sync) : written;
}

}  // namespace

bool file_exists(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

Result<Bytes> read_file(const std::filesystem::path& path, std::size_t bytes_max) {
  std::ifstream stream;
  const Result<std::size_t> size = open_regular_file(path, stream);
  LUDO_TRY(size);
  if (*size > bytes_max) return Error("%1 is larger than the limit of %2 bytes", path.string(), bytes_max);
  return read_bytes(path, stream, *size);
}

Result<Bytes> read_file_start(const std::filesystem::path& path, std::size_t bytes) {
  std::ifstream stream;
  const Result<std::size_t> size = open_regular_file(path, stream);
  LUDO_TRY(size);
  return read_bytes(path, stream, std::min(*size, bytes));
}

Result<void> check_unused(const std::filesystem::path& path) {
  if (!file_exists(path) || is_device(path)) return {};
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
  const bool device = is_device(path);
  OutputFile file(path, device ? open_to_append(path) : create_to_append(path, access));
  if (!file.descriptor_) return file.failure();
  if (!device) held_by_another(file.descriptor_);
  return file;
}

Result<OutputFile> OutputFile::reopen(const std::filesystem::path& path, std::size_t size) {
  OutputFile file(path, open_to_append(path));
  if (!file.descriptor_) return file.failure();
  if (held_by_another(file.descriptor_)) return Error("%1 is being written by another program", path.string());
  if (!cut_to(file.descriptor_, size)) return file.failure();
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
  return write_all(descriptor_, bytes) ? Result<void>() : failure();
}

Result<void> OutputFile::sync() {
  return sync_data(descriptor_) ? Result<void>() : failure();
}

Result<void> OutputFile::close() {
  return descriptor_.close() ? Result<void>() : failure();
}

Result<void> write_new_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  LUDO_TRY(write_and_close(path, bytes, access, sync));
  return sync_name(path, sync);
}

Result<void> publish_new_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  LUDO_TRY(check_unused(path));
  return write_then_rename(path, bytes, access, sync, false);
}

Result<void> replace_file(const std::filesystem::path& path, ByteView bytes, OutputFile::Access access, Sync sync) {
  return write_then_rename(path, bytes, access, sync, true);
}

Result<void> move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  if (to.has_parent_path()) std::filesystem::create_directories(to.parent_path(), error);
  if (!error && rename_file(from, to, true)) return {};
  return cannot_write(to, error ? error.message() : system_reason());
}

}  // namespace ludo
