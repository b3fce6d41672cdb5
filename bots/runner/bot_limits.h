#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace ludo {

/// How a `cmd:` or `jar:` program is run, and what it may use.
struct BotLimits {
  int turn_ms = 10'000;   // For one answer.
  int start_ms = 2'000;   // Added for the first, and not counted in match_ms.
  int match_ms = 60'000;  // For all its answers together.
  int memory_mb = 512;    // In use, by all its processes together.
  int line_kb = 1024;     // For one answer.
  int log_kb = 1024;      // What is kept of its log.
  int processes = 64;     // Threads count too. Only in the sandbox.
  bool sandbox = false;   // No network, and no files but the system's and a scratch copy of its own.
  bool scratch = false;   // It gets that copy even without the sandbox.
  std::vector<std::string> java_options;
  std::string java_class_path;       // Added after the jar.
  std::filesystem::path folder;      // Where it starts, and what its paths are relative to; by default the current one.
  std::filesystem::path own_folder;  // What the sandbox shows it, besides the files that its command names.
};

/// A number among the limits: `turn_ms` in a file is `--turn-ms` on the command line.
struct LimitSpec {
  const char* key;
  int BotLimits::* value;
  int least;
  int most;
  const char* help;
};

inline constexpr std::array<LimitSpec, 7> kLimitSpecs{{
    {"turn_ms", &BotLimits::turn_ms, 1, 86'400'000, "A program's time for one answer, in milliseconds"},
    {"start_ms", &BotLimits::start_ms, 0, 86'400'000, "Its extra time to start, in milliseconds"},
    {"match_ms", &BotLimits::match_ms, 1, 86'400'000, "Its time for a whole match, in milliseconds"},
    {"memory_mb", &BotLimits::memory_mb, 16, 1'048'576, "Its memory, for all its processes together, in MiB"},
    {"line_kb", &BotLimits::line_kb, 1, 16'384, "The longest answer, in KiB"},
    {"log_kb", &BotLimits::log_kb, 0, 65'536, "How much of its log is kept, in KiB"},
    {"processes", &BotLimits::processes, 1, 4096, "Its processes and threads, in the sandbox"},
}};

}  // namespace ludo
