#pragma once

#include <utility>

namespace ludo {

/// Owns the system's number for an open file or pipe. A handle of Windows fits in it.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }
  /// False if the system reports a failure, such as a write that it had put off.
  bool close();

 private:
  int number_;
};

}  // namespace ludo
