#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "benchmarks/support/measures.h"
#include "classroom/batch/job.h"
#include "classroom/grading/reports.h"
#include "platform/files.h"

namespace ludo {
namespace {

constexpr int kStudents = 300;

/// Ten folders of 1,000 four-seat replays, each on its own seed, with every seat's bot to be checked.
struct Homework {
  Homework() {
    const std::filesystem::path file = folder / "assignment.toml";
    std::ignore = write_new_file(file, R"(game = "sevens"
opponents = ["bot:random", "bot:random", "bot:random"]
criteria = [{name = "Wins", measure = "rank", at_most = 1, points = 100}])");
    assignment = *read_assignment(file);
    const Contender rival = make_contender("rival", "bot:random", {});
    std::vector<Contender> students;
    students.reserve(kStudents);
    for (int i = 0; i < kStudents; ++i)
      students.push_back(make_contender(fmt::format("student {}", i), "bot:best", {}));
    for (std::uint64_t first = 0; first < 10'000; first += 1000) {
      std::vector<Job> jobs;
      for (std::uint64_t seed = first; seed < first + 1000; ++seed) {
        jobs.push_back({"homework", &assignment.resolved, seed, {&students[seed % kStudents], &rival, &rival, &rival}});
      }
      const Batch batch{parts.emplace_back(folder / std::to_string(first)), folder / "profile"};
      std::ignore = play_jobs(*jobs_to_do(jobs, batch), batch);
    }
  }

  TemporaryFolder scratch = *TemporaryFolder::create();
  std::filesystem::path folder = scratch.path();
  Assignment assignment;
  std::vector<std::string> parts;
};

/// From the folders to the JSON report. `peak_bytes` is the heap's growth at its greater peak: with the list of files
/// beside the marks, or with the marks and the gradebook.
void grade_replays(benchmark::State& timer) {
  static const Homework homework;
  for ([[maybe_unused]] const auto round : timer) {
    const double heap_before = heap_bytes();
    std::vector<HandIn> hand_ins = (*find_hand_ins(std::span(homework.parts).first(timer.range(0) / 1000), {})).list;
    const double while_marking = heap_bytes() + static_cast<double>(timer.range(0) * sizeof(Mark));
    const std::vector<Mark> marks = mark_replays(homework.assignment, nullptr, std::exchange(hand_ins, {}), 1);
    const Gradebook book = make_gradebook(homework.assignment, nullptr, marks);
    std::ofstream report("/dev/null");
    write_json(report, book, ReportRows::files);
    timer.counters["peak_bytes"] = std::max(while_marking, heap_bytes()) - heap_before;
    timer.counters["work"] = static_cast<double>(marks.size());
    if (std::ranges::count_if(marks, &Mark::accepted) != timer.range(0)) timer.SkipWithError("a replay was refused");
  }
}
BENCHMARK(grade_replays)->Name("scale/files")->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ludo
