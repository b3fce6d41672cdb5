#pragma once

// What a seat's program said during a match: a text file for each seat, beside the replay and no part of it.

#include <vector>

#include "platform/files.h"

namespace ludo {

inline constexpr std::size_t kBotLogBytesMax = std::size_t{64} << 20;
inline constexpr std::size_t kBotLogLineBytesMax = 2000;

struct BotLogLine {
  enum class Kind : std::uint8_t {
    log,      // The program's own words.
    refused,  // An order, or a part of one, that was not played, with the reason.
    referee   // The referee's words: the program's fault, or that the log is full.
  };

  std::uint32_t step = 0;  // The step that the program was deciding, from 1: show it with that step's move.
  Kind kind = Kind::log;
  std::string text;

  bool operator==(const BotLogLine&) const = default;
};

/// `game.replay` and seat 2 give `game.seat-2.log`.
std::filesystem::path bot_log_path(const std::filesystem::path& replay, Seat seat);

/// Adds to a seat's log. The file is made with its first line, and a log that cannot be written never stops a match.
class BotLogWriter {
 public:
  /// With an empty `replay`, nothing is kept. Once the file holds `bytes_max` bytes, only the referee's lines are.
  BotLogWriter(const std::filesystem::path& replay, Seat seat, std::size_t bytes_max);

  /// The text is made one plain line.
  void append(const BotLogLine& line);

 private:
  std::filesystem::path path_;
  std::size_t bytes_max_;
  std::size_t bytes_ = 0;
  bool full_ = false;
  std::optional<OutputFile> file_;
};

/// A seat's lines, by increasing step. Empty if it has no log; lines that cannot be understood are left out.
std::vector<BotLogLine> read_bot_log(const std::filesystem::path& replay, Seat seat);

/// The part of what read_bot_log() returned that belongs to one step.
std::span<const BotLogLine> lines_of_step(std::span<const BotLogLine> lines, std::uint32_t step);

}  // namespace ludo
