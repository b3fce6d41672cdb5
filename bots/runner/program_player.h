#pragma once

#include <deque>

#include "bots/runner/player.h"
#include "bots/runner/program.h"
#include "replays/sidecars/bot_log.h"

namespace ludo {

/// How a program has behaved so far.
struct BotStats {
  /// What it was doing when its time ran out.
  enum class Delay : std::uint8_t { unknown, computing, reading, asleep };

  int answers = 0;
  std::chrono::milliseconds slowest{};  // Apart from the first answer, which includes its start.
  std::chrono::milliseconds first{};
  std::uint32_t last_step = 0;  // That it was asked for, from 1.
  std::string last_question;
  std::string last_answer;
  std::deque<std::string> log_tail;
  Delay delay = Delay::unknown;
  int skipped = 0;  // Parts of its orders that the rules left out.
  std::string first_skipped;
  bool outstayed = false;  // It did not exit at the end of its input.
};

/// A seat played by a program. An order that the rules refuse is a fault, like any other answer that cannot be played.
class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(PlayerSpec player, Launch launch, BotLimits limits, Seat seat, const std::filesystem::path& replay);

  Decision decide(const AnyMatch& match, Seat seat) override;
  void finish(const AnyMatch& match) override;
  void cancel() override;

  /// After a fault or finish().
  const BotStats& stats() const { return stats_; }

 private:
  std::string last_log_line();
  void write_log(BotLogLine::Kind kind, std::string_view line);
  void log_skipped_parts(const AnyMatch& match);
  std::optional<Decision> start(const AnyMatch& match);
  Decision read_answer(const AnyMatch& match, const std::string& line);
  Decision explain_delay(const Text& reason);
  Decision explain_silence();
  Decision fail(Fault fault, const Text& reason, std::string detail = {});
  Decision give_up(const Text& trouble);

  PlayerSpec player_;
  Launch launch_;
  BotLimits limits_;
  Seat seat_;
  Wakeup cancelled_;
  std::chrono::nanoseconds time_used_{};
  BotStats stats_;
  std::mutex log_mutex_;
  std::uint32_t step_ = 0;
  bool probing_ = false;  // What it logs once we have cut its input short would mislead.
  std::string last_words_;
  BotLogWriter log_;
  std::unique_ptr<ScratchCopy> scratch_;
  std::unique_ptr<Process> process_;  // Last, since it writes to the log as it ends.
};

}  // namespace ludo
