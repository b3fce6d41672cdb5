#include "tests/support/support.h"

#include <cstdlib>
#include <numeric>

#include "platform/files.h"

namespace ludo {

std::optional<std::filesystem::path> outside_data(const std::string& folder) {
  const char* const chosen = std::getenv("LUDOSTEP_OUTSIDE_DATA");
  const std::filesystem::path root = chosen != nullptr ? chosen : source_folder().parent_path() / "shared" / "data";
  if (!file_exists(root / folder)) return std::nullopt;
  return root / folder;
}

int test_effort(int count) {
  const char* const percent = std::getenv("TEST_EFFORT_PERCENT");
  return static_cast<int>(std::max<std::int64_t>(1, count * (percent != nullptr ? std::stoll(percent) : 100) / 100));
}

std::vector<std::uint64_t> test_seeds(int count) {
  if (const char* const seed = std::getenv("TEST_SEED")) return {std::stoull(seed)};
  std::vector<std::uint64_t> seeds(test_effort(count));
  std::iota(seeds.begin(), seeds.end(), 1);
  return seeds;
}

std::unique_ptr<AnyMatch> start_match(const SetupRequest& request) {
  return must(resolve_setup(request)).prepared->start(request.seed);
}

Result<void> play_words(AnyMatch& match, const std::vector<std::string>& orders) {
  std::vector<SeatOrder> step;
  for (const Seat seat : match.to_play()) {
    const Result<Bytes> order = match.parse_order(orders.at(step.size()));
    LUDO_TRY(order);
    step.push_back({.seat = seat, .order = *order});
  }
  return match.apply(step);
}

std::vector<SeatOrder> bot_orders(const AnyMatch& match, const std::vector<std::string>& bots) {
  std::vector<SeatOrder> orders;
  for (const Seat seat : match.to_play()) {
    orders.push_back(
        {.seat = seat, .order = match.bot_order(must(match.game().find_bot(bots[seat % bots.size()])), seat)});
  }
  return orders;
}

void play_to_end(AnyMatch& match, const std::vector<std::string>& bots) {
  while (!match.is_over()) must(match.apply(bot_orders(match, bots)));
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "ludostep-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, std::string_view content) const {
  must(replace_file(path_ / name, content, OutputFile::Access::shared, Sync::skip));
  return path_ / name;
}

}  // namespace ludo
