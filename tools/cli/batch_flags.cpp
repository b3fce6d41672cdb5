#include "tools/cli/batch_flags.h"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "bots/runner/program.h"
#include "bots/sandbox/sandbox.h"
#include "classroom/batch/drawn_seeds.h"
#include "platform/system.h"
#include "tools/cli/printing.h"

namespace ludo {
namespace {

/// A bar that is drawn over itself on a terminal, and an occasional line anywhere else.
class ProgressBar {
 public:
  void operator()(std::size_t done, std::size_t total) {
    using namespace std::chrono_literals;
    constexpr std::size_t kWidth = 30;
    const auto now = std::chrono::steady_clock::now();
    if (done == 0) {
      start_ = shown_ = now;
    } else if (done < total && now - shown_ < (terminal_ ? 100ms : 10'000ms)) {
      return;
    }
    shown_ = now;
    const std::size_t elapsed_ms = (now - start_) / 1ms;
    const std::size_t seconds = (done == total || done == 0 ? elapsed_ms : elapsed_ms * (total - done) / done) / 1000;
    const std::string time =
        fmt::format(", {}:{:02} {}", seconds / 60, seconds % 60, done == total ? "in all" : "left");
    fmt::print(stderr, "{}[{:.<{}}] {}/{} matches{}{}", terminal_ ? "\r\x1b[K" : "",
               std::string(kWidth * done / total, '#'), kWidth, done, total, done == 0 ? "" : time,
               terminal_ && done < total ? "" : "\n");
  }

 private:
  bool terminal_ = is_terminal(stderr);
  std::chrono::steady_clock::time_point start_;
  std::chrono::steady_clock::time_point shown_;
};

}  // namespace

void BatchFlags::declare(Command& command) {
  command.option("--roster-encoding", roster_encoding, "Such as windows-1252 (default: UTF-8)").value_name("NAME");
  command.option("--zip-encoding", zip_encoding, "Of names in a zip that are not UTF-8 (default: CP850)")
      .value_name("NAME");
  command.option("-j,--jobs", threads, 1, 1024, "Work on N matches at once (default: one for each core)");
  command.flag("--no-sandbox", no_sandbox, "Run programs without bubblewrap, with all your rights");
  command.option("--profile", profile, "The folder with the key that seals the replays").value_name("DIR");
}

Batch BatchFlags::batch(const std::filesystem::path& replays) const {
  return {replays, profile, threads, ProgressBar()};
}

Exit BatchFlags::play(std::span<const Job> jobs, const Batch& batch) const {
  const Result<std::vector<const Job*>> left = jobs_to_do(jobs, batch);
  return left ? play_left(*left, jobs.size(), batch) : stop(left.error(), Exit::failed);
}

Exit BatchFlags::play_left(std::span<const Job* const> left, std::size_t total, const Batch& batch) const {
  const auto runs_program = [](const Job* job) {
    return std::ranges::any_of(job->seats, &PlayerSpec::is_program, &Contender::player);
  };
  if (!no_sandbox && std::ranges::any_of(left, runs_program)) {
    if (const Result<void> sandbox = check_sandbox(); !sandbox) {
      return stop(Error("%1. To run programs that you trust without it, add --no-sandbox", sandbox.error().text()));
    }
  }
  if (const Result<void> hidden = check_seeds_hidden(left, batch.folder); !hidden) return stop(hidden.error());
  if (const Result<void> usable = check_jobs(left); !usable) return stop(usable.error());
  if (left.size() < total) tell(i18n("already played: %1 of %2", total - left.size(), total));
  const Result<void> played = play_jobs(left, batch);
  return played ? Exit::done : stop(played.error(), Exit::failed);
}

}  // namespace ludo
