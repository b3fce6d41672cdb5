#include "net/lobby/table.h"

#include <algorithm>

namespace ludo {
namespace {

constexpr std::size_t kScoresMax = 64;

auto is_player_of(const Score& wanted) {
  return [&wanted](const Score& score) { return score.key == wanted.key && score.name == wanted.name; };
}

}  // namespace

Text ChatLine::words() const {
  if (kind == Kind::left) return i18n("%1 has left the table.", name);
  if (kind == Kind::back) return i18n("%1 is back at the table.", name);
  return kind == Kind::said ? i18n("%1: %2", name, text) : i18n("%1 (watching): %2", name, text);
}

Result<void> check_series(const MatchSetup& setup, const Series& series) {
  if (series.played + series.to_come.size() >= kSeriesMatchesMax)
    return Error("a series has at most %1 maps", kSeriesMatchesMax);
  std::size_t bytes = setup.map.size();
  for (const SeriesMap& map : series.to_come) bytes += map.bytes.size();
  if (!series.to_come.empty() && bytes > kMapBytesMax)
    return Error("the maps of a series may take %1 bytes together, and these take %2", kMapBytesMax, bytes);
  return {};
}

std::string Score::words() const {
  const std::string whole = half_points == 1 ? "" : std::to_string(half_points / 2);
  return name + " (" + whole + (half_points % 2 == 1 ? "½)" : ")");
}

void Table::add_line(ChatLine line) {
  if (chat.size() == kTableChatLines) chat.erase(chat.begin());
  chat.push_back(std::move(line));
  ++chat_lines;
}

Score Table::score_of(const Header& header, Seat seat) const {
  const Score none{header.machines[header.seats[seat].machine].key, header.seats[seat].name};
  const auto found = std::ranges::find_if(scores, is_player_of(none));
  return found != scores.end() ? *found : none;
}

void Table::add_result(const MatchState& state) {
  const std::vector<Standing> standings = state.standings();
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    Score score = score_of(state.header(), seat);
    score.half_points += standings[seat].outcome == Outcome::win ? 2 : standings[seat].outcome == Outcome::draw ? 1 : 0;
    std::erase_if(scores, is_player_of(score));
    if (scores.size() == kScoresMax) scores.erase(scores.begin());  // Whoever played longest ago.
    scores.push_back(std::move(score));
  }
  last_match = match_id(state.header());
}

Result<void> check_table(const MatchSetup& setup, const Table& table) {
  const auto is_misnamed = [](const SeriesMap& map) { return !is_plain_line(map.name, kNameBytesMax); };
  if (table.chat.size() > kTableChatLines || table.scores.size() > kScoresMax ||
      std::ranges::any_of(table.series.to_come, is_misnamed)) {
    return Error("the host's description of its table is malformed");
  }
  for (const ChatLine& line : table.chat) {
    LUDO_TRY(check_name(line.name));
    if (line.kind < ChatLine::Kind::left || !line.text.empty()) LUDO_TRY(check_chat(line.text));
  }
  for (const Score& score : table.scores) LUDO_TRY(check_name(score.name));
  return check_series(setup, table.series);
}

Option no_hints_label() {
  return {"hints", "off"};
}

bool allows_hints(const Header& header) {
  return std::ranges::count(header.labels, no_hints_label()) == 0;
}

}  // namespace ludo
