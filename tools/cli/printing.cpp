#include "tools/cli/printing.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "classroom/batch/result_words.h"
#include "core/rules/registry.h"
#include "replays/analysis/fair_play.h"
#include "replays/analysis/visibility.h"

namespace ludo {

void tell(const Text& message) {
  fmt::print(stderr, "ludostep: {}\n", plain_line(message.str()));
}

Exit stop(const Error& error, Exit code) {
  tell(error.text());
  return code;
}

void print_json(const Json& json) {
  fmt::print("{}\n", json_line(json));
}

void print_match(const MatchState& state, bool json) {
  if (json) return print_json(match_json(state));
  const Header& header = state.header();
  const std::optional<std::uint64_t> seed = public_seed(state);
  fmt::print("{}, seed {}: {} after {} steps, hash {}\n", header.setup.game, seed ? std::to_string(*seed) : "hidden",
             state.match().is_over() ? "finished" : "not finished", state.match().step(),
             to_string(state.public_match().hash()));
  const std::vector<Standing> standings = state.standings();
  std::multimap<int, std::string> lines;  // By rank.
  std::size_t width = 12;
  for (const SeatInfo& info : header.seats)
    width = std::max(width, std::min<std::size_t>(info.player.text().size(), 48));
  for (const Seat seat : SeatSet::first(state.match().seats())) {
    const Standing& standing = standings[seat];
    const SeatInfo& info = state.header().seats[seat];
    std::vector<std::string> facts;
    if (standing.outcome) facts.emplace_back(outcome_name(*standing.outcome));
    if (const std::string score = score_words(standing); !score.empty()) facts.push_back(score);
    if (state.seat(seat).resigned || state.match().resigned().contains(seat)) facts.emplace_back("resigned");
    if (state.cheats().contains(info.machine)) facts.emplace_back("cheated");
    if (state.seat(seat).fault) facts.push_back("fault: " + state.seat(seat).fault_reason.str());
    lines.emplace(standing.rank, fmt::format("{:<20} seat {}  {:<{}} {}", info.name, seat, info.player.text(), width,
                                             join(facts, ", ")));
  }
  // Until the end, their scores are secret.
  for (const HouseStanding& rival :
       state.match().is_over() ? state.match().house_standings() : std::vector<HouseStanding>())
    lines.emplace(rival.rank, fmt::format("{:<20} {:<{}} score {}", rival.name.str(), "played by the game", width + 8,
                                          rival.score));
  for (const auto& [rank, line] : lines) fmt::print("  {:>2}. {}\n", rank, line);
  if (header.is_face_down()) fmt::print("{}\n", fair_play_line(state));
}

std::string fair_play_line(const MatchState& state) {
  std::vector<std::string> sentences;
  for (const Text& sentence : fair_play_report(state)) sentences.push_back(sentence.str());
  return join(sentences, " ");
}

std::string example_game() {
  return all_games().front()->name;
}

std::string shown(const std::filesystem::path& path) {
  return plain_line(path.string());
}

}  // namespace ludo
