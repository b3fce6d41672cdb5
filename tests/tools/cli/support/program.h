#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/support.h"

namespace ludo {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

/// Asks again and again until `done` holds; false if a generous limit passes first.
bool eventually(const std::function<bool()>& done);

/// A real process, run in `folder`, which is also its home. It is killed with this object.
class Program {
 public:
  /// The word "ludostep" stands for the program that was just built.
  Program(const ScratchFolder& folder, Words command);
  Program(const Program&) = delete;
  ~Program();

  /// The exit code, or 128 plus the signal; throws if it does not end.
  int wait();
  bool has_ended();
  void signal(int number) const;
  /// Returns once it is gone.
  void kill();

  std::string out() const;
  std::string err() const;
  /// Each whole line of its output so far.
  std::vector<nlohmann::json> lines() const;
  std::vector<nlohmann::json> events(const std::string& name) const;
  /// Waits for its `number`th event of that name; throws if it ends without one.
  nlohmann::json await_event(const std::string& name, std::size_t number = 1);

 private:
  std::filesystem::path output_;
  int id_ = 0;
  std::optional<int> exit_code_;
};

struct Ran {
  int exit_code = 0;
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

Ran run(const ScratchFolder& folder, const Words& command);

}  // namespace ludo
