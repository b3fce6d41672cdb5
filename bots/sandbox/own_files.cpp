#include "bots/sandbox/own_files.h"

#include <algorithm>
#include <map>

#include "platform/system.h"

namespace ludo {
namespace {

constexpr std::uint64_t kPageBytes = 4096;
constexpr std::size_t kPiecesMax = 1000;  // Each is a mount, and bubblewrap takes 9000 words at most.
constexpr std::size_t kCopiedPathBytesMax = 2000;

struct PiecePlanner {
  const std::filesystem::path& start;
  std::uint64_t bytes_max;
  bool by_nobody;
  std::multimap<std::uint64_t, OwnPiece> by_cost;

  /// The memory that a copy takes. It passes `bytes_max` if there can be none.
  void add_cost(const std::filesystem::path& path, std::uint64_t& cost) const {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    const bool is_ordinary = is_regular_file(status) || is_directory(status);
    const bool can_copy = is_symlink(status) || (is_ordinary && is_readable(path, by_nobody));
    cost += kPageBytes + (can_copy && path.string().size() <= kCopiedPathBytesMax ? 0 : bytes_max);
    if (is_regular_file(status)) cost += std::min<std::uint64_t>(std::filesystem::file_size(path, error), bytes_max);
    if (!is_directory(status)) return;
    for (std::filesystem::directory_iterator entry(path, error); !error && entry != end(entry) && cost <= bytes_max;
         entry.increment(error)) {
      add_cost(*entry, cost);
    }
  }

  /// A link that the teacher or the command names is followed. One that lies in the project never is.
  void add(const std::filesystem::path& path, bool named) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    if (is_symlink(status) && !named) {
      by_cost.emplace(0, OwnPiece{path, OwnPiece::Kind::link});
      return;
    }
    if (!named && !is_regular_file(status) && !is_directory(status)) return;
    std::uint64_t cost = 0;
    add_cost(named && std::filesystem::is_directory(path, error) ? path / "" : path, cost);
    if (is_symlink(status) && std::filesystem::is_regular_file(path, error)) cost = bytes_max + 1;
    if (cost > bytes_max && (named || lies_within(start, path)) && split(path)) return;
    by_cost.emplace(cost, OwnPiece{path});
  }

  bool split(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
      entries.push_back(*entry);
      if (by_cost.size() + entries.size() > kPiecesMax) return false;
    }
    if (error || folder.string().size() > kCopiedPathBytesMax / 4) return false;
    // The way to the start comes last, so that the pieces before it are counted.
    std::ranges::sort(entries, {}, [&](const auto& entry) { return std::pair(lies_within(start, entry), entry); });
    for (const std::filesystem::path& entry : entries) add(entry, false);
    return true;
  }
};

}  // namespace

std::vector<OwnPiece> plan_pieces(const OwnFiles& own, const std::filesystem::path& start, std::uint64_t bytes_max,
                                  bool by_nobody) {
  PiecePlanner planner{start, bytes_max, by_nobody};
  for (const std::filesystem::path& path : own.project) planner.add(path, true);
  std::vector<OwnPiece> pieces;
  pieces.reserve(own.others.size() + planner.by_cost.size());
  for (const std::filesystem::path& path : own.others) pieces.push_back({path});
  // A folder that is shown read-only may hold the project, which could then not be copied to its place.
  const auto is_shown = [&](const OwnPiece& piece) {
    return std::ranges::any_of(own.others, [&](const auto& other) { return lies_within(piece.path, other); });
  };
  std::uint64_t total = 0;
  for (auto& [cost, piece] : planner.by_cost) {
    if (is_shown(piece)) continue;
    total += cost;
    if (piece.kind != OwnPiece::Kind::link && total <= bytes_max) piece.kind = OwnPiece::Kind::copied;
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

}  // namespace ludo
