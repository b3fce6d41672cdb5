#include "tools/cli/debuggers.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <iostream>

#include "bots/protocol/protocol.h"
#include "bots/runner/command_words.h"
#include "bots/runner/program.h"
#include "formats/common/archive.h"
#include "platform/system.h"
#include "tools/cli/printing.h"

namespace ludo {
namespace {

constexpr std::chrono::hours kNoTimeLimit{24 * 365};
constexpr int kNoMemoryLimitMb = 1 << 30;
constexpr std::size_t kAnswerBytesMax = std::size_t{16} << 20;

constexpr std::pair<std::string_view, std::string_view> kPdbDriver[]{
#include "generated/debug_step.inc"
};

/// pdb needs the terminal, so a driver inside the process feeds the program.
Result<void> run_in_pdb(const StepAgain& step, Launch launch, const std::string& script) {
  const Result<TemporaryFolder> folder = TemporaryFolder::create();
  LUDO_TRY(folder);
  const std::filesystem::path driver = folder->path() / kPdbDriver[0].first;
  const std::filesystem::path input = folder->path() / "input";
  LUDO_TRY(write_new_file(driver, kPdbDriver[0].second, OutputFile::Access::shared, Sync::skip));
  LUDO_TRY(write_new_file(input, join(step.questions, ""), OutputFile::Access::shared, Sync::skip));
  if (launch.words.front() == script) launch.words.insert(launch.words.begin(), "python3");
  launch.words.insert(std::ranges::find(launch.words, script), {driver.string(), input.string()});
  return run_in_terminal(std::move(launch));
}

void print_new_answer(const StepAgain& step, const std::string& line) {
  const Result<Bytes> order = protocol_for(step.match.game()).read_answer(step.match, line);
  const Result<void> legal = order ? step.match.check(step.seat, *order) : order.error();
  fmt::print("It now answers: {}\n", plain_line(line));
  fmt::print("{}\n", legal ? "The rules allow that." : "That would be a fault: " + legal.error().str());
}

Result<void> run_on_pipes(const StepAgain& step, Launch launch, int port) {
  const bool is_java = std::filesystem::path(launch.words.front()).stem() == "java";
  if (is_java) {
    constexpr const char* kAgent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:";
    launch.words.insert(launch.words.begin() + 1, kAgent + std::to_string(port));
  }
  launch.memory_mb = kNoMemoryLimitMb;
  std::atomic<bool> is_shown = false;
  std::vector<std::string> hidden;  // The log of the latest of the earlier steps.
  std::mutex mutex;
  Result<std::unique_ptr<Process>> started = Process::start(launch, [&](std::string_view text) {
    std::string line(text);
    std::ranges::replace(line, '\t', ' ');
    line = plain_line(line, kLogLineBytesMax);
    const std::scoped_lock lock(mutex);
    is_shown ? fmt::print(stderr, "  {}\n", line) : hidden.push_back(line);
  });
  LUDO_TRY(started);
  std::unique_ptr<Process>& process = *started;
  const Wakeup never;
  const auto ask = [&](const std::string& question) {
    Process::Reply reply = process->ask(question, kNoTimeLimit, kAnswerBytesMax, never);
    process->flush_log();
    return reply;
  };
  for (const std::string& question : step.questions.first(step.questions.size() - 1)) {
    if (ask(question).status != Process::Reply::Status::line) {
      process.reset();
      for (const std::string& line : hidden) fmt::print(stderr, "  {}\n", line);
      return Error("this time the program stopped at an earlier step");
    }
    const std::scoped_lock lock(mutex);
    hidden.clear();
  }
  is_shown = true;
  if (is_java) {
    fmt::print(
        "\nAttach your IDE's debugger to 127.0.0.1:{0}, or run `jdb -attach 127.0.0.1:{0}` in another terminal.\n"
        "Set your breakpoints, then press Enter here to send the step.\n",
        port);
    std::fflush(stdout);
    std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  const Process::Reply reply = ask(step.questions.back());
  process.reset();
  for (const std::string& line : hidden) fmt::print(stderr, "  {}\n", line);
  if (reply.status == Process::Reply::Status::line) {
    print_new_answer(step, reply.line);
  } else {
    fmt::print("It ended without an answer.\n");
  }
  return {};
}

}  // namespace

Result<void> run_step_again(const StepAgain& step, const ProgramArgument& program, int port) {
  Result<Launch> launch = plan_launch(step.match.game(), program.player, program.limits);
  LUDO_TRY(launch);
  fmt::print("\nRunning {} again, without limits; earlier steps to go through first: {}.\n",
             plain_line(program.player.text(), 200), step.questions.size() - 1);
  std::fflush(stdout);
  const std::string script = script_of(launch->words).value_or(launch->words.front());
  if (has_extension(script, ".py")) return run_in_pdb(step, std::move(*launch), script);
  return run_on_pipes(step, std::move(*launch), port);
}

}  // namespace ludo
