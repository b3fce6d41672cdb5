// The real window, at 1320 x 860 on Qt's offscreen platform. Times are CPU times, so a busy machine moves them little.

#include <fmt/format.h>

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QTemporaryDir>
#include <QThread>
#include <ctime>

#include "benchmarks/support/longest_match.h"
#include "benchmarks/support/marathon.h"
#include "benchmarks/support/measures.h"
#include "core/math/dice.h"
#include "tests/replays/analysis/sample/sample_match.h"
#include "tools/replay-viewer/app/viewer_window.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace ludo {
namespace {

constexpr int kSeeks = 100;
constexpr int kLibraryFiles = 6000;

double cpu_ms(clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

std::filesystem::path scratch_folder() {
  static const QTemporaryDir folder;
  return to_path(folder.path());
}

/// An ordinary match between the best bots, again and again.
Bytes marathon_log(const Game& game, std::uint32_t steps) {
  const Timeline lap(SampleMatch(game, 1).play(UINT32_MAX, "best").bytes());
  MatchSetup setup = lap.header().setup;
  setup.rules_version = kMarathonVersion;
  SampleMatch marathon(setup);
  for (std::uint32_t step = 0; step < steps; ++step) marathon.play_orders(lap.step(step % lap.steps() + 1).orders);
  return marathon.seal().bytes();
}

/// `steps` is a marathon's length, or 0 for the game's longest match.
std::filesystem::path log_file(const Game& game, std::uint32_t steps) {
  std::filesystem::path path = scratch_folder() / fmt::format("{}-{}.replay", game.name, steps);
  if (!file_exists(path))
    std::ignore = write_new_file(path, steps == 0 ? longest_match(game) : marathon_log(game, steps));
  return path;
}

class Desk {
 public:
  Desk() {
    window.resize(1320, 860);
    window.show();
  }

  /// Returns the longest that the window's thread was busy at a stretch.
  static double wait_while(const std::function<bool()>& busy) {
    double longest = 0;
    for (bool more = true; more; QThread::msleep(1)) {
      more = busy();
      const double start = cpu_ms();
      QCoreApplication::processEvents();
      longest = std::max(longest, cpu_ms() - start);
    }
    return longest;
  }

  void open(const std::filesystem::path& file) {
    window.open({{file}});
    wait_while([&] { return window.opening(); });
  }
  void wait_for_move_list() {
    const ViewerModel& viewer = window.page()->viewer();
    wait_while([&] { return viewer.replay().is_preview || viewer.move_list_pending(); });
  }

  Preferences preferences{scratch_folder() / "profile"};
  ViewerWindow window{preferences};
};

/// A seek to a random step, until the whole window is painted.
void seek_drawn(benchmark::State& timer, const Game* game, std::uint32_t steps, int tab) {
  Desk desk;
  desk.open(log_file(*game, steps));
  desk.window.page()->side_panel().setCurrentIndex(tab);
  desk.wait_for_move_list();
  ViewerModel& viewer = desk.window.page()->viewer();
  Dice dice(1);
  std::vector<double> times;
  double seeking = 0;
  double board_alone = 0;
  while (timer.KeepRunning()) {
    const double start = cpu_ms();
    viewer.seek((viewer.step() + 1 + dice.draw(viewer.last_step())) % (viewer.last_step() + 1));
    seeking += cpu_ms() - start;
    QCoreApplication::processEvents();
    times.push_back(cpu_ms() - start);
    timer.PauseTiming();
    const double before_board = cpu_ms();
    desk.window.findChild<Board*>()->repaint();
    board_alone += cpu_ms() - before_board;
    timer.ResumeTiming();
  }
  timer.counters = {{"steps", viewer.last_step()},
                    {"undrawn_ms", seeking / kSeeks},
                    {"board_ms", board_alone / kSeeks},
                    {"worst_ms", std::ranges::max(times)}};
}

/// From the file's name to its first painted position; then to its move list, marks and chart.
void open_log(benchmark::State& timer, const Game* game, std::uint32_t steps) {
  const std::filesystem::path file = log_file(*game, steps);
  while (timer.KeepRunning()) {
    Desk desk;
    const double start = cpu_ms(CLOCK_PROCESS_CPUTIME_ID);
    desk.open(file);
    timer.counters["shown_ms"] = cpu_ms(CLOCK_PROCESS_CPUTIME_ID) - start;
    desk.wait_for_move_list();
    timer.counters["story_ms"] = cpu_ms(CLOCK_PROCESS_CPUTIME_ID) - start;
  }
  // The keyframes' real size: the heap that a timeline takes, less that of one with a single keyframe.
  const Bytes bytes = *read_file(file, SIZE_MAX);
  const auto heap_mb = [&](std::size_t budget) {
    const double before = heap_bytes();
    const Timeline timeline(bytes, budget);
    timer.counters["estimate_MB"] = static_cast<double>(timeline.keyframe_bytes()) / 1e6;
    return (heap_bytes() - before) / 1e6;
  };
  const double bare = heap_mb(0);
  const double whole = heap_mb(Timeline::kKeyframeBytesMax);
  timer.counters["keyframes_MB"] = whole - bare;
}

void list_folder(benchmark::State& timer) {
  const std::filesystem::path folder = scratch_folder() / "library";
  std::vector<Bytes> matches;
  for (const Game* game : all_games()) {
    for (int seed = 1; seed <= 4; ++seed) matches.push_back(SampleMatch(*game, seed).play(100).seal().bytes());
  }
  for (int file = 0; file < kLibraryFiles; ++file) {
    std::ignore = write_new_file(folder / fmt::format("{}.replay", file), matches[file % matches.size()]);
  }
  while (timer.KeepRunning()) {
    Desk desk;
    Desk::wait_while([] { return false; });
    const LibraryModel& model = desk.window.library().model();
    const double start = cpu_ms(CLOCK_PROCESS_CPUTIME_ID);
    desk.window.open({{folder}});
    const double listing = Desk::wait_while([&] { return model.rowCount() < kLibraryFiles; });
    timer.counters["listed_ms"] = cpu_ms(CLOCK_PROCESS_CPUTIME_ID) - start;
    timer.counters["longest_stall_ms"] = std::max(listing, Desk::wait_while([&] { return model.reading(); }));
  }
}

void register_benchmarks() {
  for (const Game* game : all_games()) {
    const auto add_seek = [&](const char* kind, std::uint32_t steps, int tab) {
      benchmark::RegisterBenchmark(fmt::format("seek/{}/{}", game->name, kind).c_str(), seek_drawn, game, steps, tab)
          ->Iterations(kSeeks);
    };
    add_seek("longest", 0, 0);
    add_seek("longest_with_state", 0, 2);
    add_seek("1000", 1000, 0);
    add_seek("100000", 100'000, 0);
    benchmark::RegisterBenchmark(fmt::format("open/{}/100000", game->name).c_str(), open_log, game, 100'000)
        ->Iterations(1)
        ->MeasureProcessCPUTime();
  }
  benchmark::RegisterBenchmark("library/6000", list_folder)->Iterations(1)->MeasureProcessCPUTime();
}

}  // namespace
}  // namespace ludo

int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  ludo::apply_theme(true);
  ludo::register_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
}
