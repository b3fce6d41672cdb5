#include "tools/cli/series_report.h"

#include <fmt/format.h>

#include "tools/cli/printing.h"

namespace ludo {

void print_series_match(const MatchState& state, const Table& table, bool json) {
  const Series& series = table.series;
  if (series.length() == 1) return print_match(state, json);
  const Header& header = state.header();
  Json points = Json::array();
  std::vector<std::string> words;
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    const Score score = table.score_of(header, seat);
    points.push_back(score.half_points / 2.0);
    words.push_back(score.words());
  }
  if (json) {
    Json line = match_json(state);
    line["series"] = {
        {"match", series.number()}, {"matches", series.length()}, {"map", header.setup.map_name}, {"points", points}};
    return print_json(line);
  }
  print_match(state, false);
  fmt::print("match {} of {}, on {}; points so far: {}\n", series.number(), series.length(), header.setup.map_name,
             join(words, ", "));
}

}  // namespace ludo
