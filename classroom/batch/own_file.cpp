#include "classroom/batch/own_file.h"

#include "platform/files.h"

namespace ludo {

Result<bool> has_own_file(const std::filesystem::path& path, std::string_view mark, const Text& cure,
                          std::size_t bytes) {
  if (check_unused(path)) return false;
  const Result<Bytes> start = read_file_start(path, bytes);
  LUDO_TRY(start);
  if (start->empty() || start->find(mark) != Bytes::npos) return !start->empty();
  return Error("%1 was not written by this command, and is left as it is: %2", path.string(), cure);
}

}  // namespace ludo
