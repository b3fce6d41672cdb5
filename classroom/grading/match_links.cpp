#include "classroom/grading/match_links.h"

#include <fmt/format.h>

#include "classroom/batch/result_words.h"
#include "formats/common/html.h"
#include "replays/format/frames.h"
#include "replays/sidecars/bot_log.h"

namespace ludo {
namespace {

/// Only of a match that the grader played: what lies beside a handed-in replay is not to be trusted.
std::filesystem::path own_log(const Mark& mark) {
  const std::filesystem::path log = bot_log_path(mark.path, mark.seat);
  return !mark.hand_in.empty() && file_exists(log) ? log : std::filesystem::path();
}

Result<void> copy_whole(const std::filesystem::path& from, const std::filesystem::path& to) {
  const Result<Bytes> bytes = read_file(from, std::max<std::size_t>(kReplayBytesMax, 2 * kBotLogBytesMax));
  LUDO_TRY(bytes);
  return replace_file(to, *bytes, OutputFile::Access::shared, Sync::skip);
}

}  // namespace

LinksByMark links_in_place(std::span<const Mark> marks) {
  LinksByMark links;
  for (const Mark& mark : marks) {
    if (mark.verdict == Verdict::valid && mark.file == mark.path) links[&mark] = {{}, mark.path, own_log(mark)};
  }
  return links;
}

Result<MatchLinks> copy_match(const Mark& mark, const std::filesystem::path& folder, const std::string& stem) {
  MatchLinks links{.replay = stem + ".replay"};
  LUDO_TRY(copy_whole(mark.path, folder / links.replay));
  if (const std::filesystem::path log = own_log(mark); !log.empty()) {
    links.log = bot_log_path(links.replay, mark.seat);
    LUDO_TRY(copy_whole(log, folder / links.log));
  }
  return links;
}

std::string links_html(const MatchLinks& links) {
  std::vector<std::string> html;
  const auto add = [&](std::string_view word, const std::filesystem::path& file) {
    if (!file.empty()) html.push_back(fmt::format(R"(<a href="{}">{}</a>)", link_to(file), word));
  };
  add("<b>watch</b>", links.page);
  add("replay", links.replay);
  add("log", links.log);
  return join(html, "&nbsp;&middot;&nbsp;");
}

std::string result_words(const Mark& mark) {
  const Standing& standing = mark.achievement.standing;
  // From then on, it was not the student who played the seat.
  if (mark.fault) return fmt::format("loss: the program failed at step {}", mark.fault->step);
  if (mark.achievement.resigned) return "loss: resigned";
  const std::string score = score_words(standing);
  return fmt::format("{}, rank {}{}{}", outcome_name(standing.outcome.value_or(Outcome::loss)), standing.rank,
                     score.empty() ? "" : ", ", score);
}

}  // namespace ludo
