// An ordinary user cannot count on a control group, and resource limits measure address space, so /proc is read.

#include "platform/linux/process_watch.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <linux/kcmp.h>
#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "platform/descriptor.h"

namespace ludo {
namespace {

class ProcPath {
 public:
  template <class... Parts>
  explicit ProcPath(fmt::format_string<Parts...> pattern, Parts&&... parts) {
    fmt::format_to_n(text_.data(), text_.size() - 1, pattern, std::forward<Parts>(parts)...);
  }
  const char* c_str() const { return text_.data(); }

 private:
  std::array<char, 80> text_{};
};

template <class T>
class FixedSet {
 public:
  /// False if it was there already.
  bool insert(T item) {
    if (std::ranges::count(items(), item) > 0) return false;
    if (size_ < items_.size()) items_[size_++] = item;
    return true;
  }
  std::span<const T> items() const { return {items_.data(), size_}; }

 private:
  std::array<T, 4096> items_{};
  std::size_t size_ = 0;
};

std::uint64_t first_number(std::string_view text) {
  std::uint64_t number = 0;
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// Visits each piece of a file that ends with `end`.
template <class Visit>
void for_each_piece(const ProcPath& path, char end, Visit visit) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 8192> buffer;
  std::size_t kept = 0;
  for (ssize_t size = 0; (size = read(file.number(), buffer.data() + kept, buffer.size() - kept)) > 0;) {
    std::string_view text(buffer.data(), kept + size);
    for (std::size_t at = 0; (at = text.find(end)) != text.npos; text.remove_prefix(at + 1)) visit(text.substr(0, at));
    kept = text.size() % buffer.size();  // A piece that fills the buffer is dropped.
    std::memmove(buffer.data(), text.data(), kept);
  }
}

template <class Visit>
void for_each_numbered_entry(const ProcPath& path, Visit visit) {
  const Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 4096> buffer;
  for (ssize_t size = 0; (size = getdents64(folder.number(), buffer.data(), buffer.size() - sizeof(dirent64))) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
      if (entry->d_name[0] != '.') visit(first_number(entry->d_name));
      at += entry->d_reclen;
    }
  }
}

/// The sum of the lines that start with these keys, whose figures are in KiB.
std::uint64_t bytes_in(const ProcPath& path, std::array<std::string_view, 3> keys) {
  std::uint64_t bytes = 0;
  for_each_piece(path, '\n', [&](std::string_view line) {
    for (const std::string_view key : keys) bytes += line.starts_with(key) ? first_number(line) * 1024 : 0;
  });
  return bytes;
}

/// Its share of the files in memory that it has mapped.
std::uint64_t mapped_file_bytes(pid_t process) {
  std::uint64_t bytes = 0;
  bool in_memory = false;
  for_each_piece(ProcPath("/proc/{}/smaps", process), '\n', [&](std::string_view line) {
    const auto has = [&](std::string_view text) { return line.find(text) != line.npos; };
    if (has("s 0") && (has(" /dev/shm/") || has(" /tmp/") || has(" /memfd:"))) in_memory = true;
    if (line.starts_with("Pss:") && std::exchange(in_memory, false)) bytes += first_number(line) * 1024;
  });
  return bytes;
}

/// The files that live in memory: those of a sandbox's own folders, and the nameless ones that are held open.
std::uint64_t file_bytes(std::span<const pid_t> processes) {
  std::uint64_t bytes = 0;
  struct stat nameless{};
  fstat(Descriptor(memfd_create("", MFD_CLOEXEC)).number(), &nameless);
  FixedSet<std::uint64_t> disks;
  FixedSet<std::uint64_t> files;
  struct stat file{};
  constexpr std::array kFolders{"/", "/dev/shm"};
  for (const char* folder : kFolders) disks.insert(stat(folder, &file) == 0 ? file.st_dev : 0);  // The machine's own.
  for (const pid_t process : processes) {
    for (const char* folder : kFolders) {
      const ProcPath path("/proc/{}/root{}", process, folder);
      struct statfs disk{};
      if (stat(path.c_str(), &file) != 0 || !disks.insert(file.st_dev) || statfs(path.c_str(), &disk) != 0) continue;
      // Even an empty file costs the system about a kilobyte.
      if (disk.f_type == TMPFS_MAGIC)
        bytes += (disk.f_blocks - disk.f_bfree) * disk.f_bsize + (disk.f_files - disk.f_ffree) * 1024;
    }
    for_each_numbered_entry(ProcPath("/proc/{}/fd", process), [&](std::uint64_t number) {
      if (stat(ProcPath("/proc/{}/fd/{}", process, number).c_str(), &file) != 0) return;
      if (file.st_dev == nameless.st_dev && files.insert(file.st_ino)) bytes += file.st_blocks * 512;
    });
  }
  return bytes;
}

/// Visits each with its parent.
template <class Visit>
void for_each_descendant(pid_t ancestor, Visit visit) {
  FixedSet<pid_t> tree;
  tree.insert(ancestor);
  for (std::size_t i = 0; i < tree.items().size(); ++i) {
    const pid_t parent = tree.items()[i];
    for_each_numbered_entry(ProcPath("/proc/{}/task", parent), [&](std::uint64_t thread) {
      for_each_piece(ProcPath("/proc/{}/task/{}/children", parent, thread), ' ', [&](std::string_view number) {
        const auto child = static_cast<pid_t>(first_number(number));
        if (tree.insert(child)) visit(parent, child);
      });
    });
  }
}

std::uint64_t measure_memory(std::uint64_t limit) {
  FixedSet<pid_t> owners;  // A child that is about to run another program may still be using its parent's memory.
  for_each_descendant(getpid(), [&](pid_t parent, pid_t child) {
    if (syscall(SYS_kcmp, parent, child, KCMP_VM, 0, 0) != 0) owners.insert(child);
  });
  const auto resident = [](pid_t process) {
    return bytes_in(ProcPath("/proc/{}/status", process), {"RssAnon:", "RssShmem:", "VmSwap:"});
  };
  const std::uint64_t files = file_bytes(owners.items());
  std::uint64_t quick = files;
  for (const pid_t process : owners.items()) quick += resident(process);
  if (quick <= limit) return quick;

  // That counted a shared page once for each of its users. Dividing it among them is slower.
  std::uint64_t shares = 0;
  std::uint64_t mapped = 0;
  for (const pid_t process : owners.items()) {
    const std::uint64_t share =
        bytes_in(ProcPath("/proc/{}/smaps_rollup", process), {"Pss_Anon:", "Pss_Shmem:", "SwapPss:"});
    shares += share > 0 ? share : resident(process);  // A process may close its maps to others.
    mapped += mapped_file_bytes(process);
  }
  return shares + files - std::min(files, mapped);
}

}  // namespace

// Shares shift while they are read if a process ends, so one reading does not convict.
std::uint64_t memory_of_descendants(std::uint64_t limit) {
  const std::uint64_t bytes = measure_memory(limit);
  return bytes <= limit ? bytes : measure_memory(limit);
}

bool has_running_descendant(int process) {
  bool running = false;
  for_each_descendant(process, [&](pid_t /*parent*/, pid_t child) {
    for_each_numbered_entry(ProcPath("/proc/{}/task", child), [&](std::uint64_t thread) {
      for_each_piece(ProcPath("/proc/{}/task/{}/status", child, thread), '\n',
                     [&](std::string_view line) { running = running || line.starts_with("State:\tR"); });
    });
  });
  return running;
}

std::uint64_t out_of_memory_kills() {
  std::uint64_t kills = 0;
  for_each_piece(ProcPath("/proc/vmstat"), '\n', [&](std::string_view line) {
    if (line.starts_with("oom_kill ")) kills = first_number(line);
  });
  return kills;
}

}  // namespace ludo
