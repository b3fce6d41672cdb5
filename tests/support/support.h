#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <stdexcept>

#include "formats/maps/setup_request.h"

namespace ludo {

std::filesystem::path source_folder();
std::filesystem::path built_programs();

/// A folder of other people's files, which are not part of the project: under LUDOSTEP_OUTSIDE_DATA, if that is set.
/// Nothing if it is absent, and the test then skips.
std::optional<std::filesystem::path> outside_data(const std::string& folder);

/// `count`, scaled by TEST_EFFORT_PERCENT (100 unless set), and at least 1.
int test_effort(int count);

/// The seeds 1 to test_effort(count), or only TEST_SEED if that is set.
std::vector<std::uint64_t> test_seeds(int count);

#define TRACE_SEED(seed) SCOPED_TRACE("repeat with TEST_SEED=" + std::to_string(seed))

/// The value, or a failed test that shows the error.
template <class T>
T must(Result<T> result) {  // NOLINT(performance-unnecessary-value-param): only a Result<void> is not moved from.
  if (!result) throw std::runtime_error(result.error().str());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// The error in English, or "accepted".
template <class T>
std::string refusal(const Result<T>& result) {
  return result ? "accepted" : result.error().str();
}

std::unique_ptr<AnyMatch> start_match(const SetupRequest& request);

/// Plays a step from one order in words for each seat that is to play.
Result<void> play_words(AnyMatch& match, const std::vector<std::string>& orders);

/// The next step's orders, where seat i is played by the bot `bots[i % bots.size()]`, such as "best".
std::vector<SeatOrder> bot_orders(const AnyMatch& match, const std::vector<std::string>& bots);
void play_to_end(AnyMatch& match, const std::vector<std::string>& bots);

/// An empty folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  std::filesystem::path write(const std::string& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace ludo
