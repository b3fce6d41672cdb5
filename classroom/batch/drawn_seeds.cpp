#include "classroom/batch/drawn_seeds.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "bots/runner/program.h"
#include "bots/sandbox/sandbox.h"
#include "platform/files.h"

namespace ludo {
namespace {

constexpr std::size_t kSeedFileBytesMax = std::size_t{16} << 20;

/// If another run gets there first, its file stands.
Result<void> write_once(const std::filesystem::path& file, const std::string& text) {
  const Result<void> written = publish_new_file(file, text, OutputFile::Access::owner_only);
  return file_exists(file) ? Result<void>() : written;
}

std::filesystem::path without_links(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored);
}

}  // namespace

DrawnSeeds::DrawnSeeds(const std::filesystem::path& out, const std::string& event)
    : stem_(out / "seeds" / event_stem(event)) {}

std::filesystem::path DrawnSeeds::seeds_file(std::size_t draw, std::size_t first) const {
  return fmt::format("{}.draw-{}.from-{}.txt", stem_.string(), draw + 1, first + 1);
}

std::filesystem::path DrawnSeeds::shown_file(std::size_t draw) const {
  return fmt::format("{}.draw-{}.shown.txt", stem_.string(), draw + 1);
}

Result<void> DrawnSeeds::load_draw() {
  Draw draw;
  if (const std::filesystem::path file = shown_file(draws_.size()); file_exists(file)) {
    const Result<Bytes> text = read_file(file, kSeedFileBytesMax);
    LUDO_TRY(text);
    draw.shown_to.emplace();
    for (const std::string_view program : split(*text)) draw.shown_to->emplace(program);
  }
  draws_.push_back(std::move(draw));
  return {};
}

/// A count that was raised keeps the seeds that it had, and adds a file.
Result<void> DrawnSeeds::extend(std::size_t draw, std::size_t count) {
  std::vector<std::uint64_t>& seeds = draws_[draw].seeds;
  while (seeds.size() < count) {
    const std::filesystem::path file = seeds_file(draw, seeds.size());
    if (!file_exists(file)) {
      std::string fresh;
      for (std::size_t i = seeds.size(); i < count; ++i) fresh += fmt::format("{}\n", random_number());
      LUDO_TRY(write_once(file, fresh));
    }
    const Result<Bytes> text = read_file(file, kSeedFileBytesMax);
    LUDO_TRY(text);
    const Error damaged("%1 is damaged: put it back, or remove it to draw new seeds", file.string());
    const std::vector<std::string_view> words = split(*text);
    if (words.empty()) return damaged;
    for (const std::string_view word : words) {
      const char* const end = std::to_address(word.end());
      const std::from_chars_result read = std::from_chars(std::to_address(word.begin()), end, seeds.emplace_back());
      if (read.ptr != end || read.ec != std::errc()) return damaged;
    }
  }
  return {};
}

Result<std::vector<std::uint64_t>> DrawnSeeds::seeds_for(std::span<const Contender* const> programs,
                                                         std::size_t count) {
  for (std::size_t draw = 0;; ++draw) {
    if (draw == draws_.size()) LUDO_TRY(load_draw());
    const auto& shown_to = draws_[draw].shown_to;
    const auto is_newer = [&](const Contender* program) {
      return !shown_to->contains(to_string(program->whole_fingerprint()));
    };
    if (shown_to && std::ranges::any_of(programs, is_newer)) continue;
    LUDO_TRY(extend(draw, count));
    return std::vector(draws_[draw].seeds.begin(), draws_[draw].seeds.begin() + static_cast<std::ptrdiff_t>(count));
  }
}

Result<void> DrawnSeeds::mark_shown(std::span<const Contender* const> programs) const {
  std::size_t draw = 0;
  while (file_exists(shown_file(draw))) ++draw;
  if (!file_exists(seeds_file(draw, 0))) return {};
  std::string text;
  for (const Contender* program : programs) text += to_string(program->whole_fingerprint()) + "\n";
  return write_once(shown_file(draw), text);
}

Result<void> check_seeds_hidden(std::span<const Job* const> jobs, const std::filesystem::path& folder) {
  const std::filesystem::path secret = without_links(folder);
  const auto holds_secret = [&](const std::filesystem::path& own) { return lies_within(secret, without_links(own)); };
  std::set<const Contender*> checked;
  for (const Job* job : jobs) {
    for (const Contender* contender : job->seats) {
      if (!job->drawn_seed || !contender->player.is_program() || !contender->limits.sandbox) continue;
      if (!checked.insert(contender).second) continue;
      if (is_system_file(secret) ||
          std::ranges::any_of(own_files(contender->player, contender->limits), holds_secret)) {
        return Error("the program of %1 could read the drawn seeds in %2: give --out a folder outside its files",
                     contender->name, folder.string());
      }
    }
  }
  return {};
}

}  // namespace ludo
