#include "core/serialize/hash_archive.h"

namespace ludo {

Bytes& hashed_bytes() {
  thread_local Bytes bytes;
  return bytes;
}

}  // namespace ludo
