#pragma once

#include "core/base/result.h"

namespace ludo {

/// `encoding` is a name such as UTF-8, UTF-16, windows-1252 or CP850. An error gives the line of the first byte that
/// does not fit it.
Result<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

/// While this lives, C libraries give this thread their text in UTF-8.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  void* before_ = nullptr;
};

}  // namespace ludo
