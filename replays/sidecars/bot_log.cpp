#include "replays/sidecars/bot_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "core/base/strings.h"

namespace ludo {
namespace {

constexpr std::array<std::string_view, 3> kBotLogKinds{"log", "refused", "referee"};

/// `STEP KIND: TEXT`
std::optional<BotLogLine> parse_log_line(std::string_view line) {
  const std::size_t colon = line.find(':');
  const std::vector<std::string_view> words = split(line.substr(0, colon));
  if (colon == std::string_view::npos || words.size() != 2) return std::nullopt;
  const std::optional<std::int64_t> step = parse_integer(words[0]);
  const auto* const kind = std::ranges::find(kBotLogKinds, words[1]);
  if (!step || *step < 0 || *step > UINT32_MAX || kind == kBotLogKinds.end()) return std::nullopt;
  return BotLogLine{static_cast<std::uint32_t>(*step), static_cast<BotLogLine::Kind>(kind - kBotLogKinds.begin()),
                    plain_line(line.substr(std::min(colon + 2, line.size())), kBotLogLineBytesMax)};
}

}  // namespace

std::filesystem::path bot_log_path(const std::filesystem::path& replay, Seat seat) {
  return replay.parent_path() / fmt::format("{}.seat-{}.log", replay.stem().string(), seat);
}

BotLogWriter::BotLogWriter(const std::filesystem::path& replay, Seat seat, std::size_t bytes_max)
    : bytes_max_(std::min(bytes_max, kBotLogBytesMax)) {
  std::error_code error;
  if (replay.empty() || std::filesystem::is_character_file(replay, error)) return;
  path_ = bot_log_path(replay, seat);
  if (const std::size_t size = std::filesystem::file_size(path_, error); !error) bytes_ = size;  // A resumed match.
}

void BotLogWriter::append(const BotLogLine& line) {
  const bool always_kept = line.kind == BotLogLine::Kind::referee;
  if (path_.empty() || (full_ && !always_kept)) return;
  std::string text = line.text;
  std::ranges::replace(text, '\t', ' ');  // Stack traces are indented with tabs.
  text = fmt::format("{} {}: {}\n", line.step, kBotLogKinds[static_cast<std::size_t>(line.kind)],
                     plain_line(text, kBotLogLineBytesMax));
  if (!always_kept && bytes_ + text.size() > bytes_max_) {
    full_ = true;
    return append({line.step, BotLogLine::Kind::referee,
                   i18n("the log has reached its limit of %1 bytes: the rest is not kept", bytes_max_).str()});
  }
  if (!file_) {
    Result<OutputFile> file = file_exists(path_) ? OutputFile::reopen(path_, bytes_) : OutputFile::create(path_);
    if (!file) return path_.clear();
    file_ = std::move(*file);
  }
  bytes_ += text.size();
  std::ignore = file_->append(text);
}

std::vector<BotLogLine> read_bot_log(const std::filesystem::path& replay, Seat seat) {
  std::vector<BotLogLine> lines;
  const Result<Bytes> text = read_file_start(bot_log_path(replay, seat), kBotLogBytesMax);
  if (!text) return lines;
  for (const std::string_view line : split_lines(*text)) {
    if (std::optional<BotLogLine> parsed = parse_log_line(line)) lines.push_back(std::move(*parsed));
  }
  std::ranges::stable_sort(lines, {}, &BotLogLine::step);
  return lines;
}

std::span<const BotLogLine> lines_of_step(std::span<const BotLogLine> lines, std::uint32_t step) {
  const auto found = std::ranges::equal_range(lines, step, {}, &BotLogLine::step);
  return {found.begin(), found.end()};
}

}  // namespace ludo
