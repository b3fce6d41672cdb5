#include "core/hash_archive.h"

namespace ludo {

[[gnu::noinline]] void HashArchive::grow(std::size_t needed) {
  const std::size_t used = bytes().size();
  buffer_.resize(2 * (used + needed) + 1024);
  end_ = buffer_.data() + used;
  limit_ = buffer_.data() + buffer_.size();
}

[[gnu::noinline]] HashArchive& thread_hash_archive() {
  thread_local HashArchive archive;
  return archive;
}

}  // namespace ludo
