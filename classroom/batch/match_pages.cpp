#include "classroom/batch/match_pages.h"

#include "classroom/batch/own_file.h"
#include "platform/files.h"
#include "platform/parallel.h"
#include "platform/process.h"
#include "platform/system.h"
#include "replays/format/frames.h"
#include "replays/sidecars/step_notes.h"

namespace ludo {
namespace {

constexpr const char* kViewerName = "ludostep-viewer";
constexpr int kViewerMemoryMb = 8192;
constexpr auto kViewerTimeMax = std::chrono::minutes(30);

Result<bool> has_page(const std::filesystem::path& page) {
  return has_own_file(page, R"(<meta name="generator" content="ludostep-viewer">)",
                      i18n("move it, and run the command again"), 1024);
}

/// The earliest of times for a file that does not exist.
std::filesystem::file_time_type changed_at(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::last_write_time(file, ignored);
}

}  // namespace

Result<MatchPages> MatchPages::open(const std::filesystem::path& folder) {
  std::optional<std::filesystem::path> viewer = find_program(kViewerName, program_folder().string());
  if (!viewer) viewer = find_program(kViewerName);
  if (!viewer) {
    return Error("--pages needs %1, which is neither beside this program nor in PATH: install it, or leave out --pages",
                 kViewerName);
  }
  Result<TemporaryFolder> scratch = TemporaryFolder::create();
  LUDO_TRY(scratch);
  return MatchPages(folder, std::filesystem::absolute(*viewer), *std::move(scratch));
}

Result<void> MatchPages::write(const std::filesystem::path& replay) const {
  const std::filesystem::path page = folder_ / replay.filename().replace_extension(".html");
  const Result<bool> written = has_page(page);
  LUDO_TRY(written);
  if (*written && changed_at(page) > std::max(changed_at(replay), changed_at(step_notes_path(replay)))) return {};
  return run_viewer(replay, page);
}

Result<std::string> MatchPages::write_alone(const std::filesystem::path& file) const {
  const Result<Bytes> bytes = read_file(file, kReplayBytesMax);
  LUDO_TRY(bytes);
  const std::string stem = to_string(hash_bytes(*bytes));
  const std::filesystem::path page = folder_ / (stem + ".html");
  const Result<bool> written = has_page(page);
  LUDO_TRY(written);
  if (!*written) {
    const std::filesystem::path copy = scratch_.path() / (stem + ".replay");
    LUDO_TRY(replace_file(copy, *bytes, OutputFile::Access::shared, Sync::skip));
    LUDO_TRY(run_viewer(copy, page));
  }
  return page.filename().string();
}

Result<void> MatchPages::run_viewer(const std::filesystem::path& replay, const std::filesystem::path& page) const {
  // An empty profile, so that the page owes nothing to this user's keys and settings.
  const Launch launch{.words = {viewer_.string(), std::filesystem::absolute(replay).string(), "--export",
                                std::filesystem::absolute(page).string(), "--profile", scratch_.path().string()},
                      .environment = public_environment(),
                      .folder = scratch_.path(),
                      .memory_mb = kViewerMemoryMb};
  std::string last_words = "it gave no reason";
  Result<std::unique_ptr<Process>> viewer = Process::start(launch, [&](std::string_view line) { last_words = line; });
  LUDO_TRY(viewer);
  const std::optional<ExitStatus> ending = (*viewer)->ending(kViewerTimeMax, Wakeup());
  viewer->reset();
  const bool exited = ending && ending->kind == ExitStatus::Kind::exited;
  if (exited && ending->number == 0) return {};
  return Error("%1 could not write %2: %3", viewer_.string(), page.string(),
               exited ? plain_line(last_words, kLogLineBytesMax) : "it did not run to its end");
}

Result<void> write_pages(std::size_t count, const Batch& batch, const std::function<Result<void>(std::size_t)>& write) {
  std::mutex mutex;
  std::size_t done = 0;
  Result<void> outcome;
  if (batch.progress && count > 0) batch.progress(0, count);
  in_parallel(count, batch.threads, [&](std::size_t index) {
    const Result<void> written = write(index);
    const std::scoped_lock lock(mutex);
    if (outcome) outcome = written;
    if (batch.progress) batch.progress(++done, count);
  });
  return outcome;
}

}  // namespace ludo
