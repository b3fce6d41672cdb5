#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "arena/batch/job.h"
#include "arena/grading/reports.h"
#include "replays/files/files.h"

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

/// From the folders to the JSON report. `heap_kb` is what the marks and the gradebook hold at the end.
void grade_replays(benchmark::State& timer) {
  static const Homework homework;
  for ([[maybe_unused]] const auto round : timer) {
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double heap_before = heap();
    HandIns hand_ins;
    const std::vector<Mark> marks = mark_replays(
        homework.assignment, nullptr, *hand_ins.replays(std::span(homework.parts).first(timer.range(0) / 1000)),
        static_cast<int>(timer.range(1)));
    const Gradebook book = make_gradebook(homework.assignment, nullptr, marks, false);
    std::ofstream report("/dev/null");
    write_json(report, book, ReportRows::files);
    timer.counters["heap_kb"] = (heap() - heap_before) / 1024;
    if (std::ranges::count_if(marks, &Mark::accepted) != timer.range(0)) timer.SkipWithError("a replay was refused");
  }
}
BENCHMARK(grade_replays)
    ->ArgsProduct({{1000, 10'000}, {1, 2}})
    ->ArgNames({"replays", "threads"})
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ludo
