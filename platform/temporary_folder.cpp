#include "platform/temporary_folder.h"

#include <mutex>

#include "platform/file_calls.h"
#include "platform/interrupt.h"
#include "platform/system.h"

namespace ludo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kScratchPrefix = "ludostep-scratch-";

void remove_tree(const fs::path& folder) {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  make_readable(folder);  // A program may have closed a folder of its own.
  fs::remove_all(folder, error);
}

/// All the temporary folders of a process lie in one, which it holds for as long as any of them is in use.
struct ScratchRoot {
  std::mutex mutex;
  fs::path path;
  Descriptor held;
  int in_use = 0;
  std::uint64_t made = 0;

  Result<void> open() {
    std::error_code error;
    const fs::path parent = fs::absolute(system_temporary_folder(), error);
    for (fs::directory_iterator entry(parent, error); !error && entry != end(entry); entry.increment(error)) {
      if (!entry->path().filename().string().starts_with(kScratchPrefix)) continue;
      if (claim_folder(*entry)) remove_tree(*entry);
    }
    std::optional<HeldFolder> made_now = make_held_folder(parent, std::string(kScratchPrefix));
    if (!made_now) return Error("cannot write %1: %2", parent.string(), system_reason());
    path = std::move(made_now->path);
    held = std::move(made_now->hold);
    remove_on_interrupt(path);
    return {};
  }

  void release(const fs::path& folder) {
    remove_tree(folder);
    const std::scoped_lock lock(mutex);
    if (--in_use > 0) return;
    held.close();
    remove_tree(path);
    remove_on_interrupt({});
  }
};

}  // namespace

Result<TemporaryFolder> TemporaryFolder::create() {
  static const auto root = std::make_shared<ScratchRoot>();
  std::unique_lock lock(root->mutex);
  if (root->in_use == 0) LUDO_TRY(root->open());
  ++root->in_use;
  TemporaryFolder folder({new fs::path(root->path / std::to_string(++root->made)), [kept = root](const fs::path* path) {
                            kept->release(*path);
                            delete path;
                          }});
  lock.unlock();
  std::error_code error;
  fs::create_directory(folder.path(), error);
  if (error) return Error("cannot write %1: %2", folder.path().string(), error.message());
  make_readable(folder.path());
  return folder;
}

}  // namespace ludo
