// Web pages: what writing one costs, and how soon Chromium shows it. Chromium is headless, and draws without a GPU.

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>

#include "benchmarks/support/longest_match.h"
#include "core/rules/registry.h"
#include "platform/files.h"
#include "replays/analysis/timeline.h"
#include "tests/tools/replay-viewer/browser/browser.h"
#include "ui/widgets/qt_text.h"

namespace ludo {
namespace {

constexpr int kOpenings = 3;
constexpr int kJumps = 40;

/// The time at which the frame after this moment has been laid out and painted.
constexpr const char* kNextFrame =
    "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";

QString scratch_file(const QString& name) {
  static const QTemporaryDir folder;
  return folder.filePath(name);
}

double children_cpu_ms() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// What the page's thread has spent since the page was opened, which a busy machine moves little.
double page_cpu_ms(Browser& browser) {
  for (const QJsonValue metric : browser.call("Performance.getMetrics").value("metrics").toArray()) {
    if (metric["name"] == "TaskDuration") return 1e3 * metric["value"].toDouble();
  }
  throw std::runtime_error("Chromium gave no TaskDuration");
}

void measure_in_browser(benchmark::State& state, const QString& page) {
  Browser browser;
  browser.call("Performance.enable", {{"timeDomain", "threadTicks"}});
  browser.call("Page.addScriptToEvaluateOnNewDocument", {{"source", QString(R"(
    window.firstPicture = new Promise((done) => new MutationObserver((changes, observer) => {
      if (!document.querySelector('#picture path')) return;
      observer.disconnect();
      done(%1);
    }).observe(document, {childList: true, subtree: true})))")
                                                                        .arg(kNextFrame)}});
  std::vector<double> openings;
  for (int opening = 0; opening < kOpenings; ++opening) {
    browser.open(page);
    openings.push_back(browser.evaluate("firstPicture").toDouble());
  }
  state.counters["first_picture_cpu_ms"] = page_cpu_ms(browser);
  std::ranges::sort(openings);
  state.counters["first_picture_ms"] = openings[kOpenings / 2];

  std::vector<double> times;
  double cpu_max = 0;
  for (int jump = 1; jump <= kJumps; ++jump) {
    browser.screenshot();  // Waits until the last picture is wholly drawn.
    const double cpu_before = page_cpu_ms(browser);
    // The golden ratio spreads the jumps over the match, each far from the last.
    times.push_back(browser
                        .evaluate(QString(R"(const start = performance.now();
      $('#slider').value = Math.round(%1 * 0.618034 % 1 * $('#slider').max);
      $('#slider').dispatchEvent(new Event('input'));
      %2.then((end) => end - start))")
                                      .arg(QString::number(jump), kNextFrame))
                        .toDouble());
    cpu_max = std::max(cpu_max, page_cpu_ms(browser) - cpu_before);
  }
  std::ranges::sort(times);
  state.counters["step_median_ms"] = times[kJumps / 2];
  state.counters["step_worst_ms"] = times.back();
  state.counters["step_worst_cpu_ms"] = cpu_max;
  state.counters["bytes"] = static_cast<double>(QFileInfo(page).size());
}

/// The time is that of the whole command.
void sample_page(benchmark::State& state, const QString& replay) {
  const QString page = scratch_file("sample.html");
  const double cpu_before = children_cpu_ms();
  for ([[maybe_unused]] const auto iteration : state) {
    if (QProcess::execute(VIEWER, {replay, "--export", page, "--profile", scratch_file("profile")}) != 0) {
      return state.SkipWithError("the viewer failed");
    }
  }
  state.counters["write_cpu_ms"] = children_cpu_ms() - cpu_before;
  measure_in_browser(state, page);
}

void longest_page(benchmark::State& state, const Game* game) {
  const std::filesystem::path replay = to_path(scratch_file("longest.replay"));
  std::ignore = replace_file(replay, longest_match(*game));
  state.counters["steps"] = Timeline::open(replay).steps();
  sample_page(state, to_qt(replay.string()));
}

}  // namespace
}  // namespace ludo

int main(int argc, char** argv) {
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  const QCoreApplication application(argc, argv);
  for (const QFileInfo& sample : QDir(SAMPLES).entryInfoList({"*.replay"})) {
    benchmark::RegisterBenchmark(qPrintable("page/" + sample.baseName()), ludo::sample_page, sample.filePath())
        ->Iterations(1)
        ->UseRealTime();
  }
  for (const ludo::Game* game : ludo::all_games()) {
    benchmark::RegisterBenchmark(("long_page/" + game->name).c_str(), ludo::longest_page, game)
        ->Iterations(1)
        ->UseRealTime();
  }
  benchmark::RunSpecifiedBenchmarks();
}
