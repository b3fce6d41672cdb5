#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include "benchmarks/support/measures.h"
#include "classroom/batch/job.h"
#include "classroom/grading/reports.h"
#include "platform/files.h"

namespace ludo {
namespace {

/// Ten folders of 1,000 four-seat replays, each on its own seed, with every seat's bot to be checked.
struct Homework {
  Homework() {
    const std::filesystem::path file = folder / "assignment.toml";
    std::ignore = write_new_file(file, R"(game = "sevens"
opponents = ["bot:random", "bot:random", "bot:random"]
criteria = [{name = "Wins", measure = "rank", at_most = 1, points = 100}])");
    assignment = *read_assignment(file);
    const Profile profile{folder, "student", Identity::generate()};
    const Contender rival = make_contender("rival", "bot:random", {});
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
      const Contender student = make_contender(fmt::format("student {}", seed % 300), "bot:best", {});
      if (seed % 1000 == 0) parts.push_back(folder / std::to_string(parts.size()));
      std::ignore =
          Job{"homework", &assignment.resolved, seed, {&student, &rival, &rival, &rival}}.play(parts.back(), profile);
    }
  }
  ~Homework() { std::filesystem::remove_all(folder); }

  std::filesystem::path folder = std::filesystem::temp_directory_path() / fmt::format("ludostep-grading-{}", getpid());
  Assignment assignment;
  std::vector<std::string> parts;
};

/// From the folders to the JSON report. `peak_bytes` is the heap's growth at its greater peak: with the list of files
/// beside the marks, or with the marks and the gradebook. `serial_percent` is the share of the CPU time that goes
/// to listing the files and to the report, which no second core can share.
void grade_replays(benchmark::State& timer, int threads) {
  static const Homework homework;
  for ([[maybe_unused]] const auto round : timer) {
    const double heap_before = heap_bytes();
    const std::clock_t start = std::clock();
    HandIns hand_ins;
    std::vector<HandIn> files = *hand_ins.replays(std::span(homework.parts).first(timer.range(0) / 1000));
    const double while_marking = heap_bytes() + static_cast<double>(files.size() * sizeof(Mark));
    const std::clock_t listed = std::clock();
    const std::vector<Mark> marks = mark_replays(homework.assignment, nullptr, std::move(files), threads);
    const std::clock_t marked = std::clock();
    const Gradebook book = make_gradebook(homework.assignment, nullptr, marks, false);
    std::ofstream report("/dev/null");
    write_json(report, book, ReportRows::files);
    const auto whole = static_cast<double>(std::clock() - start);
    timer.counters["serial_percent"] = 100 - 100 * static_cast<double>(marked - listed) / whole;
    timer.counters["peak_bytes"] = std::max(while_marking, heap_bytes()) - heap_before;
    timer.counters["work"] = static_cast<double>(marks.size());
    if (std::ranges::count_if(marks, &Mark::accepted) != timer.range(0)) timer.SkipWithError("a replay was refused");
  }
}
BENCHMARK_CAPTURE(grade_replays, alone, 1)->Name("scale/files")->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(grade_replays, on_two_threads, 2)
    ->Arg(10'000)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ludo
