#pragma once

#include "platform/child.h"
#include "platform/windows/win32.h"

namespace ludo {

/// Our end of a named pipe, which never blocks: one read or write at a time goes on in the background.
class Pipe {
 public:
  enum class Use : std::uint8_t { read, write };

  /// Throws std::system_error.
  explicit Pipe(Use use);
  Pipe(const Pipe&) = delete;
  ~Pipe() { close(); }

  /// A program may open the other end by this name, or inherit it from open_other_end().
  const std::string& name() const { return name_; }
  Descriptor open_other_end() const;
  /// Set when read() or write() has something to do.
  HANDLE ready() const { return handle_of(event_); }

  /// Appends what has come. False at the end.
  bool read(std::string& text);
  /// The number of bytes that were taken.
  std::size_t write(std::string_view text);
  void close();

 private:
  void note_start(BOOL succeeded);

  Use use_;
  std::string name_;
  Descriptor event_ = make_event();
  Descriptor pipe_;
  OVERLAPPED transfer_{};
  std::string buffer_ = std::string(kPipeBytes, '\0');
  bool pending_ = false;
  bool connected_ = false;
  bool broken_ = false;
};

}  // namespace ludo
