#pragma once

#include "bots/sandbox/own_files.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/temporary_folder.h"

namespace ludo {

/// A copy of a program's files for one match, where there is no bubblewrap to make it. It must outlive the process.
class ScratchCopy {
 public:
  /// Copies the project, and makes the launch start there.
  static Result<std::unique_ptr<ScratchCopy>> make(Launch& launch, const OwnFiles& own);
  /// The same for all its files, as a user that no other program has meanwhile. All that this user leaves in the
  /// folders that anyone may write to goes with the copy. It needs root.
  static Result<std::unique_ptr<ScratchCopy>> for_spare_user(Launch& launch, const OwnFiles& own);

  ScratchCopy() = default;
  ScratchCopy(const ScratchCopy&) = delete;
  ~ScratchCopy();

 private:
  std::optional<TemporaryFolder> folder_;
  int user_ = 0;
  std::optional<OutputFile> claim_;  // On that user.
};

/// Copies a file or a folder, and makes the folders above `to`. Links within it stay links. What is neither an ordinary
/// file nor readable is left out.
Result<void> copy_tree(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace ludo
