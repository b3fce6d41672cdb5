#pragma once

#include <initializer_list>
#include <source_location>
#include <vector>

#include "core/base/bytes.h"
#include "core/base/result.h"

namespace ludo::fuzz {

/// A fuzzer's bytes, read as small choices and as parts. A mark ends each part, so that a part can grow or shrink and
/// leave the others whole. Any bytes at all are an input: past its end, choices are 0 and parts are empty.
class Input {
 public:
  static constexpr ByteView kMark = "\n~~\n";

  explicit Input(ByteView bytes) : rest_(bytes) {}

  bool empty() const { return rest_.empty(); }
  /// From 0 to `count` - 1, out of one byte.
  std::size_t choice(std::size_t count);
  template <class Items>
  const auto& one_of(const Items& items) {
    return items[choice(items.size())];
  }
  Bytes part();

 private:
  ByteView rest_;
};

/// What Input reads back as these choices and then this part.
Bytes written(std::initializer_list<std::size_t> choices, ByteView part);

struct Target {
  const char* name;
  void (*run)(Input input);
  std::vector<Bytes> (*seeds)();
};

Target replay_frames_target();
Target session_messages_target();
Target discovery_target();
Target order_words_target();
Target maps_target();
Target course_logs_target();
Target bot_replies_target();
Target side_files_target();
Target face_down_logs_target();
Target reviews_target();
Target program_lines_target();
Target worksheets_target();
Target hand_ins_target();
Target course_files_target();

/// A broken promise is a finding, like a crash.
void require(bool holds, std::string_view detail = {}, std::source_location place = std::source_location::current());
/// Whatever the input held, the words about it are safe to show.
void require_plain(const Text& text, std::source_location place = std::source_location::current());

/// Whether it was accepted. A refusal must give a reason that is safe to show.
template <class T>
bool accepted(const Result<T>& result, std::source_location place = std::source_location::current()) {
  if (result) return true;
  require(!result.error().text().empty(), {}, place);
  require_plain(result.error().text(), place);
  return false;
}

}  // namespace ludo::fuzz
