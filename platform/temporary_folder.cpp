#include "platform/temporary_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>

#include "platform/files.h"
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

/// Nothing unless the folder is this user's and no running program holds it.
Descriptor claim_folder(const fs::path& folder) {
  Descriptor held(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status{};
  const bool ours = fstat(held.number(), &status) == 0 && status.st_uid == getuid();
  return ours && flock(held.number(), LOCK_EX | LOCK_NB) == 0 ? std::move(held) : Descriptor();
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
    const fs::path parent = fs::absolute(environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR"), error);
    for (fs::directory_iterator entry(parent, error); !error && entry != end(entry); entry.increment(error)) {
      if (!entry->path().filename().native().starts_with(kScratchPrefix)) continue;
      if (const Descriptor abandoned = claim_folder(*entry)) remove_tree(*entry);
    }
    // It gets the name that others sweep only once it is held.
    std::string draft = parent / "ludostep-XXXXXX";
    if (mkdtemp(draft.data()) == nullptr) return Error("cannot write %1: %2", parent.string(), system_reason());
    held = claim_folder(draft);
    path = parent / (std::string(kScratchPrefix) + draft.substr(draft.size() - 6));
    if (!held || rename(draft.c_str(), path.c_str()) != 0) path = draft;
    remove_on_interrupt(path);
    return {};
  }

  void release(const fs::path& folder) {
    remove_tree(folder);
    const std::scoped_lock lock(mutex);
    if (--in_use > 0) return;
    remove_tree(path);
    remove_on_interrupt({});
    held.close();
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
  if (mkdir(folder.path().c_str(), 0755) != 0)
    return Error("cannot write %1: %2", folder.path().string(), system_reason());
  make_readable(folder.path());
  return folder;
}

}  // namespace ludo
