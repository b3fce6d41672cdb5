#include "tools/cli/printing.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/rules/registry.h"

namespace ludo {

void tell(const Text& message) {
  fmt::print(stderr, "ludostep: {}\n", message.str());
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
  fmt::print("{}, seed {}: {} after {} steps, hash {}\n", header.setup.game, header.setup.seed,
             state.match().is_over() ? "finished" : "not finished", state.match().step(),
             to_string(state.match().hash()));
  const std::vector<Standing> standings = state.standings();
  std::vector<Seat> seats(standings.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::stable_sort(seats, {}, [&](Seat seat) { return standings[seat].rank; });
  for (const Seat seat : seats) {
    const Standing& standing = standings[seat];
    fmt::print("  {:>2}. {:<20} seat {}  {:<12} {}{}\n", standing.rank, header.seats[seat].name, seat,
               header.seats[seat].player.text(), standing.score ? fmt::format("score {}", *standing.score) : "no score",
               state.seat(seat).fault ? "  fault: " + state.seat(seat).fault_reason.str() : "");
  }
}

std::string example_game() {
  return all_games().front()->name;
}

std::string shown(const std::filesystem::path& path) {
  return plain_line(path.native(), path.native().size());
}

}  // namespace ludo
