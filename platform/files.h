#pragma once

#include <filesystem>

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "platform/descriptor.h"

namespace ludo {

/// Never throws: a path that cannot be looked at does not exist.
bool file_exists(const std::filesystem::path& path);

/// A regular file's bytes. A larger file than `bytes_max` is refused before any of it is read.
Result<Bytes> read_file(const std::filesystem::path& path, std::size_t bytes_max);

/// At most the first `bytes` bytes of a regular file.
Result<Bytes> read_file_start(const std::filesystem::path& path, std::size_t bytes);

/// Refuses a path where writing would replace something. A device such as /dev/null is fine.
Result<void> check_unused(const std::filesystem::path& path);

/// Whether this system can give a file that name, and takes it for nothing else, such as a device or the folder above.
bool is_file_name(std::string_view name);

/// Lets every user read a file, or a folder and all in it, whatever the umask was. Links are not followed.
void make_readable(const std::filesystem::path& path);

/// An open file that is only ever added to. Each append goes straight to the system, so it outlives a crash of the
/// program.
class OutputFile {
 public:
  enum class Access : std::uint8_t { shared, owner_only };

  /// Makes the folder if need be, and refuses to replace a file.
  static Result<OutputFile> create(const std::filesystem::path& path, Access access = Access::shared);
  /// Carries on an existing file from its first `size` bytes, unless another program is writing it.
  static Result<OutputFile> reopen(const std::filesystem::path& path, std::size_t size);

  /// An empty file that only one program can hold at a time.
  static Result<OutputFile> lock(const std::filesystem::path& path);

  Result<void> append(ByteView bytes);
  /// Waits until the disk has it all.
  Result<void> sync();
  /// A network disk may report only now that it is full, so nothing counts as written until this has succeeded.
  Result<void> close();

 private:
  OutputFile(std::filesystem::path path, Descriptor file) : path_(std::move(path)), descriptor_(std::move(file)) {}
  Error failure() const;

  std::filesystem::path path_;
  Descriptor descriptor_;
};

/// Whether to wait until the disk has a file, so that it outlives a power cut. Only what can be made again need not.
enum class Sync : std::uint8_t { wait, skip };

/// Writes a file that must not exist yet.
Result<void> write_new_file(const std::filesystem::path& path, ByteView bytes,
                            OutputFile::Access access = OutputFile::Access::shared, Sync sync = Sync::wait);

/// The same, but it appears whole or not at all.
Result<void> publish_new_file(const std::filesystem::path& path, ByteView bytes,
                              OutputFile::Access access = OutputFile::Access::shared, Sync sync = Sync::wait);

/// Writes or replaces a file in one move: a reader sees the old one or the new one, never a part.
Result<void> replace_file(const std::filesystem::path& path, ByteView bytes,
                          OutputFile::Access access = OutputFile::Access::shared, Sync sync = Sync::wait);

/// Renames a file, in place of any other of that name. Makes the folder if need be.
Result<void> move_file(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace ludo
